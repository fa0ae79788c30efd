import { type ComponentProps, type MouseEvent, useState } from "react";

import { asRefusal, Cell, type Command, type Done, isSafeguard, send, useCell } from "../api";
import { Button, Notice, ReasonDialog, toastRefusal } from "../kit";

interface Question {
  rule: string;
  allow: (reason: string) => Promise<void>;
  keep: () => void;
}

const asked = new Cell<Question | null>(null);

/** Sends a command. If only a rule that this person may set aside refuses it, asks them for their reason. */
export async function sendOrAsk<C extends Command>(command: C): Promise<Done<C>> {
  try {
    return await send(command);
  } catch (refusal) {
    if (isSafeguard(asRefusal(refusal))) throw refusal;
    await send({ ...command, override: "Would it be allowed?" }, { preview: true }).catch(() =>
      Promise.reject(refusal),
    );
    return new Promise((resolve, reject) =>
      asked.set({
        rule: (refusal as Error).message,
        allow: (override) => send<C>({ ...command, override }).then(resolve),
        keep: () => reject(refusal),
      }),
    );
  }
}

/** Each screen that calls `sendOrAsk` shows this once. */
export function SetAside() {
  const question = useCell(asked);
  if (!question) return null;
  return (
    <ReasonDialog
      title="The rules do not allow this"
      submit="Set the rule aside"
      danger
      onSubmit={question.allow}
      onClose={() => {
        question.keep();
        asked.set(null);
      }}
    >
      <Notice tone="warn">{question.rule}</Notice>
      <p>The floor may allow it anyway. The audit lists that among the corrections.</p>
    </ReasonDialog>
  );
}

interface DoProps extends Omit<ComponentProps<typeof Button>, "onClick" | "command"> {
  command: Command;
  onDone?: () => void;
  /** Shows a refusal. By default it is a toast, which a dialog would cover. */
  onRefused?: (refusal: Error) => void;
}

/** A button that sends one command. */
export function Do({ command, onDone, onRefused = toastRefusal, ...button }: DoProps) {
  const [busy, setBusy] = useState(false);
  async function click({ detail: clicks }: MouseEvent) {
    // By a double click's second half, this button may already stand for the next command.
    if (busy || clicks > 1) return;
    setBusy(true);
    await sendOrAsk(command).then(onDone, onRefused);
    setBusy(false);
  }
  return <Button {...button} aria-busy={busy} onClick={click} />;
}
