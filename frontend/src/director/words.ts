import type { Schema } from "../api";
import { chips, money, ordinal, type Tone } from "../kit";

type Board = Schema<"TournamentBoard">;

export const PHASES: Record<Board["phase"], { label: string; tone: Tone }> = {
  registering: { label: "Registering", tone: "info" },
  running: { label: "Under way", tone: "good" },
  bagged: { label: "Bagged", tone: "warn" },
  finished: { label: "Finished", tone: "neutral" },
  cancelled: { label: "Cancelled", tone: "bad" },
};

export const phaseLabel = ({ phase, stage }: Board) =>
  phase === "registering" && stage === "day_two" ? "Seats drawn" : PHASES[phase].label;

/** Of a shootout. */
export const roundName = ({ stage, phase }: Board) =>
  stage === "championship" ? "Championship" : stage === "first_round" && phase === "running" ? "First round" : null;

export const ITEMS: Record<Schema<"SaleShown">["item"], string> = {
  entry: "Entry",
  rebuy: "Rebuy",
  add_on: "Add-on",
  bonus: "Bonus chips",
  wild_card: "Championship seat",
};

export const isOver = ({ phase }: Board) => phase === "finished" || phase === "cancelled";

export const placeInWords = ({ place, tied }: { place: number | null; tied: number }) =>
  place === null ? "" : `${tied > 1 ? "Tied " : ""}${ordinal(place)}`;

export const places = ({ place, last_place }: Schema<"PrizeLine">) =>
  place === last_place ? ordinal(place) : `${ordinal(place)}–${ordinal(last_place)}`;

export const prizeInWords = ({
  prize_cents,
  non_cash,
  won_seat,
}: {
  prize_cents: number;
  non_cash: string[];
  won_seat?: boolean;
}) =>
  [...(prize_cents ? [won_seat ? `Seat, ${money(prize_cents)}` : money(prize_cents)] : []), ...non_cash].join(" + ");

/** Where an entry is: a seat, the line, a bag or the rail. */
export function whereabouts(row: Schema<"EntryStanding">): string {
  if (row.status === "withdrawn") return "Withdrawn";
  if (row.won_seat && row.place === 1) return "Won a seat";
  if (row.place !== null) return row.status === "out" ? `Out, ${placeInWords(row).toLowerCase()}` : placeInWords(row);
  if (row.table_name) return `${row.table_name}, seat ${row.seat}`;
  if (row.seat_to_come) return "Seat to be drawn";
  return row.in_line ? `Waiting, ${ordinal(row.in_line)} in line` : "Bagged";
}

/** A count that is five times the record, or a fifth of it, may have a digit too many or too few. */
export const doubtAbout = (count: number | null | undefined, stack: number) =>
  !!count && (count >= stack * 5 || count * 5 <= stack) && `The record says ${chips(stack)}. Check the digits.`;
