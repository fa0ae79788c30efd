import type { Schema } from "../../api";
import { chips, counted, money } from "../../kit";
import { blinds } from "../levels";

type Setup = Schema<"TournamentSetup">;

const MOST_TIMES = 999;

export const entryCents = (setup: Setup) =>
  (setup.buy_in_cents ?? 0) + (setup.fee_cents ?? 0) + (setup.bounty_cents ?? 0);

export const offerCents = (offer?: Schema<"ChipOffer">) =>
  (offer?.price_cents ?? 0) + (offer?.fee_cents ?? 0) + (offer?.staff_cents ?? 0);

/** The few facts by which a director tells one event from another. */
export function summary(setup: Setup): string {
  const [first] = setup.levels;
  return [
    entryCents(setup) ? money(entryCents(setup)) : "Free",
    setup.bounty_cents && `${money(setup.bounty_cents)} bounties`,
    setup.hospitality_cents && `${money(setup.hospitality_cents)} hospitality a month`,
    `${chips(setup.starting_stack)} chips`,
    setup.on_time_bonus_percent && `${setup.on_time_bonus_percent}% more if on time`,
    first && `${blinds(first)} for ${first.minutes} minutes`,
    setup.rebuy?.limit && counted(setup.rebuy.limit, "rebuy"),
    setup.add_on?.limit && counted(setup.add_on.limit, "add-on"),
    setup.re_entries &&
      (setup.re_entries < MOST_TIMES ? counted(setup.re_entries, "re-entry", "re-entries") : "unlimited re-entries"),
    setup.progressive_percent && "progressive",
    setup.mystery && "mystery",
    setup.satellite && `satellite to ${setup.satellite.target}`,
    setup.championship && "shootout",
  ]
    .filter(Boolean)
    .join(" · ");
}
