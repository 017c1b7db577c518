import { useRef } from "preact/hooks";
import { Button } from "../../ui/Button";
import { importDropped } from "./import";

export function ImportButton() {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        look="quiet"
        icon="import"
        title="Open workflow or scenario files. You can also drop or paste them."
        onClick={() => picker.current?.click()}
      >
        Import
      </Button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget: input }) => {
          importDropped([...(input.files ?? [])], "");
          input.value = "";
        }}
      />
    </>
  );
}
