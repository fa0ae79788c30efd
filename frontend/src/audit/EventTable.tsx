import type { ReactNode } from "react";
import { Link } from "wouter";

import type { Schema } from "../api";
import { Badge, type Column, DataTable, date, LinkButton, sentenceCase, timeWithSeconds } from "../kit";
import { onRoomClock, replayPath } from "./asking";

type Told = Schema<"ToldEvent">;

const SOURCES = { live: null, outbox: "sent late", paper: "copied from paper" };

/** "table.tap_undone" is "Table: tap undone". */
export const typeInWords = (type: string) => sentenceCase(type.replace(".", ": "));

const COLUMNS: Column<Told>[] = [
  {
    header: "Time",
    cell: ({ at_ms }) => (
      <div className="audit-time">
        <Link href={`/audit/moment?at=${onRoomClock(at_ms)}`} title="See the room at this moment">
          {timeWithSeconds(at_ms)}
        </Link>
        <div className="muted small">{date(at_ms)}</div>
      </div>
    ),
  },
  { header: "Where", cell: (event) => event.place },
  {
    header: "What happened",
    cell: (event) => (
      <>
        {event.is_correction && <Badge tone="warn">Correction</Badge>} {event.sentence}
        {event.before && <div className="muted small">Before: {event.before}</div>}
        {event.after && <div className="muted small">After: {event.after}</div>}
      </>
    ),
  },
  {
    header: "Recorded by",
    cell: (event) => (
      <>
        {event.author}
        <div className="muted small">{[event.device, SOURCES[event.source]].filter(Boolean).join(", ")}</div>
      </>
    ),
  },
  {
    header: "Replay",
    hideHeader: true,
    numeric: true,
    cell: ({ table, hand, version }) =>
      table &&
      hand && (
        <LinkButton size="small" icon="play" href={replayPath(table, hand, version)}>
          Hand {hand}
        </LinkButton>
      ),
  },
];

export function EventTable({ label, events, empty }: { label: string; events: Told[]; empty?: ReactNode }) {
  const key = (event: Told) => `${event.stream} ${event.version}`;
  return <DataTable label={label} columns={COLUMNS} rows={events} rowKey={key} empty={empty} />;
}
