import type { ButtonHTMLAttributes } from "preact";
import { Icon, type IconName } from "./Icon";

interface Props extends Omit<ButtonHTMLAttributes<HTMLButtonElement>, "icon"> {
  icon?: IconName;
  /** Names a button that shows only its icon. */
  label?: string;
  look?: "plain" | "quiet" | "primary";
}

export function Button({ icon, label, look = "plain", children, class: extra = "", ...rest }: Props) {
  return (
    <button type="button" class={`button ${look} ${extra}`} aria-label={label} title={label} {...rest}>
      {icon && <Icon name={icon} />}
      {children && <span class="button-text">{children}</span>}
    </button>
  );
}
