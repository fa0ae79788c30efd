import type { Schema } from "../api";
import { money } from "../kit";

export type CashTable = Schema<"CashTableView">;
export type CashGame = Schema<"CashGameView">;
export type Sitter = Schema<"CashSitterView">;
export type SitterProps = { table: CashTable; sitter: Sitter; onClose: () => void };

const HOUR_MS = 3_600_000;

export const RECEIPT_KINDS: Record<string, string> = { buy_in: "Buy-in", cash_out: "Cash-out", pick_up: "Picked up" };

/** False in a room that records seats and time alone. */
export const asksAmounts = ({ rules }: Pick<CashTable, "rules">) => rules.chips_from !== "unrecorded";

export const usesDrawer = ({ rules }: Pick<CashTable, "rules">) => (rules.chips_from ?? "drawer") === "drawer";

export const expectsTips = ({ rules }: Pick<CashTable, "rules">) =>
  !!(rules.tip_keys_cents?.length || rules.hourly_allowance_cents);

export const range = (least: number, most: number | null | undefined) =>
  most == null ? `${money(least)} or more` : least === most ? money(least) : `${money(least)} to ${money(most)}`;

export const signed = (cents: number) => (cents > 0 ? `+${money(cents)}` : money(cents));

export const variance = (cents: number) =>
  cents ? `${money(Math.abs(cents))} ${cents > 0 ? "over" : "short"}` : "In balance";

export function hoursAndMinutes(ms: number): string {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, "0")} min`;
}

export const playedMs = (session: Schema<"PlaySession">, now: number) =>
  (session.played_ms ?? 0) + (session.clock_ms == null ? 0 : Math.max(0, now - session.clock_ms));

export const compsCents = (session: Schema<"PlaySession">, now: number) =>
  session.clock_ms == null
    ? (session.comps_cents ?? 0)
    : Math.floor(playedMs(session, now) / HOUR_MS) * session.comp_rate_cents;

type Stakes = Pick<CashTable, "rules" | "spread">;

export const terms = (game: Stakes) =>
  `Buy-in ${range(game.spread.minimum_buy_in_cents ?? 0, game.spread.maximum_buy_in_cents)} · ${rake(game)}`;

function rake({ rules, spread }: Stakes): string {
  if (spread.time_charge_cents) return `${money(spread.time_charge_cents)} every ${rules.time_period_minutes} min`;
  if (!rules.rake_basis_points) return "No rake";
  if (rules.short_handed_caps?.length && rules.rake_cap_cents)
    return `Rake ${rules.rake_basis_points / 100}% up to ${money(rules.rake_cap_cents)}, with short-handed caps`;
  return `Rake ${rules.rake_basis_points / 100}%${rules.rake_cap_cents ? ` up to ${money(rules.rake_cap_cents)}` : ""}`;
}

export const holdsKill = ({ kill }: Sitter) => !!kill.due || kill.owed_at != null;

export const sittersAt = (table: CashTable) =>
  table.seats.flatMap(({ seat, sitter }) => (sitter ? [{ ...sitter, seat }] : []));

/** The buttons that a dealer would put in front of this player. */
export function markers({ dues, kill, must_rebuy, playing_over }: Sitter): string[] {
  const owed = dues.big && dues.small ? "Owes both" : dues.big ? "Owes big" : "Owes small";
  return [
    kill.due && "Kill",
    kill.owed_at != null && "Owes kill",
    kill.leg_up && "Leg up",
    dues.coming_in === "behind_button" ? "Dealt off" : (dues.big || dues.small) && owed,
    must_rebuy && "Needs chips",
    playing_over && "Playing over",
  ].filter((marker) => typeof marker === "string");
}

/** What this player will put up in the next hand, beyond an ordinary blind. */
export function nextHand({ posts, dealt_in, away_since_ms, must_rebuy }: Sitter): string | null {
  if (!dealt_in) return away_since_ms != null || must_rebuy ? null : "waits";
  if (!posts) return null;
  const parts = [
    posts.live_cents && `${money(posts.live_cents)} live`,
    posts.dead_cents && `${money(posts.dead_cents)} dead`,
  ];
  const amounts = parts.filter(Boolean).join(" + ");
  if (posts.kind === "straddle") return `straddles ${money(posts.live_cents)}`;
  if (posts.kind === "kill") return `posts the kill, ${money(posts.live_cents)}`;
  if (posts.kind === "post") return `posts ${amounts}`;
  return posts.dead_cents ? `buys the button, ${amounts}` : null;
}

export const mixLine = ({ playing, hands_left }: Schema<"CashMixView">) =>
  playing
    ? `Next ${hands_left > 1 ? `${hands_left} hands` : "hand"}: ${playing}`
    : "The next game has yet to be chosen";

export const seatsToChangeTo = (table: CashTable, player: string) =>
  table.seats.filter(({ sitter, reserved }) =>
    sitter ? sitter.player !== player && sitter.gives_way : !reserved || reserved.player === player,
  );
