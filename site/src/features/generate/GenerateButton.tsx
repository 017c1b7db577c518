import { signal, useSignal } from "@preact/signals";
import { presentScenario } from "../../document/run";
import { editsApplied, open } from "../../document/store";
import { catalogue } from "../../engine/catalogue";
import { engine, type Request } from "../../engine/client";
import { Button } from "../../ui/Button";
import { DialogButton } from "../../ui/Dialog";
import { NumberField } from "../../ui/NumberField";

interface Recipe {
  family: string;
  size: number | null;
  seed: number | null;
}

const generate: Request<Recipe & { text: string }, { text: string; notes: string[] }> = "generate";

/** Kept between openings, so that trying another seed takes one change. */
const recipe = signal<Recipe>({ family: "montage", size: 50, seed: 1 });

export function GenerateButton() {
  return (
    <DialogButton
      icon="generate"
      face="Generate"
      title="Generate a workflow"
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
  const set = (change: Partial<Recipe>) => (recipe.value = { ...recipe.value, ...change });
  const chooseFamily = (id: string) => {
    const { least = 1, most = maxTasks, suggested } = families.find((other) => other.id === id) ?? {};
    const size = recipe.value.size ?? 0;
    set({ family: id, size: size >= least && size <= most ? size : suggested });
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    try {
      await editsApplied();
      open(await engine.ask(generate, { ...recipe.value, text: presentScenario() }));
      close();
    } catch (error) {
      failure.value = (error as Error).message;
    }
  };
  return (
    <form class="stack" onSubmit={submit}>
      <div class="field">
        <label for="family">Family</label>
        <select id="family" value={family?.id} onChange={(event) => chooseFamily(event.currentTarget.value)}>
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
            required
            min={family?.least}
            max={family?.most ?? maxTasks}
            step={1}
            value={recipe.value.size}
            onValue={(size) => set({ size })}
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
            onValue={(seed) => set({ seed })}
          />
        </div>
      </div>
      <p class="muted">It runs on the present hardware. The same seed always gives the same workflow.</p>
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
