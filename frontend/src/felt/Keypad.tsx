import { useRef, type ReactNode } from "react";

import { decimalMark } from "../kit";
import { language } from "../language/catalog";
import { Key } from "./Key";
import { afterKey, grouped } from "./typedAmount";
import { useKeys } from "./useKeys";

const DIGITS = ["7", "8", "9", "4", "5", "6", "1", "2", "3", "0", "00"];

interface Props {
  typed: string;
  onTyped: (typed: string) => void;
  cents: boolean;
  /** Shown while nothing is typed. */
  hint: string;
  /** A row of keys between the figure and the digits. */
  children?: ReactNode;
}

export function Keypad({ typed, onTyped, cents, hint, children }: Props) {
  const keys = [...DIGITS, cents ? "." : "000"];
  const pad = useRef<HTMLDivElement>(null);
  const press = (key: string) => {
    onTyped(afterKey(typed, key));
  };
  useKeys(pad, (typedKey) => {
    // A mark between thousands is passed over, so that "1.500" is 1500 in German as "1,500" is in English.
    const key = typedKey === decimalMark ? "." : typedKey === "." && language !== "fr" ? "" : typedKey;
    if (key !== "Backspace" && !keys.includes(key)) return false;
    // The next Enter should send the amount, not press whatever was tapped last.
    if (document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
    press(key);
    return true;
  });
  return (
    <div ref={pad} className="amount-keys" role="group" aria-label="Keypad">
      <div className="amount-figure">
        <output aria-label="Amount" className={typed ? "" : "hint"}>
          {typed ? grouped(typed) : hint}
        </output>
        <Key aria-label="Clear the amount" disabled={!typed} onClick={() => onTyped("")}>
          Clear
        </Key>
      </div>
      {children}
      {keys.map((key) => (
        <Key key={key} className="digit" onClick={() => press(key)}>
          {key === "." ? decimalMark : key}
        </Key>
      ))}
    </div>
  );
}
