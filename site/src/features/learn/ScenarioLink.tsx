import { useLink } from "../../document/use-link";
import { CopyField } from "../../ui/CopyField";

/** The link to the document as it stands. */
export function ScenarioLink({ label }: { label: string }) {
  return <CopyField label={label} value={useLink()?.link ?? ""} />;
}
