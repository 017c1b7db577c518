// Two results on one clock. They follow the document's edits, and do not change it.

import { computed, effect, signal, untracked } from "@preact/signals";
import { command, takeover } from "../../canvas/player";
import { aside } from "../../document/aside";
import { attempt } from "../../document/notices";
import { type Result, result } from "../../document/run";
import { opened } from "../../document/store";
import { algorithmName } from "../../engine/catalogue";
import { Cancelled, engine, type Request } from "../../engine/client";
import { latestOnly } from "../../engine/latest";
import { openPanel } from "../../ui/open-panel";

const watch: Request<{ text: string; algorithms: string[] }, { views: [Uint8Array, Uint8Array] }> = "watch";

/** At most two algorithm ids, oldest first. */
export const picked = signal<string[]>([]);

/** Picking a third lets go of the oldest. */
export function togglePick(id: string) {
  const others = picked.value.filter((other) => other !== id);
  picked.value = others.length < picked.value.length ? others : [...others.slice(-1), id];
  if (picked.value.length === 2) command({ type: "pane", pane: "all" });
}

function leave() {
  picked.value = [];
}

const show = latestOnly(([algorithms, about]: [string[], Result]) =>
  attempt("Those two cannot be watched", async () => {
    try {
      const job = engine.start(watch, { text: about.text, algorithms });
      const [view, rival] = (await aside(job, { title: "Scheduling both…", stopped: leave })).views;
      const caption = `${algorithms.map(algorithmName).join(" and ")} on one clock`;
      if (picked.peek() === algorithms) takeover.value = { view, rival, caption, leave };
    } catch (error) {
      if (!(error instanceof Cancelled)) leave();
      throw error;
    }
  }),
);

effect(() => {
  const [algorithms, about] = [picked.value, result.value];
  untracked(() => {
    if (algorithms.length === 2 && about) show([algorithms, about]);
    else if (takeover.value?.leave === leave) takeover.value = null;
  });
});

// Another document or another algorithm asks to be seen on its own, as does a decision.
const algorithm = computed(() => result.value?.settings.algorithm);
opened.subscribe(leave);
algorithm.subscribe(leave);
openPanel.subscribe((name) => name === "Explain" && leave());
