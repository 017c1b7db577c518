import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import type { IconName } from "./Icon";
import "./dialog.css";

interface Props {
  title: string;
  wide?: boolean;
  /** Called once it has closed, by any means. Stop rendering it then. */
  onClosed(): void;
  children(close: () => void): ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, wide, onClosed, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class={wide ? "dialog wide" : "dialog"} aria-labelledby={titleId} onClose={onClosed}>
      <h2 id={titleId}>{title}</h2>
      {children(close)}
      <Button class="dialog-close" look="quiet" icon="close" label="Close" onClick={close} />
    </dialog>
  );
}

interface ButtonProps extends Omit<Props, "onClosed"> {
  icon: IconName;
  /** Without a face the button shows its icon alone, and the title names it. */
  face?: string;
  look?: "quiet" | "primary";
  disabled?: boolean;
}

/** A button and the dialog that it opens. */
export function DialogButton({ icon, face, look = "quiet", disabled, ...dialog }: ButtonProps) {
  const isOpen = useSignal(false);
  const label = face ? undefined : dialog.title;
  return (
    <>
      <Button {...{ icon, look, label, disabled }} aria-haspopup="dialog" onClick={() => (isOpen.value = true)}>
        {face}
      </Button>
      {isOpen.value && <Dialog {...dialog} onClosed={() => (isOpen.value = false)} />}
    </>
  );
}
