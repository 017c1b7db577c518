import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { attempt } from "../../document/notices";
import { Button } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { present } from "./autosave";
import { type Entry, listEntries, type Saved } from "./database";
import { deleteEntry, downloadEntry, newestFirst, openEntry, putBack } from "./library";
import { collectLeftWork } from "./parting";
import { unsaved, writes } from "./writer";
import "./saved.css";

const when = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeStyle: "short" });

export function SavedButton() {
  return (
    <DialogButton icon="folder" face="My work" title="My work">
      {(close) => <SavedList close={close} />}
    </DialogButton>
  );
}

function SavedList({ close }: { close(): void }) {
  const stored = useSignal<Entry[] | "blocked" | null>(null);
  const deleted = useSignal<Saved[]>([]);
  const search = useSignal("");
  useEffect(collectLeftWork, []);
  useEffect(() => {
    listEntries().then(
      (entries) => (stored.value = entries),
      () => (stored.value = "blocked"),
    );
  }, [writes.value]);
  if (stored.value === null) return null;

  // A deleted entry keeps its row until the dialog closes, so that it can be put back.
  const entries = newestFirst([
    ...deleted.value.map(({ entry }) => entry),
    ...(stored.value === "blocked" ? [] : stored.value),
  ]);
  const toggle = (entry: Entry, gone?: Saved) =>
    attempt(`“${entry.name}” could not be deleted`, async () => {
      if (gone) putBack(gone);
      const found = gone ? null : await deleteEntry(entry);
      deleted.value = found ? [...deleted.value, found] : deleted.value.filter((other) => other !== gone);
    });
  return (
    <div class="stack">
      {stored.value === "blocked" ? (
        <p class="bad">This browser blocks storage, so work lasts only until this tab is closed.</p>
      ) : (
        <p class="muted">
          Whatever you change or import is saved in this browser as you go. Clearing the browser's data removes it, so
          download what matters.
        </p>
      )}
      {(entries.length > 6 || search.value) && (
        <input
          type="text"
          aria-label="Find by name"
          placeholder="Find by name"
          onInput={(event) => (search.value = event.currentTarget.value.toLowerCase())}
        />
      )}
      {entries.length === 0 && <p>There is nothing here yet.</p>}
      <ul class="saved-list" aria-label="Saved work">
        {entries
          .filter(({ name }) => name.toLowerCase().includes(search.value))
          .map((entry) => {
            const gone = deleted.value.find((other) => other.entry.id === entry.id);
            return <Row key={entry.id} {...{ entry, close }} gone={Boolean(gone)} toggle={() => toggle(entry, gone)} />;
          })}
      </ul>
    </div>
  );
}

function Row({ entry, gone, toggle, close }: { entry: Entry; gone: boolean; toggle(): void; close(): void }) {
  const isOpen = present.value?.id === entry.id;
  const isUnsaved = unsaved.value.some((work) => work.entry.id === entry.id);
  const tags = gone
    ? ["deleted"]
    : [isOpen && "open", entry.hasFaults && "has faults", entry.isCopy && "copy", isUnsaved && "not saved"];
  const choose = () => {
    close();
    if (!isOpen) openEntry(entry);
  };
  return (
    <li class="row">
      <button type="button" class="menu-item grow" disabled={gone} onClick={choose}>
        <span class="menu-label">
          <span class="saved-name">{entry.name}</span>
          {tags.filter(Boolean).map((tag) => (
            <span key={tag} class="tag">
              {tag}
            </span>
          ))}
        </span>{" "}
        <span class="menu-detail">{[entry.detail, when.format(entry.savedAt)].filter(Boolean).join(" · ")}</span>
      </button>
      <Button
        look="quiet"
        icon="export"
        label={`Download ${entry.name}`}
        disabled={gone}
        onClick={() => downloadEntry(entry)}
      />
      <Button
        look="quiet"
        icon={gone ? "undo" : "trash"}
        label={`${gone ? "Put back" : "Delete"} ${entry.name}`}
        onClick={toggle}
      />
    </li>
  );
}
