import { useState } from "react";

import { useAnswer } from "../access/useAnswer";
import { queryString, request, type Schema } from "../api";
import { Button, chips, DataTable, day, DayRange, type Days, LineChart, Loaded, money, Page, Panel } from "../kit";
import "./manager.css";
import { type Opened, Rows } from "./Rows";
import { filled, hours, NOTHING, Week } from "./Week";

type Month = Schema<"ManagersMonth">;
type Range = Schema<"RangeFigures">;
type Dealer = Schema<"DealerFigures">;

const DAY_MS = 86_400_000;
const ask = (query: string) => request<Month>("GET", `/api/manager/?${query}`);
const after = (iso: string, days: number) => new Date(Date.parse(iso) + days * DAY_MS).toISOString().slice(0, 10);
const wait = ({ total }: Range) =>
  total.seated ? `${chips(Math.round(total.waited_ms / total.seated / 60_000))} min` : NOTHING;

export default function ManagersMonth() {
  const [asked, setAsked] = useState<Days>({});
  const answer = useAnswer(ask, queryString(asked));
  const { first_day, last_day } = answer.data?.chosen ?? {};
  const days = { first_day, last_day, ...asked };
  const before = answer.data?.before;
  return (
    <Page
      title="Manager's month"
      width="wide"
      subtitle={before && `Beside ${day(before.first_day)} to ${day(before.last_day)}.`}
    >
      <div className="row bottom">
        <DayRange days={days} onChange={setAsked} />
        {last_day &&
          [7, 30, 365].map((length) => (
            <Button key={length} onClick={() => setAsked({ first_day: after(last_day, 1 - length), last_day })}>
              {length} days
            </Button>
          ))}
      </div>
      <Loaded view={answer}>{(month) => <Figures {...month} />}</Loaded>
    </Page>
  );
}

function Figures({ chosen, before, week, day_ends_hour, uncounted_rake_cents }: Month) {
  const [opened, open] = useState<Opened | null>(null);
  const figure = (title: string, figure: Opened["figure"], value: (range: Range) => string) => (
    <button type="button" className="figure" onClick={() => open({ title, figure })}>
      <span className="eyebrow">{title}</span>
      <span className="stat-value">{value(chosen)}</span>
      <span className="muted small">Before: {value(before)}</span>
    </button>
  );
  const chart = (label: string, values: (range: Range) => number[], formatY = chips) =>
    chosen.days.length > 1 && (
      <>
        <h3>{label}</h3>
        <LineChart
          {...{ label, formatY }}
          height={190}
          formatX={(index) => day(after(chosen.first_day, index))}
          series={[
            { name: "These days", points: values(chosen).map((y, x) => [x, y] as const) },
            { name: "The days before", points: values(before).map((y, x) => [x, y] as const) },
          ]}
        />
      </>
    );
  const compared = (value: (dealer: Dealer) => number | null) => (dealer: Dealer) => {
    const [now, was] = [dealer, before.dealers.find((one) => one.dealer === dealer.dealer)].map(
      (one) => one && value(one),
    );
    return (
      <>
        {now == null ? NOTHING : chips(now)} {was != null && <span className="muted">({chips(was)})</span>}
      </>
    );
  };
  return (
    <div className="month">
      <Panel title="Money">
        <div className="grid narrow">
          {figure("Rake and time", "rake", ({ total }) => money(total.rake_cents))}
          {figure("Tournament fees", "tournaments", ({ total }) => money(total.fees_cents))}
          {figure("Kept from pools", "tournaments", ({ total }) => money(total.kept_cents))}
          {figure("Overlays", "tournaments", ({ total }) => money(total.overlay_cents))}
        </div>
        {chart("Rake and fees by day", ({ days }) => days.map((one) => one.rake_cents + one.fees_cents), money)}
        {uncounted_rake_cents !== 0 && (
          <p className="muted small">
            The open shift has raked {money(uncounted_rake_cents)}, which counts here once the shift is counted.
          </p>
        )}
      </Panel>
      <Panel title="Tables and waits">
        <div className="grid narrow">
          {figure("Table hours", "tables", ({ total }) => hours(total.table_ms))}
          {figure("Seats filled", "tables", ({ total }) => filled(total))}
          {figure("Average wait", "waits", wait)}
          {figure("Gave up waiting", "gave_up", ({ total }) => chips(total.gave_up))}
        </div>
        {chart("Table hours by day", ({ days }) => days.map((one) => one.table_ms / 3_600_000))}
      </Panel>
      <Week {...{ week, open }} firstHour={day_ends_hour} />
      <Panel title="Players and jackpots">
        <div className="grid narrow">
          {figure("New players", "new", (range) => chips(range.new_players))}
          {figure("Returning players", "returning", (range) => chips(range.returning_players))}
          {figure("Lapsed players", "lapsed", (range) => chips(range.lapsed_players))}
          {figure("Jackpot liability", "jackpots", (range) => money(range.jackpots_cents.at(-1)!))}
        </div>
        {chosen.jackpots_cents.some(Boolean) &&
          chart("Jackpot liability by day", (range) => range.jackpots_cents, money)}
      </Panel>
      <Panel
        title="Dealers"
        actions={
          <Button size="small" onClick={() => open({ title: "Dealers", figure: "dealers" })}>
            All rows
          </Button>
        }
      >
        <DataTable
          label="Dealers"
          rows={chosen.dealers}
          pageSize={10}
          empty={<p className="muted">No hands were tapped on these days.</p>}
          columns={[
            {
              header: "Dealer",
              cell: ({ dealer, name }) => (
                <Button size="small" onClick={() => open({ title: name, figure: "dealers", dealer })}>
                  {name}
                </Button>
              ),
            },
            { header: "Hands", numeric: true, cell: compared((one) => one.hands) },
            { header: "Hands an hour", numeric: true, cell: compared((one) => one.hands_an_hour) },
            { header: "Corrections", numeric: true, cell: compared((one) => one.corrections) },
          ]}
        />
        {before.dealers.length > 0 && <p className="muted small">The days before are in brackets.</p>}
      </Panel>
      {opened && (
        <Rows {...opened} first_day={chosen.first_day} last_day={chosen.last_day} onClose={() => open(null)} />
      )}
    </div>
  );
}
