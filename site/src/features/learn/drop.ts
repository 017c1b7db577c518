// Dropped files that are not scenarios to open: a program's placements, and submissions to mark.

import { signal } from "@preact/signals";
import { whenDrawn } from "../../canvas/when-drawn";
import { attempt, notice } from "../../document/notices";
import { type Edit, edit } from "../../document/store";
import { Engine, engine, type Request } from "../../engine/client";
import { type Attached, attach, namesOf, READ_LIMIT } from "../../engine/files";
import { showPanel } from "../../ui/open-panel";
import { reducedMotion } from "../../ui/theme";
import { browsing, exercise } from "./exercise";

export interface Mark {
  student: string;
  source: string;
  total: number;
  /** Null if it could not be marked. */
  points: number[] | null;
  notes: string[];
  /** The submission, as the end of a link. */
  fragment?: string;
}

/** A submission's bytes are kept, since its file may have changed by the time that more are dropped. */
interface Submission {
  name: string;
  data: Uint8Array;
}

type Dropped = { text: string; files: (Attached | Submission)[] };

type Kind = "placements" | "submissions";

const recognise: Request<Dropped, Kind | ""> = "classroom-files";
const usePlacements: Edit<{ files: Attached[] }> = "use-placements";
const grade: Request<Dropped, { marks: Mark[]; csv: Uint8Array }, number> = "grade";

/** The marks of all that was dropped on one exercise. */
export const marked = signal<{ id: string; files: Submission[]; marks: Mark[]; csv: Uint8Array } | null>(null);
/** The share that is done, while marking goes on. */
export const marking = signal<number | null>(null);

/** Resolves to "" for files that are neither placements nor submissions. */
export function classroomKind(files: File[]): Promise<Kind | ""> {
  return engine.ask(recognise, { text: exercise.peek()?.about.text ?? "", files: attach(files) });
}

export async function takeClassroomFiles(kind: Kind, files: File[]) {
  if (kind === "submissions") await markFiles(files);
  if (kind === "placements") {
    await edit(usePlacements, { files: attach(files) }, "", () => {
      notice.value = {
        kind: "info",
        title: `${namesOf(files)} is a valid schedule, and is now in the picture.`,
      };
      if (!reducedMotion.peek()) whenDrawn({ type: "seek", time: 0 }, { type: "play" });
      showPanel(exercise.peek() ? "Learn" : "By hand");
    });
  }
}

/** Adds to the marks so far. A file takes the place of an earlier one that is the same. */
export function markFiles(files: File[]): Promise<void> {
  return attempt("The submissions could not be marked", async () => {
    const current = exercise.peek();
    if (!current || files.length === 0) return;
    if (files.reduce((sum, file) => sum + file.size, 0) >= READ_LIMIT)
      throw new Error("They are over the limit of 64 MB in all. Drop fewer at a time.");
    const [id, before, added] = [current.sheet.id, marked.peek(), await Promise.all(files.map(read))];
    const kept = before?.id === id ? before.files.filter((old) => !added.some((file) => same(file, old))) : [];
    const all = [...kept, ...added];
    const marker = new Engine();
    browsing.value = false;
    showPanel("Learn");
    marking.value = 0;
    try {
      const job = marker.start(grade, { text: current.about.text, files: all }, (share) => (marking.value = share));
      marked.value = { id, files: all, ...(await job.reply) };
      notice.value = {
        kind: "info",
        title: `Marked: ${namesOf(files)}.`,
      };
    } finally {
      marking.value = null;
      marker.close();
    }
  });
}

async function read(file: File): Promise<Submission> {
  return { name: file.name, data: new Uint8Array(await file.arrayBuffer()) };
}

function same(a: Submission, b: Submission): boolean {
  return a.name === b.name && a.data.length === b.data.length && a.data.every((byte, i) => byte === b.data[i]);
}
