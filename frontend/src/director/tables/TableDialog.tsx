import { useState } from "react";
import { useLocation } from "wouter";

import { PairTabletDialog } from "../../access/PairTabletDialog";
import { send, useView } from "../../api";
import { Button, Checkbox, Dialog, FormDialog } from "../../kit";
import { sendOrAsk } from "../asking";
import { ColourUp } from "../chips/ColourUp";
import { Menu } from "../Menu";
import { type Closes, useNight } from "../night";
import { CountStacks } from "./CountStacks";
import { seatedAt, type Table, toggled } from "./seated";
import { SeatList } from "./SeatList";

export function TableDialog({ table: shown, onClose: closeMenu }: Closes & { table: Table }) {
  const { tournament, board, setup, table_count, round } = useNight();
  const [, navigate] = useLocation();
  const { table, name, tapped } = shown;
  const running = board.phase === "running";
  const seating = running || board.phase === "registering";
  const players = seatedAt(shown).filter((player) => player.stack > 0);
  return (
    <Dialog title={name} onClose={closeMenu}>
      <Menu
        items={[
          tapped && {
            label: "Pair a tablet",
            icon: "tablet",
            dialog: (onClose) => <PairTabletDialog table={table} tableName={name} onClose={onClose} />,
          },
          tapped && { label: "Deal from here", icon: "cards", run: () => navigate(`/dealer/${table}`) },
          { label: "Replay hands", icon: "list", run: () => navigate(`/replay/${table}`) },
          seating && {
            label: tapped ? "Play without a tablet" : "Use a tablet",
            command: { type: "table.switch_tapping", table, tapped: !tapped },
          },
          running &&
            players.length > 0 && {
              label: "Count stacks",
              icon: "chip",
              dialog: (onClose) => <CountStacks players={players} onClose={onClose} />,
            },
          running && { label: "Colour up", dialog: (onClose) => <ColourUp table={table} onClose={onClose} /> },
          round !== null &&
            !tapped && {
              label: "Its hand is over",
              command: { type: "tournament.finish_round", tournament, round, table },
            },
          running &&
            setup.rotation === "dealers_choice" && {
              label: "Choose the game",
              dialog: (onClose) => <ChooseGame table={table} onClose={onClose} />,
            },
          seating && { label: "Chairs", dialog: (onClose) => <Chairs table={shown} onClose={onClose} /> },
          seating &&
            table_count > 1 && {
              label: "Break the table",
              variant: "danger",
              command: { type: "tournament.break_table", tournament, table },
              onDone: closeMenu,
            },
        ]}
      />
      <SeatList table={shown} />
    </Dialog>
  );
}

function ChooseGame({ table, onClose }: Closes & { table: string }) {
  const { tournament } = useNight();
  const games = useView("tournament-tablet", { tournament, table }).data?.games ?? [];
  return (
    <Dialog title="Choose the game" onClose={onClose}>
      <Menu
        items={games.map((label, game) => ({
          label,
          command: { type: "tournament.choose_game", tournament, table, game },
          onDone: onClose,
        }))}
      />
    </Dialog>
  );
}

function Chairs({ table, onClose }: Closes & { table: Table }) {
  const { tournament } = useNight();
  const marked = (mark: "unusable" | "accessible") => table.seats.filter((seat) => seat[mark]).map(({ seat }) => seat);
  const [marks, setMarks] = useState({ unusable: marked("unusable"), accessible: marked("accessible") });
  const [may_halt, setMayHalt] = useState(table.may_halt);
  const chooser = (mark: keyof typeof marks, legend: string) => (
    <fieldset className="choose-some">
      <legend>{legend}</legend>
      {table.seats.map(({ seat }) => (
        <Button
          key={seat}
          aria-pressed={marks[mark].includes(seat)}
          onClick={() => setMarks({ ...marks, [mark]: toggled(marks[mark], seat) })}
        >
          {seat}
        </Button>
      ))}
    </fieldset>
  );
  return (
    <FormDialog
      title={`Chairs at ${table.name}`}
      submit="Save"
      onSubmit={() => send({ type: "tournament.arrange_table", tournament, table: table.table, ...marks, may_halt })}
      onClose={onClose}
    >
      {chooser("unusable", "Chairs out of use")}
      {chooser("accessible", "Accessible seats, kept for those who need one")}
      <Checkbox label="Halt this table when it is short" checked={may_halt} onChange={setMayHalt} />
    </FormDialog>
  );
}

export function Redraw({ onClose }: Closes) {
  const { tournament } = useNight();
  return (
    <FormDialog
      title="Redraw every seat?"
      submit="Redraw"
      onSubmit={() => sendOrAsk({ type: "tournament.redraw", tournament })}
      onClose={onClose}
    >
      <p>Everyone draws again, at as few tables as will do. Hands under way finish first, and locked seats stay.</p>
    </FormDialog>
  );
}
