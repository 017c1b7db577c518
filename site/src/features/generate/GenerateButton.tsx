import { useSignal } from "@preact/signals";
import { openInTurn } from "../../document/opening";
import { presentScenario } from "../../document/run";
import { open } from "../../document/store";
import { catalogue } from "../../engine/catalogue";
import { engine } from "../../engine/client";
import { Button } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { NumberField } from "../../ui/NumberField";
import { amend, generate, order, recipe } from "./recipe";
import { StreamFields } from "./StreamFields";

export function GenerateButton() {
  return (
    <DialogButton
      icon="generate"
      face="Generate"
      title="Generate workflows"
      disabled={catalogue.value.families.length === 0}
    >
      {(close) => <GenerateForm close={close} />}
    </DialogButton>
  );
}

function GenerateForm({ close }: { close(): void }) {
  const failure = useSignal("");
  const { families, maxTasks } = catalogue.value;
  const family = families.find(({ id }) => id === recipe.value.family);
  const { stream } = recipe.value;
  const drawsSizes = stream && family?.most !== undefined;
  const choose = (id: string, stream: boolean) => {
    const { least = 1, most, suggested } = families.find((other) => other.id === id) ?? {};
    const size = recipe.value.size ?? 0;
    const fitting = size >= least && size <= (most ?? maxTasks) ? size : suggested;
    amend({ family: id, stream, size: stream && most ? null : fitting });
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    try {
      await openInTurn(() => engine.ask(generate, { ...order(recipe.value), text: presentScenario() }), open);
      close();
    } catch (error) {
      failure.value = (error as Error).message;
    }
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row" role="radiogroup" aria-label="How many">
        <label class="row grow">
          <input type="radio" name="many" checked={!stream} onChange={() => choose(recipe.value.family, false)} />
          One workflow
        </label>
        <label class="row grow">
          <input type="radio" name="many" checked={stream} onChange={() => choose("dsl-35", true)} />A stream of them
        </label>
      </div>
      <div class="field">
        <label for="family">Family</label>
        <select id="family" value={family?.id} onChange={(event) => choose(event.currentTarget.value, stream)}>
          {families.map(({ id, title }) => (
            <option key={id} value={id}>
              {title}
            </option>
          ))}
        </select>
        <p class="muted">{family?.description}</p>
      </div>
      <div class="row">
        <div class="field grow">
          <label for="size">Tasks</label>
          <NumberField
            id="size"
            required={!drawsSizes}
            placeholder={drawsSizes ? `${family.least} to ${family.most}, at random` : ""}
            min={family?.least}
            max={family?.most ?? maxTasks}
            step={1}
            value={recipe.value.size}
            onValue={(size) => amend({ size })}
          />
        </div>
        <div class="field grow">
          <label for="seed">Seed</label>
          <NumberField
            id="seed"
            required
            min={0}
            max={1e15}
            step={1}
            value={recipe.value.seed}
            onValue={(seed) => amend({ seed })}
          />
        </div>
      </div>
      {stream ? (
        <StreamFields />
      ) : (
        <p class="muted">It runs on the present hardware. The same seed always gives the same workflow.</p>
      )}
      {failure.value && (
        <p class="bad" role="alert">
          {failure}
        </p>
      )}
      <div class="dialog-actions">
        <Button onClick={close}>Cancel</Button>
        <Button look="primary" type="submit">
          Generate
        </Button>
      </div>
    </form>
  );
}
