/** All that the room has recorded of one player. */

import { useState } from "react";

import { queryString, type Schema, useView } from "../api";
import { useAnswer } from "../audit/asking";
import { hoursAndMinutes } from "../cash/words";
import {
  Button,
  chips,
  DataTable,
  dateTime,
  ErrorNotice,
  LinkButton,
  money,
  Notice,
  Panel,
  printSheet,
  Sheet,
  TextInput,
} from "../kit";

type Told = Schema<"PlayerStory">;
type Total = Schema<"StoryTotal">;

const PARTS: Record<Total["part"], string> = {
  tournaments: "Tournaments",
  cash_games: "Cash games",
  sessions: "Cash sessions",
  jackpots: "Jackpots",
  corrections: "Corrections",
  penalties: "Penalties and bans",
  incidents: "Incidents and complaints",
  notes: "Notes",
};
const WITH_MONEY: Total["part"][] = ["tournaments", "cash_games", "jackpots"];

const some = (cents = 0) => (cents ? money(cents) : "");

export function Story({ player }: { player: string }) {
  const [from, setFrom] = useState("");
  const [to, setTo] = useState("");
  // The answer is not pushed, so it is asked again when the logbook or the bans on this page change.
  const entries = useView("logbook", { player }).data?.entries;
  const penalties = useView("penalties", { player }).data?.penalties;
  const query = { player, since: from ? `${from}T00:00` : null, until: to ? `${to}T23:59` : null };
  const { data: story, error } = useAnswer<Told>("player-story", query, JSON.stringify([entries, penalties]));
  const period = from || to ? `From ${from || "the start"} to ${to || "today"}` : "All that is on record";
  const print = (story: Told) =>
    printSheet(
      <Sheet title={story.name} subtitle={period} signatures={["Printed by"]}>
        <Figures story={story} pageSize={Infinity} />
      </Sheet>,
    );
  return (
    <Panel
      title="The whole story"
      actions={
        <>
          <LinkButton href={`/hands?${queryString({ player, name: story?.name })}`}>Hands</LinkButton>
          <Button
            icon="download"
            onClick={() => location.assign(`/api/audit/player-story/file/?${queryString(query)}`)}
          >
            Export
          </Button>
          <Button icon="print" disabled={!story} onClick={() => story && print(story)}>
            Print
          </Button>
        </>
      }
    >
      <div className="grid narrow">
        <TextInput type="date" label="From" value={from} onChange={setFrom} />
        <TextInput type="date" label="To" value={to} onChange={setTo} />
      </div>
      <ErrorNotice error={error} />
      {story && <Figures story={story} pageSize={15} />}
    </Panel>
  );
}

function Figures({ story: { totals, lines, total, owed_cents }, pageSize }: { story: Told; pageSize: number }) {
  const paying = totals.filter(({ part }) => WITH_MONEY.includes(part));
  const sum = (figure: "paid_cents" | "received_cents") => paying.reduce((cents, each) => cents + each[figure], 0);
  const rows = [
    ...paying.map((each) => ({ ...each, name: PARTS[each.part] })),
    { name: "In all", paid_cents: sum("paid_cents"), received_cents: sum("received_cents") },
  ];
  const counts = totals
    .filter(({ part }) => !WITH_MONEY.includes(part))
    .map(({ part, lines, minutes, comps_cents }) =>
      part === "sessions"
        ? `Cash sessions: ${chips(lines)}, of ${hoursAndMinutes(minutes * 60_000)}, with ${money(comps_cents)} in comps`
        : `${PARTS[part]}: ${chips(lines)}`,
    );
  return (
    <>
      {paying.length > 0 && (
        <DataTable
          label="Totals"
          rows={rows}
          columns={[
            { header: "Totals", cell: (row) => row.name },
            { header: "Paid", numeric: true, cell: (row) => money(row.paid_cents) },
            { header: "Received", numeric: true, cell: (row) => money(row.received_cents) },
            {
              header: "Net, without chips in play",
              numeric: true,
              cell: (row) => money(row.received_cents - row.paid_cents),
            },
          ]}
        />
      )}
      {counts.length > 0 && <p>{counts.join(" · ")}</p>}
      {owed_cents !== 0 && (
        <Notice tone="warn">
          {owed_cents > 0 ? `The room owes them ${money(owed_cents)}.` : `They owe the room ${money(-owed_cents)}.`}
        </Notice>
      )}
      <DataTable
        label="The whole story"
        rows={lines}
        pageSize={pageSize}
        empty={<p className="muted">Nothing is on record for that time.</p>}
        columns={[
          {
            header: "What",
            cell: ({ what, at_ms, where, by }) => (
              <>
                {what}
                <div className="muted small">{[dateTime(at_ms), where, by].filter(Boolean).join(" · ")}</div>
              </>
            ),
          },
          { header: "Paid", numeric: true, cell: (line) => some(line.paid_cents) },
          { header: "Received", numeric: true, cell: (line) => some(line.received_cents) },
        ]}
      />
      {total > lines.length && (
        <p className="muted">{`These are the latest ${chips(lines.length)} of ${chips(total)} lines. The totals and the export have them all.`}</p>
      )}
    </>
  );
}
