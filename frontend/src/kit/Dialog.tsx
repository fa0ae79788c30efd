import { type ReactNode, useEffect, useId, useRef, useState } from "react";
import { createPortal } from "react-dom";

import { Button } from "./Button";
import { TextInput } from "./fields";
import { Form, type FormProps } from "./Form";

interface DialogProps {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children?: ReactNode;
}

/** Open for as long as it is rendered. Its first field has the focus. */
export function Dialog({ title, onClose, wide, children }: DialogProps) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useEffect(() => {
    const element = dialog.current!;
    const opener = document.activeElement as HTMLElement | null;
    element.showModal();
    element.querySelector<HTMLElement>(".input:not(:disabled, [readonly])")?.focus();
    return () => {
      element.close();
      opener?.focus();
    };
  }, []);
  return createPortal(
    <dialog
      ref={dialog}
      className={`dialog ${wide ? "wide" : ""}`}
      aria-labelledby={id}
      onCancel={(event) => {
        // A file picker's cancel bubbles here too, and so does that of a dialog within this one.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
    >
      <div className="stack">
        <div className="dialog-head">
          <h2 id={id}>{title}</h2>
          <Button variant="quiet" icon="close" aria-label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>,
    document.getElementById("root")!,
  );
}

/** A form that closes once `onSubmit` has succeeded. With only a sentence in it, it asks for confirmation. */
export function FormDialog({
  title,
  onClose,
  wide,
  onSubmit,
  actions,
  mayClose,
  ...form
}: DialogProps & FormProps & { /** Asked before it is closed unsaved. */ mayClose?: () => boolean }) {
  const cancel = () => {
    if (mayClose?.() !== false) onClose();
  };
  return (
    <Dialog {...{ title, wide }} onClose={cancel}>
      <Form
        {...form}
        onSubmit={async () => {
          await onSubmit();
          onClose();
        }}
        actions={
          <>
            {actions}
            <Button variant="quiet" size={form.large ? "large" : "medium"} onClick={cancel}>
              Cancel
            </Button>
          </>
        }
      />
    </Dialog>
  );
}

type ReasonProps = DialogProps &
  Omit<FormProps, "onSubmit"> & {
    onSubmit: (reason: string) => unknown;
    /** Usual reasons, each a tap away. */
    reasons?: string[];
  };

/** Confirms something that goes on the record with a reason. */
export function ReasonDialog({ onSubmit, reasons, children, disabled, ...dialog }: ReasonProps) {
  const [reason, setReason] = useState("");
  return (
    <FormDialog {...dialog} disabled={disabled || !reason.trim()} onSubmit={() => onSubmit(reason.trim())}>
      {children}
      <ReasonField reasons={reasons} value={reason} onChange={setReason} />
    </FormDialog>
  );
}

interface ReasonFieldProps {
  reasons?: string[];
  value: string;
  onChange: (reason: string) => void;
}

export function ReasonField({ reasons = [], value, onChange }: ReasonFieldProps) {
  return (
    <>
      <TextInput label="Reason" hint="It stays on the record." maxLength={1000} value={value} onChange={onChange} />
      {reasons.length > 0 && (
        <div className="row">
          {reasons.map((usual) => (
            <Button key={usual} size="small" aria-pressed={usual === value} onClick={() => onChange(usual)}>
              {usual}
            </Button>
          ))}
        </div>
      )}
    </>
  );
}
