import type { ReactNode } from "react";

import type { IconName } from "../kit";
import { useDealing } from "./dealing";
import { CallClock, CallFloor } from "./sheets/Calls";
import { Cards } from "./sheets/Cards";
import { ChipsOut } from "./sheets/ChipsOut";
import { Mend } from "./sheets/Mend";
import { OutOfTurn } from "./sheets/OutOfTurn";
import { Problems } from "./sheets/Problems";
import { Seats } from "./sheets/SeatMenu";
import { Shortcut } from "./Shortcut";
import type { TableTap } from "./useTaps";

const NOTES = /^table\.(recount|catch_up|mark_|report_)/;

export function Bar({ lastTap }: { lastTap: TableTap | null }) {
  const { view, felt, options, cardOptions, unanswered, tap, open, close } = useDealing();
  const last = unanswered.at(-1);
  // After an undo, only the rules know which tap is now the last.
  const unknown = !!last && ["table.undo", "table.redo", "table.mend_hand"].includes(last.command.type);
  const play = unknown ? null : (last?.label ?? view.pad.undo);
  // Only a note made at this tablet: one from the desk must not come between a dealer and their slip.
  // A count of the whole table is noted at no seat.
  const noted = lastTap && NOTES.test(lastTap.type) ? ("seat" in lastTap ? lastTap.seat : 0) : null;
  const note = view.pad.note?.seat === noted ? view.pad.note : null;
  const waits = last && (NOTES.test(last.command.type) || last.command.type === "table.undo_note");
  const undoes = waits ? null : (note?.words ?? play);
  // No letter here, or in the header, may be a rank or a suit: the card picker needs those.
  const sheets: [name: string, icon: IconName, press: string, sheet: ReactNode, offered: boolean][] = [
    ["Mend", "edit", "z", <Mend />, true],
    ["Cards", "cards", "b", <Cards />, !!cardOptions && felt.hand?.phase !== "void"],
    ["Clock", "clock", "w", <CallClock />, options?.clock_from_ms != null],
    ["Out of turn", "forward", "o", <OutOfTurn />, !!options?.may_act_out_of_turn.length],
    ["Chips?", "chip", "i", <ChipsOut />, !!felt.hand?.to_act],
    ["Problem", "alert", "x", <Problems />, true],
    ["Seats", "people", "e", <Seats />, true],
    ["Floor", "bell", "l", <CallFloor />, true],
  ];
  return (
    <nav className="tablet-bar" aria-label="Undo and irregularities">
      <Shortcut
        press="u"
        className="undo"
        note={undoes ?? undefined}
        disabled={!undoes}
        onClick={() => {
          close();
          tap(note ? { type: "table.undo_note", version: note.version } : { type: "table.undo" }, `Undo: ${undoes}`);
        }}
      >
        Undo
      </Shortcut>
      {sheets.map(([name, icon, press, sheet, offered]) => (
        <Shortcut key={name} {...{ press, icon }} disabled={!offered} onClick={() => open(sheet)}>
          <small>{name}</small>
        </Shortcut>
      ))}
    </nav>
  );
}
