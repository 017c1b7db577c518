import { useRef } from "preact/hooks";
import { attempt } from "../../document/notices";
import { settings } from "../../document/run";
import { editsApplied, text } from "../../document/store";
import type { Request } from "../../engine/client";
import { Button } from "../../ui/Button";
import { Menu } from "../../ui/Menu";
import { Popover } from "../../ui/Popover";
import { saveFile } from "../../ui/save";
import { reader, useReply } from "../forms/use-reply";
import { locks } from "../learn/locks";
import { hardwareRequest } from "./presets";
import { swapHardware } from "./swap";
import "./hardware.css";

const profile: Request<{ text: string }, { text: string }> = "profile";

/** The ways to swap the whole of the hardware, and to save it on its own. */
export function ProfileBar() {
  const { presets = [], preset } = useReply(hardwareRequest, () => ({})).value ?? {};
  const present = presets.find(({ id }) => id === preset);
  const fileInput = useRef<HTMLInputElement>(null);
  const items = presets.map(({ id, title, source }) => ({
    label: title,
    detail: source,
    checked: id === preset,
    choose: () => swapHardware({ preset: id }),
  }));
  return (
    <section class="form-section" aria-label="Hardware profile">
      <fieldset class="hardware-bar" disabled={locks.value.platform}>
        <Menu class="plain" face="Presets" title="Presets" items={items} disabled={items.length === 0} />
        <Popover class="plain" face="Identical" title="Identical processors">
          {(close) => <Processors close={close} />}
        </Popover>
        <Button icon="import" aria-label="Open a hardware profile" onClick={() => fileInput.current?.click()}>
          Open
        </Button>
        <Button icon="export" aria-label="Save the hardware profile" onClick={saveProfile}>
          Save
        </Button>
        <input
          ref={fileInput}
          type="file"
          hidden
          onChange={({ currentTarget: input }) => {
            const file = input.files?.[0];
            input.value = "";
            if (file) swapHardware({ file });
          }}
        />
      </fieldset>
      {present && (
        <p class="form-note">
          <strong>{present.title}.</strong> {present.source}
        </p>
      )}
    </section>
  );
}

function Processors({ close }: { close(): void }) {
  const count = useRef<HTMLInputElement>(null);
  return (
    <form
      class="hardware-processors"
      onSubmit={(event) => {
        event.preventDefault();
        swapHardware({ processors: count.current?.valueAsNumber ?? 0 });
        close();
      }}
    >
      <label class="field">
        <span>Number of processors</span>
        <input ref={count} type="number" min={1} step={1} defaultValue="4" required />
      </label>
      <p class="form-note">Free machines of speed 1, joined at the present default bandwidth.</p>
      <Button type="submit" look="primary">
        Use these processors
      </Button>
    </form>
  );
}

export function saveProfile() {
  attempt("The hardware could not be saved", async () => {
    await editsApplied();
    const saved = await reader.ask(profile, { text: text.peek() });
    saveFile(`${settings.peek()?.name ?? ""} hardware`, ".json", saved.text);
  });
}
