/** A hand's actions as a list: in words, and with one of them changed. */
import type { Schema } from "../api";
import { locale } from "../kit";
import type { Spell } from "./words";

export type Action = Schema<"HandAction">;

export const MOVES: Record<Action["move"], string> = {
  fold: "Fold",
  check: "Check",
  call: "Call",
  raise: "Raise",
  all_in: "All-in",
  bring_in: "Bring-in",
  dead: "Dead hand",
};

function sentence(move: Action["move"], seats: number[], to: string): string {
  const [seat] = seats;
  const all = new Intl.ListFormat(locale).format(seats.map(String));
  const many = seats.length > 1;
  switch (move) {
    case "fold":
      return many ? `Seats ${all} fold.` : `Seat ${seat} folds.`;
    case "check":
      return many ? `Seats ${all} check.` : `Seat ${seat} checks.`;
    case "call":
      return many ? `Seats ${all} call.` : `Seat ${seat} calls.`;
    case "all_in":
      return many ? `Seats ${all} are all-in.` : `Seat ${seat} is all-in.`;
    case "dead":
      return many ? `The hands of seats ${all} are dead.` : `Seat ${seat}'s hand is dead.`;
    case "bring_in":
      return `Seat ${seat} brings it in.`;
    case "raise":
      return `Seat ${seat} makes it ${to}.`;
  }
}

/** "Seats 6 and 7 fold. Seat 8 makes it 800." */
export function inBrief(actions: readonly Action[], spell: Spell): string {
  const runs: { first: Action; seats: number[] }[] = [];
  for (const action of actions) {
    const last = runs.at(-1);
    if (last?.first.move === action.move && action.move !== "raise") last.seats.push(action.seat);
    else runs.push({ first: action, seats: [action.seat] });
  }
  return runs.map(({ first, seats }) => sentence(first.move, seats, spell(first.to ?? 0))).join(" ");
}

/** It was another seat's. That seat's nearest action on the street, if it has one, was this seat's. */
export function withSeat(actions: readonly Action[], at: number, seat: number): Action[] {
  const was = actions[at]!;
  const [nearest] = actions
    .flatMap((it, place) => (it.seat === seat && it.street === was.street ? [place] : []))
    .sort((one, other) => Math.abs(one - at) - Math.abs(other - at));
  return actions.map((it, place) =>
    place === at ? { ...it, seat } : place === nearest ? { ...it, seat: was.seat } : it,
  );
}

/** Those of `wanted` that a hand played again had no turn for. */
export function leftOut(wanted: readonly Action[], played: readonly Action[]): Action[] {
  const unmatched = [...played];
  return wanted.filter(({ street, seat }) => {
    const at = unmatched.findIndex((it) => it.street === street && it.seat === seat);
    if (at >= 0) unmatched.splice(at, 1);
    return at < 0;
  });
}
