import type { Schema } from "../api";
import { chips, money, weekday } from "../kit";

type Event = Schema<"ScheduledEvent">;

export const isOn = (event: Event) => !event.skipped && event.phase !== "cancelled";

export const termsInWords = ({ entry_cents, guarantee_cents, starting_stack }: Event) =>
  [
    entry_cents > 0 ? `${money(entry_cents)} to enter` : "Free to enter",
    guarantee_cents > 0 && `${money(guarantee_cents)} guaranteed`,
    `${chips(starting_stack)} chips`,
  ]
    .filter(Boolean)
    .join(" · ");

export function whenInWords({ first_day, at, weekdays = [], every_weeks = 1 }: Schema<"Recurrence">): string {
  const days = weekdays.map(weekday).join(", ");
  if (!days) return `Once, on ${first_day} at ${at}`;
  return every_weeks === 1 ? `Every ${days} at ${at}` : `Every ${chips(every_weeks)} weeks, on ${days} at ${at}`;
}
