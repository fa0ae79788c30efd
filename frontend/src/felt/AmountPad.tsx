import { useRef, useState } from "react";

import { Key } from "./Key";
import { Keypad } from "./Keypad";
import { amountOf } from "./typedAmount";
import { useKeys } from "./useKeys";

interface Props {
  /** The words on the key that sends the amount. */
  label: string;
  cents?: boolean;
  hint?: string;
  onEnter: (amount: number) => void;
}

/** Asks for one amount, in chips or cents, with no system keyboard. */
export function AmountPad({ label, cents = false, hint = "Amount", onEnter }: Props) {
  const [typed, setTyped] = useState("");
  const pad = useRef<HTMLDivElement>(null);
  const amount = amountOf(typed, cents);
  function enter() {
    if (amount === null) return;
    setTyped("");
    onEnter(amount);
  }
  useKeys(pad, (key) => {
    if (key === "Enter") enter();
    return key === "Enter";
  });
  return (
    <div ref={pad} className="amount-pad">
      <Keypad typed={typed} onTyped={setTyped} cents={cents} hint={hint} />
      <Key variant="primary" disabled={amount === null} onClick={enter}>
        {label}
      </Key>
    </div>
  );
}
