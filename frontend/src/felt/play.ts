import type { Schema } from "../api";

export const isOver = (hand: Schema<"FeltHand">) => hand.phase === "settled" || hand.phase === "void";
export const holdsCards = (seat: Schema<"FeltSeat">) => seat.status === "live" || seat.status === "all_in";
export const isStud = (stakes: Schema<"Stakes">) => ["stud", "stud_hi_lo", "razz"].includes(stakes.game);
export const hasBoard = (stakes: Schema<"Stakes">) => ["holdem", "omaha", "omaha_hi_lo"].includes(stakes.game);
