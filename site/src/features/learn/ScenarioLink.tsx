import { useComputed } from "@preact/signals";
import { useAnswer } from "../../document/use-answer";
import { CopyField } from "../../ui/CopyField";
import { pageAddress, writeLink } from "../share/links";

/** The link to the document as it stands. */
export function ScenarioLink({ label }: { label: string }) {
  const fragment = useAnswer(
    writeLink,
    useComputed(() => ({})),
  )?.reply.fragment;
  return <CopyField label={label} value={fragment ? `${pageAddress()}#${fragment}` : ""} />;
}
