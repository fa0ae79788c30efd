import { useEffect, useRef } from "react";

import { Cell, useCell } from "../api";
import { Button } from "./Button";
import { Notice, type Tone } from "./surfaces";

interface Toast {
  id: number;
  text: string;
  tone: Tone;
  action?: { label: string; onClick: () => void };
}

const MOST_SHOWN = 3;
const toasts = new Cell<Toast[]>([]);
let lastId = 0;

const dismiss = (id: number) => toasts.set(toasts.get().filter((toast) => toast.id !== id));

/** A sentence that shows for a few seconds; longer if it is bad news or offers something, such as Undo. */
export function toast(text: string, { tone = "good", action }: Partial<Pick<Toast, "tone" | "action">> = {}) {
  const id = ++lastId;
  toasts.set([...toasts.get(), { id, text, tone, action }].slice(-MOST_SHOWN));
  setTimeout(() => dismiss(id), action || tone === "bad" ? 8000 : 4000);
}

/** For a button outside any form: `send(command).catch(toastRefusal)`. */
export const toastRefusal = (refusal: { message: string }) => toast(refusal.message, { tone: "bad" });

export function Toasts() {
  const shown = useCell(toasts);
  const layer = useRef<HTMLDivElement>(null);
  // Shown afresh, a popover comes over any dialog that has opened since. An older browser shows it under one.
  useEffect(() => {
    layer.current?.togglePopover?.(false);
    layer.current?.togglePopover?.(shown.length > 0);
  }, [shown]);
  return (
    <div ref={layer} className="toasts" popover="manual" aria-live="polite">
      {shown.map(({ id, text, tone, action }) => (
        <Notice
          key={id}
          tone={tone}
          action={
            action && (
              <Button
                size="small"
                onClick={() => {
                  dismiss(id);
                  action.onClick();
                }}
              >
                {action.label}
              </Button>
            )
          }
        >
          {text}
        </Notice>
      ))}
    </div>
  );
}
