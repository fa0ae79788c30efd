import { useEffect, useState } from "react";
import { useSearchParams } from "wouter";

import { asRefusal, queryString, type Refusal, request } from "../api";
import { isoDate, timeWithSeconds } from "../kit";

interface Answered<Data> {
  url: string;
  data?: Data;
  error?: Refusal;
}

/** Asks one of the audit's routes, or a whole path, and again whenever the question or `after` changes. */
export function useAnswer<Data>(
  route: string,
  question: object = {},
  after?: unknown,
): { data?: Data; error?: Refusal } {
  const url = `${route.startsWith("/") ? route : `/api/audit/${route}`}/?${queryString(question)}`;
  const [answered, setAnswered] = useState<Answered<Data>>();
  useEffect(() => {
    let wanted = true;
    // Typing a name or a date passes through questions that nobody meant to ask.
    const pause = setTimeout(() => {
      request<Data>("GET", url).then(
        (data) => wanted && setAnswered({ url, data }),
        (error: unknown) => wanted && setAnswered({ url, error: asRefusal(error) }),
      );
    }, 150);
    return () => {
      wanted = false;
      clearTimeout(pause);
    };
  }, [url, after]);
  return answered?.url === url ? answered : {};
}

/** A filter that lives in the address, so that Back from a replay finds it as it was. */
export function useFilter(name: string): [string, (value: string) => void] {
  const [filters, setFilters] = useSearchParams();
  const change = (value: string) => {
    const changed = new URLSearchParams(location.search);
    changed.delete("before");
    if (value) changed.set(name, value);
    else changed.delete(name);
    setFilters(changed, { replace: name !== "before" });
  };
  return [filters.get(name) ?? "", change];
}

/** What the room's clocks showed at an instant, as a `datetime-local` field holds it. */
export const onRoomClock = (atMs: number) => `${isoDate(atMs)}T${timeWithSeconds(atMs)}`;

/** The instant at which the room's clocks showed this day or time, or null while it is unfinished. */
export function fromRoomClock(typed: string, laterMs = 0): number | null {
  if (!/^20\d\d-/.test(typed)) return null;
  const shown = Date.parse(`${typed}${typed.includes("T") ? "" : "T00:00"}Z`) + laterMs;
  if (Number.isNaN(shown)) return null;
  const corrected = (guess: number) => guess + shown - Date.parse(`${onRoomClock(guess)}Z`);
  // Twice, since the first guess can fall on the other side of a change of the clocks.
  return corrected(corrected(shown));
}

export const replayPath = (table: string, hand: number, version?: number) =>
  `/replay/${table}/${hand}${version ? `?at=${version}` : ""}`;
