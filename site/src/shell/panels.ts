import type { ComponentType } from "preact";
import { ComparePanel } from "../features/compare/ComparePanel";
import { EditorPanel } from "../features/editor/EditorPanel";
import { ExplainPanel } from "../features/explain/ExplainPanel";
import { FormsPanel } from "../features/forms/FormsPanel";
import { LearnPanel } from "../features/learn/LearnPanel";
import { ManualPanel } from "../features/manual/ManualPanel";
import { PricePanel } from "../features/price/PricePanel";
import { ResultPanel } from "../features/result/ResultPanel";
import { StudyPanel } from "../features/study/StudyPanel";
import { WorkloadPanel } from "../features/workload/WorkloadPanel";
import type { IconName } from "../ui/Icon";

interface Panel {
  /** The tab's label, and what showPanel takes. */
  name: string;
  icon: IconName;
  /** In CSS pixels, until the user drags it. */
  width: number;
  /** Rendered only while its tab is open. */
  Content: ComponentType;
  /** It shows results, so it stays shut while one would answer an exercise's open question. */
  spoils?: boolean;
}

/** The tabs beside the picture, in order. */
export const panels: Panel[] = [
  { name: "Result", icon: "result", width: 310, Content: ResultPanel, spoils: true },
  { name: "Edit", icon: "edit", width: 460, Content: FormsPanel },
  { name: "JSON", icon: "code", width: 460, Content: EditorPanel },
  { name: "Explain", icon: "explain", width: 480, Content: ExplainPanel },
  { name: "Compare", icon: "compare", width: 636, Content: ComparePanel, spoils: true },
  { name: "By hand", icon: "hand", width: 380, Content: ManualPanel },
  { name: "Workload", icon: "workload", width: 460, Content: WorkloadPanel, spoils: true },
  { name: "Price", icon: "price", width: 520, Content: PricePanel, spoils: true },
  { name: "Learn", icon: "learn", width: 400, Content: LearnPanel },
  { name: "Studies", icon: "study", width: 620, Content: StudyPanel },
];
