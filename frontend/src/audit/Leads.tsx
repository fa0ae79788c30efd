import type { Schema } from "../api";
import { type Column, DataTable, dateTime, Empty, LinkButton, Loaded, Notice, Panel } from "../kit";
import { replayPath, useAnswer } from "./asking";
import { usePeriod } from "./filters";

const TITLES = {
  chip_flow: "Chips flow one way between a pair",
  check_downs: "A pair check down only against each other",
  corrections: "A dealer's corrections favour one player",
};

const COLUMNS: Column<Schema<"LeadHand">>[] = [
  { header: "Time", cell: (hand) => <span className="audit-time">{dateTime(hand.at_ms)}</span> },
  { header: "Where", cell: (hand) => hand.place },
  { header: "What happened", cell: (hand) => hand.note },
  {
    header: "Replay",
    hideHeader: true,
    numeric: true,
    cell: ({ table, hand }) => (
      <LinkButton size="small" icon="play" href={replayPath(table, hand)}>
        Hand {hand}
      </LinkButton>
    ),
  },
];

export function Leads() {
  const { period, fields } = usePeriod();
  const leads = useAnswer<Schema<"Lead">[]>("leads", period);
  return (
    <>
      <div className="audit-fields few">{fields}</div>
      <Notice>
        A lead is a reason to look at some hands, never a verdict. Luck and honest habits make these patterns too, and
        they have been measured on simulated nights only.
      </Notice>
      <Loaded view={leads}>
        {(leads) =>
          leads.length === 0 ? (
            <Empty icon="flag" title="No lead on these days">
              Cardspeak looks for one-way chip flow, for pairs who check down only against each other, and for
              corrections that favour one player. Only tapped hands can show them.
            </Empty>
          ) : (
            leads.map((lead) => (
              <Panel key={`${lead.kind} ${lead.people.join()}`} title={TITLES[lead.kind]}>
                <p>{lead.sentence}</p>
                <DataTable label={lead.sentence} columns={COLUMNS} rows={lead.hands} pageSize={5} />
              </Panel>
            ))
          )
        }
      </Loaded>
    </>
  );
}
