import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { onCanvas } from "../../canvas/player";
import { Icon } from "../../ui/Icon";
import { importDropped } from "./import";
import "./drop-zone.css";

const dragging = signal(false);
/** A drag repeats its event at least this often, and gives no reliable sign of having left. */
const DRAG_GAP_MS = 600;
let dragTimer = 0;

function stillDragging() {
  dragging.value = true;
  clearTimeout(dragTimer);
  dragTimer = window.setTimeout(() => (dragging.value = false), DRAG_GAP_MS);
}

function take(files: File[], text: string) {
  dragging.value = false;
  // A spreadsheet puts a picture of the copied cells beside their text.
  importDropped(text ? files.filter((file) => !file.type.startsWith("image/")) : files, text);
}

/** Text that is dropped or pasted into a field belongs to that field. */
function isImport({ target }: Event, data: DataTransfer | null): data is DataTransfer {
  const inField = target instanceof Element && target.closest("input:not([type=range]), textarea, .cm-editor, dialog");
  const isFile = (item: DataTransferItem) => item.kind === "file" && !item.type.startsWith("image/");
  return data !== null && (!inField || [...data.items].some(isFile));
}

function listen(): () => void {
  const listening = new AbortController();
  const onTransfer = (event: Event, data: DataTransfer | null) => {
    if (!isImport(event, data)) return;
    event.preventDefault();
    if (event.type === "dragover") stillDragging();
    else take([...data.files], data.getData("text/plain"));
  };
  addEventListener("dragover", (event) => onTransfer(event, event.dataTransfer), listening);
  addEventListener("drop", (event) => onTransfer(event, event.dataTransfer), listening);
  addEventListener("paste", (event) => event.defaultPrevented || onTransfer(event, event.clipboardData), listening);
  const stops = [onCanvas("dragging", stillDragging), onCanvas("import", ({ files, text }) => take(files, text))];
  return () => {
    listening.abort();
    for (const stop of stops) stop();
  };
}

/** Imports what is dropped or pasted anywhere on the page. */
export function DropZone() {
  useEffect(listen, []);
  return dragging.value ? (
    <div class="drop-zone">
      <Icon name="import" />
      <strong>Drop to open</strong>
      <p>A workflow runs on the present hardware. Undo brings back what was here.</p>
    </div>
  ) : null;
}
