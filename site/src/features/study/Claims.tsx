import { Icon } from "../../ui/Icon";
import type { Finding } from "./types";

/** Each claim beside its measured figure. Where they differ, a note says what was reconstructed. */
export function Claims({ findings, notes }: { findings: Finding[]; notes: string }) {
  const footnotes = [...new Set(findings.flatMap(({ reconstructed }) => reconstructed ?? []))];
  const withRefine = findings.some(({ refine }) => refine);
  return (
    <>
      <table class="study-claims" aria-label="Claims">
        <thead>
          <tr>
            <th scope="col">Claim</th>
            <th scope="col">Claimed</th>
            <th scope="col">
              <abbr title="The mean over seeds, ± its 95% confidence interval">Measured</abbr>
            </th>
            {withRefine && (
              <th scope="col">
                <abbr title="The same figure, with Fogpath's own search in the place of the algorithm named first">
                  With Refine
                </abbr>
              </th>
            )}
            <th scope="col">Verdict</th>
          </tr>
        </thead>
        <tbody>
          {findings.map(({ says, figure, claimed, measured, refine, verdict, reconstructed }, i) => (
            <tr key={i}>
              <th scope="row">
                {says}
                <small class="muted">{figure}</small>
              </th>
              <td data-label="Claimed">{claimed}</td>
              <td data-label="Measured">
                <strong>{measured}</strong>
              </td>
              {withRefine && <td data-label="With Refine">{refine}</td>}
              <td data-verdict={verdict}>
                {verdict === "Agrees" && <Icon name="check" />}
                {verdict === "Disagrees" && <Icon name="close" />}
                {verdict}
                {reconstructed && <sup> {footnotes.indexOf(reconstructed) + 1}</sup>}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {footnotes.length > 0 && (
        <div class="study-prose">
          <h3>What was reconstructed</h3>
          <ol>
            {footnotes.map((note) => (
              <li key={note}>{note}</li>
            ))}
          </ol>
        </div>
      )}
      <p class="muted study-prose">{notes}</p>
    </>
  );
}
