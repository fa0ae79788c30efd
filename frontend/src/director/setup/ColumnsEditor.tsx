import { useEffect, useRef, useState } from "react";

import { AmountInput, Button, inALine, TextInput, typedDecimal } from "../../kit";
import { language } from "../../language/catalog";
import { numbersIn } from "../../language/numbers";
import "../director.css";

/** A payout table or a points chart has one of these for each size of field. */
interface FieldColumn {
  upTo: number;
  places: number[];
}

interface ColumnsEditorProps {
  placesLabel: string;
  columns: FieldColumn[];
  onChange: (columns: FieldColumn[]) => void;
  /** What is wrong with a column's figures, if anything. */
  problem?: (places: number[]) => string | null;
}

export function ColumnsEditor({ placesLabel, columns, onChange, problem }: ColumnsEditorProps) {
  const change = (index: number, part: Partial<FieldColumn>) =>
    onChange(columns.with(index, { ...columns[index]!, ...part }));
  const last = columns.at(-1);
  return (
    <div className="stack tight">
      <div className="field-column heads" aria-hidden="true">
        <span>Up to players</span>
        <span>{placesLabel}</span>
      </div>
      {columns.map((column, index) => (
        <div key={index} className="field-column">
          <AmountInput
            unit="chips"
            label={`Up to players, row ${index + 1}`}
            hideLabel
            required
            value={column.upTo || null}
            onChange={(upTo) => change(index, { upTo: upTo ?? 0 })}
          />
          <NumbersInput
            label={`${placesLabel}, row ${index + 1}`}
            hideLabel
            error={problem?.(column.places)}
            value={column.places}
            onChange={(places) => change(index, { places })}
          />
          <Button
            variant="quiet"
            icon="trash"
            aria-label={`Remove row ${index + 1}`}
            onClick={() => onChange(columns.toSpliced(index, 1))}
          />
        </div>
      ))}
      <div className="row">
        <Button
          size="small"
          icon="plus"
          onClick={() => onChange([...columns, { upTo: (last?.upTo ?? 0) + 10, places: last?.places ?? [100] }])}
        >
          Add a field size
        </Button>
        <span className="muted small">The last row also serves larger fields.</span>
      </div>
    </div>
  );
}

function typedNumbers(text: string): number[] | null {
  const line = text.replaceAll("%", " ");
  const parts = language === "en" ? line.split(/[\s,;]+/).filter(Boolean) : numbersIn(line, language);
  // A part such as "000" is what is left of "1,000".
  const numbers = parts.map((part) => (/^(0\d|-)/.test(part) ? null : typedDecimal(part)));
  return numbers.length && numbers.every((number) => number !== null) ? numbers : null;
}

interface NumbersInputProps {
  label: string;
  hideLabel?: boolean;
  hint?: string;
  error?: string | null;
  value: number[];
  onChange: (value: number[]) => void;
}

const ADVICE = "Type numbers with commas between them, like 1000, 500, 250.";

export function NumbersInput({ value, onChange, error, ...labelled }: NumbersInputProps) {
  const input = useRef<HTMLInputElement>(null);
  const [typed, setTyped] = useState<string | null>(null);
  const unreadable = typed !== null && !typedNumbers(typed);
  useEffect(() => input.current?.setCustomValidity(unreadable ? ADVICE : ""), [unreadable]);
  return (
    <TextInput
      {...labelled}
      ref={input}
      error={unreadable ? ADVICE : error}
      value={typed ?? inALine(value)}
      onChange={(text) => {
        setTyped(text);
        const numbers = typedNumbers(text);
        if (numbers) onChange(numbers);
      }}
      onBlur={() => unreadable || setTyped(null)}
    />
  );
}
