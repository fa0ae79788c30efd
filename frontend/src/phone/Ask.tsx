import type { ComponentProps } from "react";

import { type Command, useCommand } from "../api";
import { Button, ErrorNotice } from "../kit";

type Props = { command: Command } & Omit<ComponentProps<typeof Button>, "onClick" | "command">;

/** A button for a thumb, which sends one command and shows its refusal beneath. */
export function Ask({ command, ...button }: Props) {
  const { run, busy, error } = useCommand();
  return (
    <>
      <Button size="large" busy={busy} {...button} onClick={({ detail }) => detail > 1 || void run(command)} />
      <ErrorNotice error={error} />
    </>
  );
}
