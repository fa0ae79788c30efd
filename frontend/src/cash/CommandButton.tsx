import { type ComponentProps, useState } from "react";

import { type Command, send } from "../api";
import { Button, toastRefusal } from "../kit";

type Props = { command: Command; onDone?: () => void } & ComponentProps<typeof Button>;

/** Sends one command that needs nothing more asked, and shows a refusal's sentence. */
export function CommandButton({ command, onDone, ...button }: Props) {
  const [busy, setBusy] = useState(false);
  function click() {
    setBusy(true);
    send(command)
      .then(onDone, toastRefusal)
      .finally(() => setBusy(false));
  }
  return <Button {...button} busy={busy} onClick={click} />;
}
