import { useState } from "react";
import { useParams } from "wouter";

import { type Schemas, useView } from "../api";
import { Rules } from "../houses/Rules";
import {
  Badge,
  Button,
  CorrectionDialog,
  FLOOR,
  DataTable,
  dateTime,
  DESK,
  Empty,
  Facts,
  LineChart,
  Loaded,
  money,
  Notice,
  Page,
  Pager,
  Panel,
  Tabs,
  date,
  time,
  useHasRole,
} from "../kit";
import { ClaimList } from "./claims";
import { Counts } from "./Count";
import { JackpotEntries } from "./JackpotEntries";
import { Meter } from "./JackpotMeters";
import { Keeping } from "./Keeping";

type File = Schemas["JackpotFile"];

const DAY_MS = 86_400_000;

export default function JackpotPage() {
  const { jackpot } = useParams<{ jackpot: string }>();
  return <Loaded view={useView("jackpot", { jackpot })}>{(file) => <Jackpot file={file} />}</Loaded>;
}

function Jackpot({ file }: { file: File }) {
  const { meter, house_name, closed } = file.summary;
  const tournament = useHasRole(DESK) && file.tournament;
  const [tab, setTab] = useState("claims");
  const tabs = ["Claims", ...(tournament ? ["Entries"] : []), "Ledger", "Counts", "Terms"].map((label) => ({
    value: label.toLowerCase(),
    label,
  }));
  return (
    <Page
      title={meter.name}
      subtitle={house_name}
      back={{ href: "/jackpots", label: "Jackpots" }}
      actions={<Keeping file={file} />}
    >
      {closed && <Notice tone="warn">This jackpot is closed. It takes no money and raises no claims.</Notice>}
      <div className="grid wide">
        <Panel>
          <div className="meters">
            <Meter meter={meter} />
          </div>
          <Books file={file} />
        </Panel>
        <Panel title="The pool over time">
          <History jackpot={meter.jackpot} />
        </Panel>
      </div>
      <Tabs label="Parts of the jackpot" tabs={tabs} value={tab} onChange={setTab}>
        {tab === "claims" && (
          <Panel>
            {file.claims.length ? (
              <ClaimList claims={file.claims} />
            ) : (
              <Empty icon="cards" title="No claims yet">
                A qualifying showdown raises one by itself. If the dealer tapped the winner without cards, they use the
                Jackpot key.
              </Empty>
            )}
          </Panel>
        )}
        {tab === "entries" && tournament && <JackpotEntries tournament={tournament} />}
        {tab === "ledger" && <Ledger jackpot={meter.jackpot} />}
        {tab === "counts" && <Counts counts={file.counts} />}
        {tab === "terms" && <Terms file={file} />}
      </Tabs>
    </Page>
  );
}

function Books({ file: { books, in_cents, summary } }: { file: File }) {
  const parts = (names: Record<string, string>) =>
    Object.entries(names).map(([part, name]): [string, string] => [name, books[part] ? money(books[part]) : ""]);
  const sources = parts({
    seed_cents: "Seed",
    fees_cents: "Entry fees",
    drops_cents: "Drops",
    collected_cents: "Drop boxes",
    rabbit_hunts_cents: "Rabbit hunts",
    moved_cents: "Other jackpots",
    adjusted_cents: "Adjustments",
  });
  const uses = parts({
    paid_cents: "Paid to winners",
    repaid_cents: "Seed repaid",
    awarded_cents: "Approved, to pay",
    reserve_cents: "Reserve",
  });
  return (
    <div className="grid narrow">
      <div className="stack tight">
        <h2 className="eyebrow">{money(in_cents)} came in</h2>
        <Facts facts={sources} />
      </div>
      <div className="stack tight">
        <h2 className="eyebrow">Where it is</h2>
        <Facts facts={[["Pool", money(summary.pool_cents)], ...uses]} />
      </div>
    </div>
  );
}

function History({ jackpot }: { jackpot: string }) {
  return (
    <Loaded view={useView("jackpot-history", { jackpot })}>
      {(points) => {
        const span = points.length ? points.at(-1)![0] - points[0]![0] : 0;
        if (!span)
          return (
            <Empty icon="chart" title="Nothing to draw yet">
              The line begins as money comes in.
            </Empty>
          );
        // A pool stands still between its changes.
        const steps = points.flatMap((point, place) =>
          place ? [[point[0], points[place - 1]![1]] as const, point] : [point],
        );
        return (
          <LineChart
            label="The pool over time"
            height={230}
            series={[{ name: "Pool", points: steps }]}
            formatY={money}
            formatX={span > DAY_MS ? date : time}
          />
        );
      }}
    </Loaded>
  );
}

function Ledger({ jackpot }: { jackpot: string }) {
  const [offset, setOffset] = useState(0);
  const [voiding, setVoiding] = useState<number>();
  const floor = useHasRole(FLOOR);
  return (
    <Panel>
      {voiding !== undefined && (
        <CorrectionDialog
          title="Void the drop box"
          submit="Void it"
          danger
          reasons={["Wrong amount", "Entered twice"]}
          command={(reason) => ({ type: "jackpot.void_drop_box", jackpot, line: voiding, reason })}
          onClose={() => setVoiding(undefined)}
        />
      )}
      <Loaded view={useView("jackpot-ledger", { jackpot, offset }, { keep: true })}>
        {({ lines, total, page_size }) => (
          <>
            <DataTable
              label="Ledger"
              rows={lines}
              rowKey={(line) => line.version}
              empty={<Empty icon="cash" title="No money has moved yet" />}
              columns={[
                {
                  header: "What happened",
                  cell: (line) => (
                    <>
                      {line.is_correction && <Badge tone="warn">Correction</Badge>} {line.sentence}{" "}
                      {floor && line.may_void && (
                        <Button size="small" variant="quiet" onClick={() => setVoiding(line.version)}>
                          Void
                        </Button>
                      )}
                      <div className="muted small">
                        {dateTime(line.at_ms)} · {line.by}
                      </div>
                    </>
                  ),
                },
                {
                  header: "In or out",
                  cell: (line) =>
                    line.amount_cents !== 0 && `${line.amount_cents > 0 ? "+" : ""}${money(line.amount_cents)}`,
                  numeric: true,
                  wideOnly: true,
                },
                { header: "Pool", cell: (line) => money(line.pool_cents), numeric: true },
              ]}
            />
            <Pager offset={offset} pageSize={page_size} total={total} onChange={setOffset} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function Terms({ file }: { file: File }) {
  const { kind } = file.summary.meter;
  return (
    <Loaded view={useView("house-outline", {})}>
      {(outline) => {
        const group = outline.fields.find(({ key }) => key === "jackpots")!.fields.find(({ key }) => key === kind)!;
        return file.editions.map(({ from_ms, rules }, place) => (
          <Panel key={place} title={`For games created from ${dateTime(from_ms)}`}>
            <Rules group={group} values={rules[kind]} />
          </Panel>
        ));
      }}
    </Loaded>
  );
}
