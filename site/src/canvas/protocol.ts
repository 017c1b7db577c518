// The messages between the page and the canvas iframe. The page sends "message" events
// to the iframe's window; the canvas answers with parent.postMessage.
// Each side ignores messages from any other window. Times are simulated seconds.

export type Pane = "all" | "graph" | "placement" | "timeline";

/** A task, by its position in the scenario. */
export interface TaskRef {
  workflow: number;
  task: number;
}

/** A rectangle of the canvas, in CSS pixels. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A few words beside a task, or on its edge to another. */
interface Note {
  task: TaskRef;
  to?: TaskRef;
  text: string;
}

/** What the user may do on the canvas, and what a question keeps from view. */
export interface Mode {
  editing: boolean;
  /** Tasks can be dragged onto the timeline, which has a spare row for each machine. */
  manual: boolean;
  /** The tasks shown as marked. Unless it is null, a click on a task sends "mark". */
  marks: TaskRef[] | null;
  /** Hiding the schedule leaves the graph alone, or a decision if one is explained. */
  hidden: boolean;
  notes: Note[];
}

/** A change drawn on the graph. Workflows and tasks go by id, as earlier changes may still be on their way. */
export interface Stroke {
  action: "add" | "connect" | "disconnect" | "move" | "rename" | "delete" | "tidy";
  workflow: string;
  /** The task acted on, the start of the edge, or the parent of a new task. */
  task: string;
  /** The end of the edge, or the new name. */
  to: string;
  /** Where tasks are to stay. The id of a new task is empty. */
  pins: { task: string; x: number; y: number }[];
}

export type ToCanvas =
  /** Send this first, and again whenever one of them changes. */
  | { type: "settings"; dark: boolean; reducedMotion: boolean; embed: boolean }
  /**
   * Shows a result (view.Encode) and ends any Explain step; "drawn" answers with the same id.
   * A fresh view is another document: it is fitted and plays from the start, or rests at its
   * end under reduced motion. Otherwise the cameras, the selection and the clock are kept.
   */
  | { type: "view"; id: number; view: Uint8Array; fresh: boolean }
  /** Shows a second result of the same scenario on the same clock; null ends the comparison. */
  | { type: "rival"; view: Uint8Array | null }
  /** Shows one decision (view.Step.Encode) in place of the playback; null returns to it. */
  | { type: "explain"; step: Uint8Array | null }
  | { type: "play" }
  | { type: "pause" }
  | { type: "seek"; time: number }
  /** Pauses at the next or the previous event. */
  | { type: "step"; direction: 1 | -1 }
  /** A multiple of the normal pace, at which any schedule plays in 20 s, or 45 s with many workflows. */
  | { type: "speed"; speed: number }
  | { type: "pane"; pane: Pane }
  | { type: "select"; task: TaskRef | null }
  /** Follows a workflow, or with -1 none, in place of any selected task. */
  | { type: "choose"; workflow: number }
  | { type: "fit" }
  | ({ type: "mode" } & Mode)
  /** Asks where things are drawn, and "located" answers. */
  | { type: "locate" }
  /** Draws this many frames, spread over the whole schedule, and answers with "measured". */
  | { type: "measure"; frames: number };

/** What the transport bar shows and a link keeps. */
export interface PlayerState {
  time: number;
  /** The last time on the clock. */
  end: number;
  /** The time as the canvas writes it, such as "12.5 s of 80 s". */
  label: string;
  playing: boolean;
  speed: number;
  pane: Pane;
  selected: TaskRef | null;
  /** The workflow that the user follows, or -1. A selected task's workflow comes before it. */
  chosen: number;
}

export type FromCanvas =
  /** The canvas is listening. */
  | { type: "started" }
  | { type: "drawn"; id: number }
  /** Sent on every change, and about ten times a second while playing. */
  | ({ type: "state" } & PlayerState)
  /** The user clicked a task, or the background. */
  | { type: "picked"; task: TaskRef | null }
  | { type: "edit"; stroke: Stroke }
  /** Asks for a new name, in an input over the box. */
  | { type: "rename"; workflow: string; task: string; box: Box }
  /** A task was dropped on an instance, between two of its other tasks. Null is an end of the row. */
  | { type: "place"; task: TaskRef; machine: string; instance: number; after: TaskRef | null; before: TaskRef | null }
  /** The user marked a task, or took its mark away. */
  | { type: "mark"; task: TaskRef }
  /** What the canvas has just written as a hint or a refusal, for screen readers. */
  | { type: "said"; text: string }
  | {
      type: "located";
      things: ({ kind: "task" | "row" | "edge" | "button" | "pane"; name: string; pane: Pane } & Box)[];
    }
  /** During Explain, the step keys ask for another decision. */
  | { type: "decision"; direction: 1 | -1 }
  /** A key that the canvas has no use for, such as Ctrl+Z. */
  | { type: "key"; key: string; ctrlKey: boolean; metaKey: boolean; shiftKey: boolean; altKey: boolean }
  /** Something is being dragged over the canvas. */
  | { type: "dragging" }
  /** What was dropped or pasted on the canvas. */
  | { type: "import"; files: File[]; text: string }
  /** CPU milliseconds a frame. */
  | { type: "measured"; median: number }
  | { type: "error"; message: string };
