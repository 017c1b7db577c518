import { faults, result, slowRun } from "../document/run";
import { assets } from "../loading/assets";
import { download, failures } from "../loading/modules";
import { Button } from "../ui/Button";
import { dark } from "../ui/theme";
import "./waiting.css";

/** Only the bare address opens the example that the poster shows. */
const opensExample = !location.hash && !history.state && !new URLSearchParams(location.search).has("src");

/** What stands in for the picture until there is one. */
export function Waiting() {
  if (faults.value.length > 0 && !result.value && !failures.value.engine) {
    return <div class="waiting">The picture appears once the scenario can be scheduled.</div>;
  }
  const poster = assets[`poster-${innerWidth < 600 ? "narrow" : "wide"}-${dark.value ? "dark" : "light"}`];
  return (
    <div class="waiting">
      {opensExample && <img src={poster.url} alt="The schedule of the opening example" />}
      <Progress />
    </div>
  );
}

function Progress() {
  const { received, total } = download.value;
  const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
  if (failures.value.engine) {
    return (
      <div class="waiting-card" role="alert">
        <p>{failures.value.engine}</p>
        <Button onClick={() => location.reload()}>Reload</Button>
      </div>
    );
  }
  return (
    <div class="waiting-card">
      <progress aria-label="Loading Fogpath" max={total} value={received} />
      <p>
        {received < total
          ? `Loading: ${megabytes(received)} of ${megabytes(total)} MB`
          : slowRun.value
            ? "Scheduling…"
            : "Starting…"}
      </p>
    </div>
  );
}
