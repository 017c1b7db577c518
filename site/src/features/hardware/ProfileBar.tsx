import { useRef } from "preact/hooks";
import { locks } from "../../document/locks";
import { useReply } from "../../document/use-reply";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Menu } from "../../ui/Menu";
import { Popover } from "../../ui/Popover";
import { hardwareRequest, saveProfile } from "./profile";
import { swapHardware } from "./swap";
import "./hardware.css";

/** The ways to swap the whole of the hardware, and to save it on its own. */
export function ProfileBar() {
  const { presets = [], preset } = useReply(hardwareRequest, () => ({})).value ?? {};
  const present = presets.find(({ id }) => id === preset);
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
        <FileButton icon="import" aria-label="Open a hardware profile" onFiles={([file]) => swapHardware({ file })}>
          Open
        </FileButton>
        <Button icon="export" aria-label="Save the hardware profile" onClick={saveProfile}>
          Save
        </Button>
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
