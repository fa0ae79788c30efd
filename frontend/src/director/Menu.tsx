import { type ReactNode, useState } from "react";

import type { Command } from "../api";
import { Button, ErrorNotice, type IconName } from "../kit";
import { Do } from "./asking";

/** It sends a command, opens a dialog of its own, or just runs. */
export type MenuItem = { label: string; icon?: IconName; variant?: "primary" | "danger"; pressed?: boolean } & (
  { command: Command; onDone?: () => void } | { dialog: (onClose: () => void) => ReactNode } | { run: () => void }
);

/** A grid of what can be done. An item that does not apply now is given as false. */
export function Menu({
  items,
  autoFocus,
}: {
  items: (MenuItem | false | null | undefined | 0 | "")[];
  autoFocus?: boolean;
}) {
  // Held here, since what a dialog does often takes its own item off the menu before it has closed.
  const [open, setOpen] = useState<{ label: string; dialog: (onClose: () => void) => ReactNode } | null>(null);
  const [refusal, setRefusal] = useState<Error | null>(null);
  const offered = items.filter((item) => !!item);
  const latest = offered.find((item) => item.label === open?.label);
  const likeliest = autoFocus && offered.find((item) => item.variant === "primary");
  if (offered.length === 0 && !open) return null;
  return (
    <>
      <ErrorNotice error={refusal} />
      <div className="menu-grid" onClick={() => setRefusal(null)}>
        {offered.map((item) => {
          const look = {
            icon: item.icon,
            variant: item.variant,
            "aria-pressed": item.pressed,
            autoFocus: item === likeliest,
            children: item.label,
          };
          if ("command" in item) {
            return <Do key={item.label} {...look} command={item.command} onDone={item.onDone} onRefused={setRefusal} />;
          }
          return <Button key={item.label} {...look} onClick={"run" in item ? item.run : () => setOpen(item)} />;
        })}
      </div>
      {(latest && "dialog" in latest ? latest : open)?.dialog(() => setOpen(null))}
    </>
  );
}
