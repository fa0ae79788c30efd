import { useState } from "react";

import type { Schema } from "../api";
import { date, Select, TextInput } from "../kit";
import { fromRoomClock, useAnswer, useFilter } from "./asking";

const DAY_MS = 86_400_000;
const MINUTE_MS = 60_000;
const MOST_SUBJECTS = 50;

/** The chosen days or minutes, the last one included, and the two fields that choose them. */
export function usePeriod(by: "day" | "minute" = "day") {
  const [from, setFrom] = useFilter("from");
  const [to, setTo] = useFilter("to");
  const fit = (typed: string, time: string) =>
    by === "day" ? typed.slice(0, 10) : typed.length === 10 ? `${typed}T${time}` : typed;
  const [first, last] = [fit(from, "00:00"), fit(to, "23:59")];
  const type = by === "day" ? "date" : "datetime-local";
  return {
    period: { from_ms: fromRoomClock(first), until_ms: fromRoomClock(last, by === "day" ? DAY_MS : MINUTE_MS) },
    fields: (
      <>
        <TextInput label={by === "day" ? "First day" : "From"} type={type} value={first} onChange={setFrom} />
        <TextInput label={by === "day" ? "Last day" : "Until"} type={type} value={last} onChange={setTo} />
      </>
    ),
  };
}

export type SubjectKind = "tournament" | "table" | "jackpot" | "player";

interface SubjectProps {
  kind: SubjectKind;
  label: string;
  /** A stream's name, or "" for none. */
  value: string;
  onChange: (stream: string) => void;
  /** The words for choosing none. Without them, one must be chosen. */
  any?: string;
}

export function SubjectSelect({ kind, label, value, onChange, any }: SubjectProps) {
  const [text, setText] = useState("");
  const found = useAnswer<Schema<"Subject">[]>("subjects", { kind, text, chosen: value || null });
  const [kept, setKept] = useState(found.data ?? []);
  if (found.data && found.data !== kept) setKept(found.data);
  const options = kept.map(({ stream, name, began_ms }) => ({
    value: stream,
    label: kind === "player" ? name : `${name}, ${date(began_ms)}`,
  }));
  return (
    <div className="stack tight">
      <Select
        label={label}
        value={value}
        onChange={onChange}
        options={any ? [{ value: "", label: any }, ...options] : options}
        placeholder={found.data?.length === 0 ? `No ${kind} found` : "Choose…"}
        error={found.error?.message}
      />
      {(text || kept.length >= MOST_SUBJECTS) && (
        <TextInput
          label={`Narrow the list of ${kind}s`}
          hideLabel
          type="search"
          placeholder="Type a name to narrow the list"
          maxLength={100}
          value={text}
          onChange={setText}
        />
      )}
    </div>
  );
}
