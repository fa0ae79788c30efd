import { type ComponentProps, useRef } from "react";

import { Key } from "../felt/Key";
import { useKeys } from "../felt/useKeys";

/** A key that the keyboard can press too. Holding it down presses it once. */
export function Shortcut({ press, ...key }: { press: string } & ComponentProps<typeof Key>) {
  const button = useRef<HTMLButtonElement>(null);
  useKeys(button, (typed, held) => {
    if (typed.toLowerCase() !== press.toLowerCase()) return false;
    if (!held) button.current?.click();
    return true;
  });
  return <Key ref={button} aria-keyshortcuts={press} {...key} />;
}
