import { useId } from "react";

import type { Schema } from "../api";
import "./desk.css";

export type Method = Schema<"MethodTotal">["method"];

export const METHODS: Record<Method, string> = {
  cash: "Cash",
  card: "Card",
  cheque: "Cheque",
  transfer: "Transfer",
  voucher: "Voucher",
};

interface MethodSelectProps {
  label?: string;
  value: Method;
  onChange: (method: Method) => void;
}

/** Radio buttons, so that in a dialog the arrows choose and Enter takes the money. */
export function MethodSelect({ label = "Paid by", value, onChange }: MethodSelectProps) {
  const name = useId();
  return (
    <fieldset className="methods">
      <legend>{label}</legend>
      {(Object.keys(METHODS) as Method[]).map((method) => (
        <label key={method}>
          <input
            ref={(input) => void input?.toggleAttribute("autofocus", method === value)}
            type="radio"
            name={name}
            checked={method === value}
            onChange={() => onChange(method)}
          />
          {METHODS[method]}
        </label>
      ))}
    </fieldset>
  );
}
