import { useComputed } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useAnswer } from "../../document/use-answer";
import { catalogue } from "../../engine/catalogue";
import { Check } from "../../ui/Check";
import { NumberField } from "../../ui/NumberField";
import { amend, origins, recipe } from "./recipe";

const hardware = [
  ["classroom", "Classroom: 4 devices, 3 fog sites, 2 clouds"],
  ["cpea-paper", "The CPEA paper's 9,350 hosts"],
  ["", "The present hardware"],
];

/** How many workflows arrive, how fast, from where, and on what. */
export function StreamFields() {
  const { count, rate, origin, dispatch } = recipe.value;
  const preset = useComputed(() => recipe.value.preset);
  const offered = useAnswer(
    origins,
    useComputed(() => ({ preset: preset.value })),
  )?.reply;
  useEffect(() => {
    if (offered && origin && ![...offered.tiers, ...offered.sites].includes(origin))
      amend({ origin: offered.tiers[0] ?? "" });
  }, [offered]);
  return (
    <>
      <div class="row">
        <div class="field grow">
          <label for="count">Workflows</label>
          <NumberField
            id="count"
            required
            min={1}
            max={catalogue.value.maxTasks}
            step={1}
            value={count}
            onValue={(count) => amend({ count })}
          />
        </div>
        <div class="field grow">
          <label for="rate">Arrivals a second</label>
          <NumberField
            id="rate"
            min={1e-6}
            placeholder="all at once"
            value={rate}
            onValue={(rate) => amend({ rate })}
          />
        </div>
      </div>
      <div class="field">
        <label for="hardware">Hardware</label>
        <select id="hardware" value={preset.value} onChange={(event) => amend({ preset: event.currentTarget.value })}>
          {hardware.map(([id, title]) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
      </div>
      <div class="field">
        <label for="origins">Origins</label>
        <select id="origins" value={origin} onChange={(event) => amend({ origin: event.currentTarget.value })}>
          {offered?.tiers.map((tier) => (
            <option key={tier} value={tier}>
              Every {tier} site, at random
            </option>
          ))}
          {offered?.sites.map((site) => (
            <option key={site} value={site}>
              Only {site}
            </option>
          ))}
          <option value="">None: inputs need not travel</option>
        </select>
      </div>
      <Check
        label="Switch to CPEA, which tries the fog first and queues in the cloud"
        checked={dispatch}
        onValue={(dispatch) => amend({ dispatch })}
      />
    </>
  );
}
