import { useState } from "react";

import { queryString, type Schema, send, useView } from "../api";
import {
  AmountInput,
  Badge,
  Button,
  chips,
  CorrectionDialog,
  DataTable,
  date,
  dateTime,
  DayRange,
  type Days,
  FLOOR,
  Form,
  Loaded,
  money,
  Notice,
  Page,
  Pager,
  Panel,
  Select,
  SpreadsheetButton,
  useHasRole,
} from "../kit";
import { WhenInput } from "../director/setup/WhenInput";
import { useDealers } from "./useDealers";

type Shown = Schema<"DownShown">;

const SOURCES = { tablet: "Tablet", rotation: "Rotation", floor: "Floor" };
const minutesOf = ({ down }: Shown) => Math.floor(((down.ended_ms ?? Date.now()) - down.began_ms) / 60_000);

export default function Downs() {
  const floor = useHasRole(FLOOR);
  const [asked, ask] = useState<Days & { dealer?: string; offset?: number }>({});
  const [adding, setAdding] = useState(false);
  const [correcting, correct] = useState<Shown | null>(null);
  const view = useView("payroll", asked, { keep: true });
  const days = {
    first_day: asked.first_day ?? view.data?.days.first_day,
    last_day: asked.last_day ?? view.data?.days.last_day,
  };
  return (
    <Page title="Downs and tips" back={{ href: "/rotation", label: "Dealer rotation" }}>
      <div className="row bottom">
        <DayRange days={days} onChange={ask} />
        <SpreadsheetButton path={`/api/payroll/?${queryString(days)}`} />
      </div>
      <Loaded view={view}>
        {(payroll) => (
          <>
            <Panel title="By dealer">
              <DataTable
                label="Downs by dealer"
                rows={payroll.dealers}
                empty={
                  <p className="muted">No down ended on these days. One starts when a dealer taps in at a tablet.</p>
                }
                columns={[
                  { header: "Dealer", cell: (line) => line.name },
                  { header: "Cash downs", numeric: true, cell: (line) => chips(line.cash_downs ?? 0) },
                  { header: "Tournament downs", numeric: true, cell: (line) => chips(line.tournament_downs ?? 0) },
                  { header: "Minutes", numeric: true, cell: (line) => chips(line.minutes ?? 0) },
                  { header: "Tournament tips", numeric: true, cell: (line) => money(line.tips_cents ?? 0) },
                ]}
              />
            </Panel>
            {payroll.tournaments.length > 0 && <TipPools tournaments={payroll.tournaments} />}
            <Panel
              title="Each down"
              actions={
                floor && (
                  <Button icon="plus" onClick={() => setAdding(true)}>
                    Add a down
                  </Button>
                )
              }
            >
              <Select
                label="Whose"
                options={[
                  { value: "-", label: "Everyone's" },
                  ...payroll.dealers.map((line) => ({ value: line.dealer, label: line.name })),
                ]}
                value={asked.dealer ?? "-"}
                onChange={(id) => ask({ ...days, dealer: id === "-" ? undefined : id })}
              />
              <DataTable
                label="Downs"
                rows={payroll.downs}
                columns={[
                  { header: "Began", cell: ({ down }) => dateTime(down.began_ms) },
                  { header: "Dealer", cell: (shown) => shown.dealer_name },
                  { header: "Table", cell: (shown) => shown.table_name },
                  { header: "Recorded by", wideOnly: true, cell: ({ down }) => SOURCES[down.source] },
                  {
                    header: "Minutes",
                    numeric: true,
                    cell: (shown) =>
                      shown.down.ended_ms ? chips(minutesOf(shown)) : <Badge tone="info">Dealing</Badge>,
                  },
                  {
                    header: "Counts as",
                    numeric: true,
                    cell: ({ down }) => down.ended_ms && chips(down.counts_as ?? 0),
                  },
                  {
                    header: "Correct",
                    hideHeader: true,
                    numeric: true,
                    cell: (shown) =>
                      floor && (
                        <Button size="small" onClick={() => correct(shown)}>
                          Correct
                        </Button>
                      ),
                  },
                ]}
              />
              <Pager
                offset={asked.offset ?? 0}
                pageSize={payroll.page_size}
                total={payroll.total}
                onChange={(offset) => ask({ ...asked, offset })}
              />
            </Panel>
          </>
        )}
      </Loaded>
      {(adding || correcting) && (
        <DownDialog
          was={correcting}
          onClose={() => {
            setAdding(false);
            correct(null);
          }}
        />
      )}
    </Page>
  );
}

function DownDialog({ was, onClose }: { was: Shown | null; onClose: () => void }) {
  const dealers = useDealers(was?.down.dealer);
  const tables = useView("down-tables", {}).data ?? [];
  const [dealer, setDealer] = useState(was?.down.dealer ?? null);
  const [table, setTable] = useState<string | null>(null);
  const [began, setBegan] = useState<number | null>(null);
  const [minutes, setMinutes] = useState<number | null>(() => (was ? minutesOf(was) : 30));
  function command(reason: string) {
    if (!dealer || minutes === null) return null;
    if (was) return { type: "down.correct" as const, down: was.down.number, dealer, minutes, reason };
    return table && began ? { type: "down.add" as const, dealer, table, began_ms: began, minutes, reason } : null;
  }
  return (
    <CorrectionDialog
      title={was ? "Correct the down" : "Add a down"}
      submit="Save"
      reasons={["Did not tap in", "Did not sign out"]}
      command={command}
      onClose={onClose}
    >
      <Select label="Dealer" options={dealers} value={dealer} onChange={setDealer} />
      {!was && (
        <>
          <Select
            label="Table"
            value={table}
            onChange={setTable}
            options={tables.map((one) => ({
              value: one.table,
              label: [one.name, one.tournament, date(one.opened_ms)].filter(Boolean).join(", "),
            }))}
          />
          <WhenInput label="Began" value={began} onChange={setBegan} />
        </>
      )}
      <AmountInput
        unit="chips"
        label="Minutes"
        hint="Under 5 counts for nothing."
        value={minutes}
        onChange={setMinutes}
      />
    </CorrectionDialog>
  );
}

function TipPools({ tournaments }: { tournaments: Schema<"DealtTournament">[] }) {
  const floor = useHasRole(FLOOR);
  const [asked, ask] = useState<{ tournament: string; amount_cents?: number | null }>({
    tournament: tournaments[0]!.tournament,
  });
  const pool = useView("tip-pool", asked, { keep: true }).data;
  const cents = asked.amount_cents === undefined ? (pool?.amount_cents ?? null) : asked.amount_cents;
  return (
    <Panel title="Tip pools">
      <Select
        label="Tournament"
        value={asked.tournament}
        onChange={(tournament) => ask({ tournament })}
        options={tournaments.map((one) => ({ value: one.tournament, label: `${one.name}, ${date(one.starts_at_ms)}` }))}
      />
      {pool && (
        <Form
          submit="Share it"
          disabled={!floor || pool.is_shared || cents !== pool.amount_cents}
          onSubmit={() => send({ type: "down.share_tips", tournament: asked.tournament, amount_cents: cents! })}
        >
          <AmountInput
            unit="cents"
            label="Tip pool"
            hint={`${money(pool.for_the_staff_cents)} of the prize pool was for the staff. Add any tips that players left.`}
            value={cents}
            onChange={(amount_cents) => ask({ ...asked, amount_cents })}
          />
          <DataTable
            label="Shares"
            rows={pool.lines}
            columns={[
              { header: "Dealer", cell: (line) => line.name },
              { header: "Downs", numeric: true, cell: (line) => chips(line.downs) },
              { header: "Share", numeric: true, cell: (line) => money(line.cents) },
            ]}
          />
          {pool.shared_ms && (
            <Notice tone={pool.is_shared ? "good" : "warn"}>
              {pool.is_shared
                ? `Shared on ${dateTime(pool.shared_ms)}.`
                : `This differs from what was shared on ${dateTime(pool.shared_ms)}. Sharing again puts the difference on today's payroll.`}
            </Notice>
          )}
        </Form>
      )}
    </Panel>
  );
}
