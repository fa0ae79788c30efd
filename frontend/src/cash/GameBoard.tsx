import { useState } from "react";
import { Link } from "wouter";

import { type Schema, send, useView } from "../api";
import { Do } from "../director/asking";
import { Badge, Button, counted, Empty, FormDialog, Loaded, Notice, Panel, time } from "../kit";
import { MoveDialog } from "./moveDialogs";
import { OpenTableDialog } from "./tableDialogs";
import { WaitingList } from "./WaitingList";
import { type CashGame, terms } from "./words";

type Moving = { table: string; player: string; name: string; to: string | null; why: "must_move" | "table_change" };

export function GameBoard({ id, nextTableName }: { id: string; nextTableName: string }) {
  const view = useView("cash-game", { game: id });
  return (
    <Loaded view={view}>
      {(game) => (
        <div className="cash-columns">
          <WaitingList game={game} />
          <Tables {...{ game, nextTableName }} />
        </div>
      )}
    </Loaded>
  );
}

function Tables({ game, nextTableName }: { game: CashGame; nextTableName: string }) {
  const [dialog, setDialog] = useState<"open" | "close" | null>(null);
  const [moving, setMoving] = useState<Moving | null>(null);
  const { line, tables } = game;
  const nameOf = (id: string | null) => tables.find((table) => table.table === id)?.name ?? "any other table";
  const moveButton = (move: Moving) => (
    <Button size="small" onClick={() => setMoving(move)}>
      Move
    </Button>
  );
  return (
    <Panel
      title="Tables"
      actions={
        <Button variant={tables.length ? "plain" : "primary"} icon="plus" onClick={() => setDialog("open")}>
          Open a table
        </Button>
      }
    >
      <p className="muted">
        {terms(game)}
        {game.games.length > 1 && ` · ${game.games.join(", ")}`}
      </p>
      {game.must_moves.map(({ player, name, from_table, to_table }) => (
        <Notice
          key={player}
          tone="warn"
          action={moveButton({ table: from_table, player, name, to: to_table, why: "must_move" })}
        >
          {name} must move from {nameOf(from_table)} to {nameOf(to_table)}.
        </Notice>
      ))}
      {game.changes.map(({ wanted: { player, name, to_table, since_ms }, from_table: table }) => (
        <Notice
          key={player}
          action={
            <div className="row end">
              {moveButton({ table, player, name, to: to_table, why: "table_change" })}
              <Do size="small" variant="quiet" command={{ type: "waiting_list.withdraw_change", table, player }}>
                Withdraw
              </Do>
            </div>
          }
        >
          {name} asked at {time(since_ms)} to change from {nameOf(table)} to {nameOf(to_table)}.
        </Notice>
      ))}
      {tables.length ? (
        <div className="cash-tables">
          {tables.map((table) => (
            <TableCard key={table.table} table={table} next={tables.length > 1 && table.table === game.house_choice} />
          ))}
        </div>
      ) : (
        <Empty
          icon="table"
          title="No table is open"
          action={<Button onClick={() => setDialog("close")}>Take the game off the board</Button>}
        >
          Open one when enough players are waiting.
        </Empty>
      )}
      {dialog === "open" && <OpenTableDialog game={game} usualName={nextTableName} onClose={() => setDialog(null)} />}
      {dialog === "close" && (
        <FormDialog
          title={`Take ${line.name} off the board?`}
          submit="Take it off"
          danger
          onSubmit={() => send({ type: "cash.close_game", game: line.game })}
          onClose={() => setDialog(null)}
        >
          <p>Its list, with {counted(line.waiting, "name")}, is cleared.</p>
        </FormDialog>
      )}
      {moving && <MoveDialog game={game} {...moving} onClose={() => setMoving(null)} />}
    </Panel>
  );
}

function TableCard({ table, next }: { table: Schema<"CashTableLine">; next: boolean }) {
  const seats = Array.from({ length: table.seats }, (_, index) => index + 1);
  return (
    <Link className="cash-table-card stack tight" href={`/cash/tables/${table.table}`}>
      <h3>{table.name}</h3>
      <span className="cash-seat-dots" aria-hidden>
        {seats.map((seat) => (
          <span key={seat} className={table.open_seats.includes(seat) ? "open" : undefined} />
        ))}
      </span>
      <span className="muted">
        {counted(table.players, "player")} · {table.open_seats.length ? `${table.open_seats.length} open` : "full"}
      </span>
      <span className="row">
        {next && <Badge tone="accent">Next player sits here</Badge>}
        {table.must_move && <Badge tone="info">Must-move</Badge>}
        {!table.tapped && <Badge tone="info">Hands not tapped</Badge>}
      </span>
    </Link>
  );
}
