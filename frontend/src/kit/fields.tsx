import { type ComponentProps, createContext, type ReactNode, use, useEffect, useId, useRef, useState } from "react";

import { chips, decimal, plainMoney, typedCents, typedDecimal, typedWhole } from "./format";

interface Labelled {
  label: string;
  hint?: ReactNode;
  error?: string | null;
  /** Keeps the label for screen readers alone, as in a table's cell. */
  hideLabel?: boolean;
}

interface Control {
  id: string;
  className: string;
  "aria-describedby"?: string;
  "aria-invalid"?: boolean;
}

type Native<Tag extends "input" | "select" | "textarea"> = Omit<ComponentProps<Tag>, "value" | "onChange">;
type Holds<Value> = { value: Value; onChange: (value: Value) => void };

/** The control that its form's refusal is about. */
export const RefusedField = createContext<{ id: string; message: string } | null>(null);

/** A label, a hint and an error around any control: spread what it hands you onto the control. */
export function Field({
  label,
  hint,
  error: given,
  hideLabel,
  children,
}: Labelled & { children: (control: Control) => ReactNode }) {
  const id = useId();
  const refused = use(RefusedField);
  const error = given || (refused?.id === id && refused.message);
  const note = error || hint;
  return (
    <div className="field">
      <label htmlFor={id} className={hideLabel ? "sr-only" : undefined}>
        {label}
      </label>
      {children({
        id,
        className: "input",
        "aria-describedby": note ? `${id}-note` : undefined,
        "aria-invalid": !!error,
      })}
      {note && (
        <div
          id={`${id}-note`}
          className={error ? "field-error" : "field-hint"}
          role={error && !given ? "alert" : undefined}
        >
          {note}
        </div>
      )}
    </div>
  );
}

type TextProps = Labelled & Holds<string> & Native<"input">;

export function TextInput(props: TextProps) {
  return props.type === "number" ? <NumberInput {...props} /> : <PlainInput {...props} />;
}

/** Holds "1.5", or "" while it is empty or unreadable. A browser's own field would take "1,5" for 15. */
function NumberInput({ value, onChange, min, max, step = 1, error, ...rest }: TextProps) {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const text = typed ?? (value === "" ? "" : decimal(Number(value), 10));
  const advice = text.trim() ? adviceOn(typedDecimal(text), Number(min), Number(max), Number(step)) : "";
  useEffect(() => input.current?.setCustomValidity(advice), [advice]);
  return (
    <PlainInput
      inputMode={Number(min) >= 0 ? "decimal" : "text"}
      {...rest}
      ref={input}
      type="text"
      value={text}
      error={error}
      onChange={(text) => {
        setTyped(text);
        onChange(String(typedDecimal(text) ?? ""));
      }}
      onBlur={(event) => {
        if (!advice) setTyped(null);
        rest.onBlur?.(event);
      }}
    />
  );
}

function adviceOn(number: number | null, least: number, most: number, step: number): string {
  if (number === null) return `Type a number, like ${decimal(1.5)}.`;
  if (number < least) return `At least ${decimal(least)}`;
  if (number > most) return `At most ${decimal(most)}`;
  const steps = (number - (least || 0)) / step;
  return Math.abs(steps - Math.round(steps)) > 1e-6 ? `Type a number in steps of ${decimal(step, 10)}.` : "";
}

function PlainInput({ label, hint, error, hideLabel, onChange, ...rest }: TextProps) {
  return (
    <Field {...{ label, hint, error, hideLabel }}>
      {(control) => (
        <input autoComplete="off" {...control} {...rest} onChange={(event) => onChange(event.target.value)} />
      )}
    </Field>
  );
}

export function TextArea({
  label,
  hint,
  error,
  hideLabel,
  onChange,
  ...rest
}: Labelled & Holds<string> & Native<"textarea">) {
  return (
    <Field {...{ label, hint, error, hideLabel }}>
      {(control) => <textarea rows={3} {...control} {...rest} onChange={(event) => onChange(event.target.value)} />}
    </Field>
  );
}

const UNITS = {
  cents: { show: plainMoney, read: typedCents, inputMode: "decimal", advice: "Type an amount like 1460 or 378.14." },
  chips: { show: chips, read: typedWhole, inputMode: "numeric", advice: "Type a whole number, like 1500." },
} as const;

/** Money held as cents, or chips and any other whole number. Null while it is empty or unreadable. */
export function AmountInput({
  unit,
  value,
  onChange,
  error,
  ...rest
}: Labelled & Holds<number | null> & { unit: keyof typeof UNITS } & Omit<Native<"input">, "ref">) {
  const { show, read, inputMode, advice } = UNITS[unit];
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<{ text: string; done: boolean } | null>(null);
  // While a person types, their text stands even if the owner of the value turns "nothing" into 0.
  const stands = typed && (read(typed.text) === value || (read(typed.text) === null && (!value || !typed.done)));
  const text = stands ? typed.text : value === null ? "" : show(value);
  const unreadable = text.trim() !== "" && read(text) === null;
  useEffect(() => input.current?.setCustomValidity(unreadable ? advice : ""), [unreadable, advice]);
  return (
    <TextInput
      {...rest}
      ref={input}
      inputMode={inputMode}
      value={text}
      error={unreadable && typed?.done ? advice : error}
      onChange={(text) => {
        setTyped({ text, done: false });
        onChange(read(text));
      }}
      onBlur={(event) => {
        setTyped(unreadable ? { text, done: true } : null);
        rest.onBlur?.(event);
      }}
    />
  );
}

export interface Option<Value> {
  value: Value;
  label: string;
  disabled?: boolean;
}

export function Select<Value extends string | number>({
  label,
  hint,
  error,
  hideLabel,
  value,
  onChange,
  options,
  placeholder = "Choose…",
  ...rest
}: Labelled & {
  value: Value | null;
  onChange: (value: Value) => void;
  options: readonly Option<Value>[];
  /** Shown until one of the options is chosen. */
  placeholder?: string;
} & Native<"select">) {
  const chosen = options.some((option) => option.value === value);
  const choose = (text: string) => {
    const option = options.find((option) => String(option.value) === text);
    if (option) onChange(option.value);
  };
  return (
    <Field {...{ label, hint, error, hideLabel }}>
      {(control) => (
        <select
          {...control}
          {...rest}
          value={chosen ? String(value) : ""}
          onChange={(event) => choose(event.target.value)}
        >
          {!chosen && <option value="">{placeholder}</option>}
          {options.map((option) => (
            <option key={option.value} value={option.value} disabled={option.disabled}>
              {option.label}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

export function Checkbox({
  label,
  hint,
  onChange,
  ...rest
}: { label: ReactNode; hint?: ReactNode; checked: boolean; onChange: (checked: boolean) => void } & Native<"input">) {
  return (
    <label className="checkbox">
      <input type="checkbox" {...rest} onChange={(event) => onChange(event.target.checked)} />
      <span>
        {label}
        {hint && <span className="field-hint">{hint}</span>}
      </span>
    </label>
  );
}

export function FileInput({
  accept,
  onChange,
  ...labelled
}: Labelled & { accept?: string; onChange: (file: File) => void }) {
  return (
    <Field {...labelled}>
      {(control) => (
        <input
          {...control}
          type="file"
          accept={accept}
          // Choosing the same file again, once it is mended, must count as a change.
          onClick={(event) => (event.currentTarget.value = "")}
          onChange={(event) => event.target.files?.[0] && onChange(event.target.files[0])}
        />
      )}
    </Field>
  );
}
