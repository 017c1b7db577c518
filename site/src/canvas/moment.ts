// The view state that follows a link's "&": t=12.5&pane=graph&workflow=0&task=0.3.
// A part that makes no sense is ignored.

import type { Pane, PlayerState, ToCanvas } from "./protocol";

export const paneNames: Record<Pane, string> = {
  all: "All",
  graph: "Graph",
  placement: "Placement",
  timeline: "Timeline",
};

/** Without the time, the link plays from the start. */
export function writeMoment({ time, pane, selected, chosen }: PlayerState, withTime: boolean): string {
  const parts = new URLSearchParams(withTime ? { t: String(time) } : {});
  if (pane !== "all") parts.set("pane", pane);
  if (chosen >= 0) parts.set("workflow", String(chosen));
  if (selected) parts.set("task", `${selected.workflow}.${selected.task}`);
  return parts.toString();
}

export function momentCommands(moment = ""): ToCanvas[] {
  const parts = new URLSearchParams(moment);
  const time = Number.parseFloat(parts.get("t") ?? "");
  const pane = parts.get("pane") ?? "";
  const workflow = parts.get("workflow") ?? "";
  const task = /^(\d{1,6})\.(\d{1,6})$/.exec(parts.get("task") ?? "");
  const commands: ToCanvas[] = [];
  if (Object.hasOwn(paneNames, pane)) commands.push({ type: "pane", pane: pane as Pane });
  if (/^\d{1,6}$/.test(workflow)) commands.push({ type: "choose", workflow: Number(workflow) });
  if (task) commands.push({ type: "select", task: { workflow: Number(task[1]), task: Number(task[2]) } });
  if (Number.isFinite(time) && time >= 0) commands.push({ type: "pause" }, { type: "seek", time });
  return commands;
}
