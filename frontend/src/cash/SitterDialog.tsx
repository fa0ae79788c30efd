import { useState } from "react";

import { Do } from "../director/asking";
import { Button, Dialog, FLOOR, LinkButton, money, useHasRole } from "../kit";
import { ClockKey, WaysIn } from "./keys";
import { CashOutDialog, DuesDialog, PickUpDialog, TopUpDialog } from "./moneyDialogs";
import { ChangeSeatDialog, MoveDialog, RequestChangeDialog } from "./moveDialogs";
import { NewcomerDialog } from "./NewcomerDialog";
import { FoodDialog, TipDialog } from "./spending";
import { asksAmounts, type CashGame, type CashTable, expectsTips, markers, type Sitter } from "./words";

const DIALOGS = {
  top_up: TopUpDialog,
  cash_out: CashOutDialog,
  pick_up: PickUpDialog,
  tip: TipDialog,
  food: FoodDialog,
  dues: DuesDialog,
  seat: ChangeSeatDialog,
  request: RequestChangeDialog,
};

export type SitterTask = keyof typeof DIALOGS | "move" | "play_over" | "menu";

interface Props {
  table: CashTable;
  game: CashGame;
  seat: number;
  sitter: Sitter;
  task: SitterTask;
  onClose: () => void;
}

export function SitterDialog({ task: first, seat, ...props }: Props) {
  const [task, setTask] = useState(first);
  const floor = useHasRole(FLOOR);
  const { table, game, sitter, onClose } = props;
  const { player, name } = sitter;
  if (task === "move") return <MoveDialog table={table.table} {...{ game, player, name, onClose }} />;
  if (task === "play_over")
    return <NewcomerDialog purpose="play_over" table={table.table} {...{ game, seat, onClose }} />;
  if (task !== "menu") {
    const Task = DIALOGS[task];
    return <Task {...props} />;
  }
  const opens = (next: SitterTask, label: string) => <Button onClick={() => setTask(next)}>{label}</Button>;
  const away = sitter.away_since_ms != null;
  return (
    <Dialog title={`${name}, seat ${seat}`} onClose={onClose}>
      {asksAmounts(table) && (
        <p className="muted">
          {[`${money(sitter.stack_cents)}${table.tapped ? "" : " brought"}`, ...markers(sitter)].join(" · ")}
        </p>
      )}
      <div className="cash-keys">
        {asksAmounts(table) && opens("top_up", "Top up")}
        {opens("cash_out", asksAmounts(table) ? "Cash out" : "Leaves")}
        {table.tapped && expectsTips(table) && opens("tip", "Tip")}
        {table.rules.food_from_stacks && opens("food", "Food or drink")}
        {away ? (
          <Do command={{ type: "cash.come_in", table: table.table, player, how: "waits" }} onDone={onClose}>
            Back at the table
          </Do>
        ) : (
          floor && (
            <Do command={{ type: "table.mark_away", table: table.table, seat }} onDone={onClose}>
              Away
            </Do>
          )
        )}
        <WaysIn {...{ table, sitter }} onDone={onClose} />
        {opens("seat", "Change seats")}
        {table.other_tables > 0 && !sitter.wants_change && opens("request", "Ask for a table change")}
        {table.other_tables > 0 && opens("move", "Move to another table")}
        <ClockKey {...{ table, sitter }} onDone={onClose} />
        <LinkButton href={`/cash/players/${player}`}>Time and comps</LinkButton>
        {floor && table.tapped && opens("dues", "Correct blinds or kill")}
        {floor && away && !sitter.playing_over && opens("play_over", "Let someone play over")}
        {floor && opens("pick_up", "Pick up")}
      </div>
    </Dialog>
  );
}
