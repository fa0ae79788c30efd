import { type FormEvent, type ReactNode, useRef, useState } from "react";

import { Button } from "./Button";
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

export function Form({ submit, onSubmit, danger, disabled, sticky, large, actions, children }: FormProps) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<Error | null>(null);
  // State lags a render behind, and a double click can fall within one.
  const underWay = useRef(false);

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
    <form className="stack" onSubmit={submitted} onChange={() => setError(null)}>
      {children}
      <div className={`stack ${sticky ? "save-bar" : ""}`}>
        <ErrorNotice error={error} />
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
