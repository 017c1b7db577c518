import { pageAddress, writeLink } from "../../document/links";
import { noParams, useAnswer } from "../../document/use-answer";
import { CopyField } from "../../ui/CopyField";

/** The link to the document as it stands. */
export function ScenarioLink({ label }: { label: string }) {
  const fragment = useAnswer(writeLink, noParams)?.reply.fragment;
  return <CopyField label={label} value={fragment ? `${pageAddress()}#${fragment}` : ""} />;
}
