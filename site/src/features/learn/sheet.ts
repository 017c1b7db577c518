// An exercise as the engine lays it out (core/lesson/sheet.go).

import type { Locks } from "../../document/locks";
import type { Heading } from "../explain/decision";

export type Kind = "critical-path" | "table" | "next-decision" | "schedule" | "hardware";
type State = "open" | "right" | "shown";

export interface Sheet {
  /** The same for every attempt at one exercise. */
  id: string;
  title: string;
  prompt: string[];
  locks: Locks;
  student: string;
  /** The student's name seeds the figures. */
  personal: boolean;
  points: number;
  outOf: number;
  done: boolean;
  questions: { state: State; reachable: boolean }[];
  /** Null until the student starts. */
  page: Page | null;
  withheld: boolean;
  /** The algorithm's work so far, for the canvas. */
  picture?: Uint8Array;
}

export interface Page {
  index: number;
  kind: Kind;
  state: State;
  prompt: string[];
  ask: string;
  context?: string;
  legend?: string;
  notes?: { task: number; to?: number; text: string }[];
  facts?: Facts[];
  tasks?: { name: string; marked: boolean }[];
  several?: boolean;
  instances?: string[];
  instance?: string;
  grid?: { columns: Heading[]; rows: { name: string; cells: Cell[] }[] };
  shop?: { budget: number; spent: number; offers: Offer[] };
  hints?: string[];
  moreHints: boolean;
  feedback?: string[];
  canReveal: boolean;
  solution?: string;
  takeaway?: string[];
}

export interface Facts {
  title: string;
  /** The graph's notes do not give these figures. */
  needed: boolean;
  columns: Heading[];
  rows: { name: string; cells: string[] }[];
}

export interface Cell {
  text: string;
  blank?: boolean;
  /** Absent until it is checked. */
  right?: boolean;
  solution?: string;
}

export interface Offer {
  machine: string;
  detail: string;
  price: number;
  owned: number;
  bought: number;
}

export type Action =
  | { do: "hint" | "check" | "reveal" }
  | { do: "name" | "choose"; text: string }
  | { do: "turn"; question: number }
  | { do: "mark"; task: string }
  | { do: "type"; task: string; column: string; text: string }
  | { do: "buy"; text: string; count: number };
