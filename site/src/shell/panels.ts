import type { ComponentType } from "preact";
import { ComparePanel } from "../features/compare/ComparePanel";
import { EditorPanel } from "../features/editor/EditorPanel";
import { ExplainPanel } from "../features/explain/ExplainPanel";
import { ResultPanel } from "../features/result/ResultPanel";
import type { IconName } from "../ui/Icon";

interface Panel {
  /** The tab's label, and what showPanel takes. */
  name: string;
  icon: IconName;
  /** In CSS pixels, until the user drags it. */
  width: number;
  /** Rendered only while its tab is open. */
  Content: ComponentType;
}

/** The tabs beside the picture, in order. */
export const panels: Panel[] = [
  { name: "Result", icon: "result", width: 310, Content: ResultPanel },
  { name: "JSON", icon: "code", width: 460, Content: EditorPanel },
  { name: "Explain", icon: "explain", width: 480, Content: ExplainPanel },
  { name: "Compare", icon: "compare", width: 620, Content: ComparePanel },
];
