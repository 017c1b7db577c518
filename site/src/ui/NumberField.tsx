import type { InputHTMLAttributes } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props
  extends Pick<InputHTMLAttributes, "id" | "min" | "max" | "step" | "placeholder" | "disabled" | "required"> {
  "aria-label"?: string;
  value: number | null;
  /** Called as the user types, with each valid value; null is an empty field. */
  onValue(value: number | null): void;
}

/** A number that follows the document, without rewriting what the user is typing. */
export function NumberField({ value, onValue, step = "any", ...rest }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const typing = useRef(false);
  const show = () => {
    if (input.current) input.current.value = String(value ?? "");
  };
  useLayoutEffect(() => {
    if (!typing.current) show();
  }, [value]);
  return (
    <input
      {...rest}
      ref={input}
      type="number"
      step={step}
      onInput={({ currentTarget: field }) => {
        typing.current = true;
        if (field.validity.valid) onValue(field.value === "" ? null : field.valueAsNumber);
      }}
      onBlur={({ currentTarget: field }) => {
        typing.current = false;
        if (!field.validity.valid) show();
      }}
    />
  );
}
