import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { present } from "./autosave";
import { downloadEntry } from "./library";
import { trouble, unsaved } from "./writer";
import "./saved.css";

/** A quiet word beside the document's name. */
export function SaveStatus() {
  if (!present.value) return null;
  const { saved } = present.value;
  return (
    <span class="save-status" data-saved={saved} title="In this browser, under My work">
      {trouble.value && !saved ? "Not saved" : "Saved"}
    </span>
  );
}

const causes = {
  full: "This browser's storage is full",
  blocked: "This browser blocks storage",
};

/** Stays for as long as some work exists only in this tab. */
export function StorageAlert() {
  const newest = unsaved.value.at(-1)?.entry;
  if (!trouble.value || !newest) return null;
  const others = unsaved.value.length - 1;
  return (
    <div class="storage-alert" role="alert">
      <Icon name="alert" />
      <p class="grow">
        <strong>
          {causes[trouble.value]}, so “{newest.name}” is not saved.
        </strong>{" "}
        Download it before closing this tab{trouble.value === "full" && ", or delete something in My work"}.
        {others > 0 && ` My work lists ${others} more like it.`}
      </p>
      <Button icon="export" onClick={() => downloadEntry(newest)}>
        Download
      </Button>
    </div>
  );
}
