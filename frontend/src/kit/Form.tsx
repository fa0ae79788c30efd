import { type FormEvent, type ReactNode, useLayoutEffect, useRef, useState } from "react";

import { inEnglish } from "../language/catalog";
import { Button } from "./Button";
import { RefusedField } from "./fields";
import { ErrorNotice } from "./surfaces";

export interface FormProps {
  /** The words on the button. */
  submit: string;
  /** If this rejects, as `send` does on a refusal, the sentence is shown and what was typed stays. */
  onSubmit: () => unknown;
  danger?: boolean;
  disabled?: boolean;
  /** For a long form: its buttons and its refusal stay in sight. */
  sticky?: boolean;
  /** Buttons for a thumb. */
  large?: boolean;
  /** More buttons, before the one that submits. */
  actions?: ReactNode;
  children?: ReactNode;
}

const plain = (name: string) =>
  name
    .replace(/^.*\.|_(cents|ms)$/g, "")
    .replace(/[^a-z0-9]/gi, "")
    .toLowerCase();

function namesOf({ name, labels }: HTMLInputElement): string[] {
  const label = labels?.[0]?.textContent ?? "";
  return [name, label, ...inEnglish(label)];
}

/** The one control whose `name` or label is the field that a refusal names. */
function controlRefused(form: HTMLFormElement, refusal: Error & { values?: Record<string, unknown> }) {
  const field = refusal.values?.field;
  if (typeof field !== "string" || !plain(field)) return undefined;
  const named = [...form.querySelectorAll<HTMLInputElement>(".field .input")].filter((control) =>
    namesOf(control).some((name) => plain(name) === plain(field)),
  );
  return named.length === 1 && named[0]!.checkVisibility?.() !== false ? named[0] : undefined;
}

export function Form({ submit, onSubmit, danger, disabled, sticky, large, actions, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  // State lags a render behind, and a double click can fall within one.
  const underWay = useRef(false);

  const form = useRef<HTMLFormElement>(null);
  const [beside, setBeside] = useState<string>();
  // After drawing, since a form may turn to another tab to show the field.
  useLayoutEffect(() => {
    const control = error ? controlRefused(form.current!, error) : undefined;
    control?.focus();
    setBeside(control?.id);
  }, [error]);

  async function submitted(event: FormEvent) {
    event.preventDefault();
    event.stopPropagation();
    if (underWay.current) return;
    underWay.current = true;
    setBusy(true);
    setError(null);
    try {
      await onSubmit();
    } catch (refusal) {
      setError(refusal as Error);
    } finally {
      underWay.current = false;
      setBusy(false);
    }
  }

  return (
    <form ref={form} className="stack" onSubmit={submitted} onChange={() => setError(null)}>
      <RefusedField value={error && beside ? { id: beside, message: error.message } : null}>{children}</RefusedField>
      <div className={`stack ${sticky ? "save-bar" : ""}`}>
        <ErrorNotice error={beside ? null : error} />
        <div className="row end form-actions">
          {actions}
          <Button
            type="submit"
            size={large ? "large" : "medium"}
            variant={danger ? "danger" : "primary"}
            busy={busy}
            disabled={disabled}
          >
            {submit}
          </Button>
        </div>
      </div>
    </form>
  );
}
