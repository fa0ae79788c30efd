import { useState } from "react";
import { useParams } from "wouter";

import { PairTabletDialog } from "../access/PairTabletDialog";
import { send, useView } from "../api";
import { SetAside } from "../director/asking";
import { Button, FLOOR, FormDialog, LinkButton, Loaded, Notice, Page, Panel, time, useHasRole } from "../kit";
import { WriteButton } from "../logbook/WriteDialog";
import { BankPanel } from "./Bank";
import "./cash.css";
import { GameKeys, TimeBackKey, TimeKey } from "./keys";
import { Seats } from "./Seats";
import { SpendingPanel } from "./spending";
import { AdjustTableDialog, ChangeGameDialog, MergeDialog } from "./tableDialogs";
import { TableMoney } from "./TableMoney";
import { type CashTable, mixLine, terms } from "./words";

type Task = "pair" | "adjust" | "game" | "merge" | "close";

export default function TablePage() {
  const view = useView("cash-table", { table: useParams().table ?? "" });
  return <Loaded view={view}>{(table) => <Table table={table} />}</Loaded>;
}

function Table({ table }: { table: CashTable }) {
  const game = useView("cash-game", { game: table.game }, { keep: true }).data;
  const floor = useHasRole(FLOOR);
  const [task, setTask] = useState<Task | null>(null);
  const onClose = () => setTask(null);
  const opens = (next: Task, label: string) => <Button onClick={() => setTask(next)}>{label}</Button>;
  const facts = [table.game_name, terms(table), table.must_move && "Must-move"];
  return (
    <Page
      title={table.name}
      subtitle={facts.filter(Boolean).join(" · ")}
      back={{ href: `/cash/games/${table.game}`, label: "Cash games" }}
      actions={
        !table.closed && (
          <div className="row cash-actions">
            {floor && table.tapped && <LinkButton href={`/dealer/${table.table}`}>Deal</LinkButton>}
            {floor && <LinkButton href={`/replay/${table.table}`}>Replay</LinkButton>}
            {floor && opens("pair", "Pair a tablet")}
            {floor && opens("adjust", "Set up")}
            {floor && opens("game", "Change game")}
            {floor && table.other_tables > 0 && table.players.length > 0 && opens("merge", "Merge")}
            <WriteButton table={table.table} label="Incident" />
            {opens("close", "Close table")}
          </div>
        )
      }
    >
      {table.closed && <Notice>This table is closed.</Notice>}
      <div className="cash-columns seats-first">
        {!table.closed && game && (
          <Panel
            title="Seats"
            actions={
              <>
                <TimeBackKey table={table} />
                <TimeKey table={table} />
              </>
            }
          >
            {table.time_due_ms !== null && <p className="muted">Time is next due at {time(table.time_due_ms)}.</p>}
            {table.mix && <p className="muted">{mixLine(table.mix)}.</p>}
            {table.tapped && table.mix?.chooser && (
              <div className="row">
                {table.mix.chooser} chooses: <GameKeys table={table} />
              </div>
            )}
            <Seats {...{ table, game }} />
          </Panel>
        )}
        <div className="stack">
          <TableMoney table={table} />
          <BankPanel table={table} />
          <SpendingPanel table={table} />
        </div>
      </div>
      {task === "pair" && <PairTabletDialog table={table.table} tableName={table.name} onClose={onClose} />}
      {task === "adjust" && game && <AdjustTableDialog {...{ table, game, onClose }} />}
      {task === "game" && <ChangeGameDialog {...{ table, onClose }} />}
      {task === "merge" && <MergeDialog {...{ table, onClose }} />}
      {task === "close" && (
        <FormDialog
          title={`Close ${table.name}?`}
          submit="Close the table"
          danger
          onSubmit={() => send({ type: "cash.close_table", table: table.table })}
          onClose={onClose}
        >
          <p>Everyone must have cashed out or moved. Its money stays in this shift&apos;s books.</p>
        </FormDialog>
      )}
      <SetAside />
    </Page>
  );
}
