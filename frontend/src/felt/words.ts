import type { Schema } from "../api";
import { chips, money } from "../kit";
import { isOver, isStud } from "./play";

export type Spell = (amount: number) => string;

export const spellerOf = (unit: Schema<"Felt">["unit"]): Spell => (unit === "cents" ? money : chips);

export const potName = (index: number, pots: number) =>
  index > 0 ? `Side pot${pots > 2 ? ` ${index}` : ""}` : pots > 1 ? "Main pot" : "Pot";

export function stakesInWords(stakes: Schema<"Stakes">): string {
  const spell = spellerOf(stakes.unit);
  const smallBet = stakes.small_bet || stakes.big_blind;
  const sizes =
    stakes.betting === "fixed_limit"
      ? [smallBet, stakes.big_bet || 2 * smallBet]
      : isStud(stakes)
        ? [smallBet]
        : [stakes.small_blind, stakes.big_blind];
  const ante = stakes.ante || stakes.big_blind_ante;
  const bringIn = isStud(stakes) && stakes.bring_in;
  return [sizes.map(spell).join(" / "), ante && `ante ${spell(ante)}`, bringIn && `bring-in ${spell(bringIn)}`]
    .filter(Boolean)
    .join(", ");
}

const LAST_ACTIONS: Record<Schema<"FeltSeat">["last"], string> = {
  "": "",
  fold: "Folded",
  check: "Checked",
  call: "Called",
  bet: "Bet",
  raise: "Raised",
  bring_in: "Bring-in",
  complete: "Completed",
};
const STATUSES: Partial<Record<Schema<"FeltSeat">["status"], string>> = {
  folded: "Folded",
  dead: "Dead hand",
  mucked: "Mucked",
  all_in: "All-in",
};

/** The line under a player's stack. */
export function seatNote(seat: Schema<"FeltSeat">, hand: Schema<"FeltHand"> | null, spell: Spell): string {
  if (seat.won) return `Won ${spell(seat.won)}`;
  if (seat.status === "waiting") return hand && !isOver(hand) ? "Not dealt in" : "";
  if (hand?.to_act === seat.seat) return "To act";
  const drew = seat.drew === null ? "" : seat.drew ? `Drew ${seat.drew}` : "Stood pat";
  return STATUSES[seat.status] ?? (LAST_ACTIONS[seat.last] || drew);
}
