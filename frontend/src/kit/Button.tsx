import type { ComponentProps } from "react";
import { Link } from "wouter";

import { Icon, type IconName } from "./Icon";

interface Look {
  variant?: "plain" | "primary" | "danger" | "quiet";
  /** Large is for a thumb: 56 px. */
  size?: "small" | "medium" | "large";
  icon?: IconName;
}

export function Button({
  variant = "plain",
  size = "medium",
  icon,
  busy = false,
  disabled,
  className = "",
  children,
  ...rest
}: Look & { busy?: boolean } & ComponentProps<"button">) {
  return (
    <button type="button" className={`button ${variant} ${size} ${className}`} disabled={disabled || busy} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A link that looks like a button. One with `download` or `target` leaves the app's own routing. */
export function LinkButton({
  variant = "plain",
  size = "medium",
  icon,
  className = "",
  children,
  ...rest
}: Look & { href: string } & Omit<ComponentProps<"a">, "ref">) {
  const Anchor = rest.download !== undefined || rest.target ? "a" : Link;
  return (
    <Anchor className={`button ${variant} ${size} ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </Anchor>
  );
}
