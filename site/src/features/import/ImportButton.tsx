import { useSignal } from "@preact/signals";
import { attempt } from "../../document/notices";
import { opened } from "../../document/store";
import { Button } from "../../ui/Button";
import { Check } from "../../ui/Check";
import { DialogButton } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { type ImportOptions, importFiles, usualOptions } from "./import";
import "./import.css";

const SKETCH = "id\tduration\tpredecessors\nfetch\t4\nclean\t2\tfetch\n\nor a sketch:  fetch -> clean -> report";

const modes = { replace: "Replace the present workflows", join: "Add to them" };

export function ImportButton() {
  return (
    <DialogButton icon="import" face="Import" title="Import" disabled={!opened.value}>
      {(close) => <ImportForm close={close} />}
    </DialogButton>
  );
}

function ImportForm({ close }: { close(): void }) {
  const options = useSignal(usualOptions);
  const pasted = useSignal("");
  const failure = useSignal("");
  const busy = useSignal(false);
  const set = (change: Partial<ImportOptions>) => (options.value = { ...options.value, ...change });

  // A refusal is shown here, so that what was typed can be mended.
  const take = (files: File[]) =>
    attempt("The import failed", async () => {
      [busy.value, failure.value] = [true, ""];
      await importFiles(files, options.value).then(close, (error: Error) => (failure.value = error.message));
      busy.value = false;
    });
  const takeTransferred = (event: Event, data: DataTransfer | null) => {
    if (!data?.files.length) return;
    event.preventDefault();
    event.stopPropagation();
    take([...data.files]);
  };
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        take([new File([pasted.value], "")]);
      }}
      onDrop={(event) => takeTransferred(event, event.dataTransfer)}
    >
      <div class="import-files">
        <FileButton look="primary" icon="import" disabled={busy.value} multiple onFiles={take}>
          Choose files
        </FileButton>
        <p class="muted">
          A scenario, a hardware profile, DAX, WfFormat, DOT, STG, SAGA JSON, a task list, or the three CSV matrices
          together. You can also drop or paste them anywhere on the page.
        </p>
      </div>
      <label class="field">
        <span>Or paste cells, a sketch or a link</span>
        <textarea
          class="import-text"
          rows={5}
          spellcheck={false}
          placeholder={SKETCH}
          onInput={(event) => (pasted.value = event.currentTarget.value)}
        />
      </label>
      <div class="row import-modes" role="radiogroup" aria-label="The present workflows">
        {(Object.keys(modes) as ImportOptions["mode"][]).map((mode) => (
          <label key={mode} class="row">
            <input type="radio" name="mode" checked={options.value.mode === mode} onChange={() => set({ mode })} />
            {modes[mode]}
          </label>
        ))}
      </div>
      <Check
        label="WfFormat file sizes are in KB, not bytes"
        checked={options.value.kilobyteSizes}
        onValue={(kilobyteSizes) => set({ kilobyteSizes })}
      />
      {failure.value && (
        <p class="bad import-failure" role="alert">
          Nothing was imported: {failure.value}
        </p>
      )}
      <div class="dialog-actions">
        {busy.value && <progress class="grow" aria-label="Importing" />}
        <Button type="submit" disabled={busy.value || pasted.value.trim() === ""}>
          Import the text
        </Button>
      </div>
    </form>
  );
}
