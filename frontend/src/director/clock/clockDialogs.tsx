import { useState } from "react";

import { send, serverNow } from "../../api";
import { Checkbox, counted, Dialog, ErrorNotice, Form, FormDialog, ReasonDialog, Select, TextInput } from "../../kit";
import { sendOrAsk } from "../asking";
import { levelNames, stakes } from "../levels";
import { Menu } from "../Menu";
import { type Closes, useNight } from "../night";
import { WhenInput } from "../setup/WhenInput";
import { rowName, TimeLeft } from "./TimeLeft";

const MINUTE_MS = 60_000;

export function Start({ onClose }: Closes) {
  const { tournament, board, setup, table_count } = useNight();
  const [keep_tables, setKeep] = useState(false);
  const [redraw, setRedraw] = useState(false);
  const hasSpareTable = board.field <= (table_count - 1) * (setup.seats ?? 9);

  async function start() {
    if (redraw) await send({ type: "tournament.redraw", tournament }).then(() => setRedraw(false));
    await sendOrAsk({ type: "tournament.start", tournament, keep_tables });
  }

  return (
    <FormDialog
      title={`Start with ${counted(board.field, "player")}?`}
      submit="Shuffle up and deal"
      onSubmit={start}
      onClose={onClose}
    >
      <p>
        The clock starts{table_count > 1 && ", and a few players may be moved to even out the tables"}.{" "}
        {setup.late_entry_level ? `Entry stays open through level ${setup.late_entry_level}.` : "Entry closes."}
      </p>
      {table_count > 1 && (
        <Checkbox
          label="Redraw every seat first"
          hint="It parts those who registered together, but printed seats will be out of date."
          checked={redraw}
          onChange={setRedraw}
        />
      )}
      {!!setup.late_entry_level && hasSpareTable && !redraw && (
        <Checkbox label="Keep spare tables open for late entries" checked={keep_tables} onChange={setKeep} />
      )}
    </FormDialog>
  );
}

export function AdjustClock({ onClose }: Closes) {
  const { tournament, board, levels } = useNight();
  const { clock } = board;
  const [row, setRow] = useState<number | null>(null);
  const [left, setLeft] = useState("");
  const [refusal, setRefusal] = useState<Error | null>(null);
  const names = levelNames(levels);
  const setClock = (row: number, left_ms?: number) =>
    ({ type: "tournament.set_clock", tournament, row, left_ms }) as const;

  function shift(byMs: number) {
    const leftMs = clock.ends_at_ms === null ? clock.left_ms : clock.ends_at_ms - serverNow();
    send(setClock(clock.row, Math.max(Math.round(leftMs + byMs), 1000))).then(() => setRefusal(null), setRefusal);
  }

  async function set() {
    const [minutes = 0, seconds = 0] = left.split(":").map(Number);
    await send(setClock(row ?? clock.row, left ? Math.max((minutes * 60 + seconds) * 1000, 1000) : undefined));
    onClose();
  }

  return (
    <Dialog title="Adjust the clock" onClose={onClose}>
      <div className="clock-face">
        <TimeLeft clock={clock} className="clock-time" />
        <div>
          <div className="eyebrow">{rowName(clock)}</div>
          {!clock.level.is_break && stakes(clock.level)}
        </div>
      </div>
      <ErrorNotice error={refusal} />
      <Menu
        items={[
          { label: "A minute less", icon: "minus", run: () => shift(-MINUTE_MS) },
          { label: "A minute more", icon: "plus", run: () => shift(MINUTE_MS) },
          { label: clock.row ? "Previous" : "Start over", icon: "back", command: setClock(Math.max(clock.row - 1, 0)) },
          {
            label: clock.until_break_ms === 0 ? "Go to the break" : "Next level",
            icon: "forward",
            command: setClock(clock.row + 1),
          },
        ]}
      />
      <Form submit="Set the clock" disabled={row === null && !left} onSubmit={set}>
        <Select
          label="Go to"
          placeholder="This level"
          value={row}
          onChange={setRow}
          options={levels.map((level, value) => ({
            value,
            label: level.is_break ? names[value]! : `${names[value]}: ${stakes(level)}`,
          }))}
        />
        <TextInput
          label="Time left"
          hint="Minutes, or like 7:30. Empty for all of it."
          pattern="\d{1,3}(:[0-5]\d)?"
          value={left}
          onChange={setLeft}
        />
      </Form>
    </Dialog>
  );
}

export function HardStop({ onClose }: Closes) {
  const { tournament, board } = useNight();
  const [hard_stop_ms, setStop] = useState(board.hard_stop_ms);
  return (
    <ReasonDialog
      title="Move the hard stop"
      submit={hard_stop_ms === null ? "Play with no hard stop" : "Set hard stop"}
      onSubmit={(reason) => send({ type: "tournament.set_hard_stop", tournament, hard_stop_ms, reason })}
      onClose={onClose}
    >
      <WhenInput
        label="Play ends at"
        hint="Chips then rank the players. Empty for no hard stop."
        value={hard_stop_ms}
        onChange={setStop}
      />
    </ReasonDialog>
  );
}
