import type { ComponentProps } from "preact";
import { useRef } from "preact/hooks";
import { Button } from "./Button";

interface Props extends ComponentProps<typeof Button> {
  multiple?: boolean;
  onFiles(files: [File, ...File[]]): void;
}

/** A button that asks for files. */
export function FileButton({ multiple, onFiles, ...button }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const [first, ...others] = currentTarget.files ?? [];
    // Otherwise the same file could not be chosen twice running.
    currentTarget.value = "";
    if (first) onFiles([first, ...others]);
  };
  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input ref={input} type="file" multiple={multiple} hidden onChange={take} />
    </>
  );
}
