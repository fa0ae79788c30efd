import type { Schema } from "../api";
import { type Column, dateTime, money, time } from "../kit";
import { compsCents, hoursAndMinutes, playedMs } from "./words";

export const sessionColumns = (now: number): Column<{ session: Schema<"PlaySession"> }>[] => [
  { header: "Began", cell: ({ session }) => dateTime(session.started_ms) },
  {
    header: "Ended",
    wideOnly: true,
    cell: ({ session: { ended_ms, clock_ms } }) => (ended_ms ? time(ended_ms) : clock_ms ? "Playing" : "Clocked out"),
  },
  { header: "Played", numeric: true, cell: ({ session }) => hoursAndMinutes(playedMs(session, now)) },
  { header: "Comps", numeric: true, cell: ({ session }) => money(compsCents(session, now)) },
];
