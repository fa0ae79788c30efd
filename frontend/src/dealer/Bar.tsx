import type { ReactNode } from "react";

import type { IconName } from "../kit";
import { useDealing } from "./dealing";
import { CallClock, CallFloor } from "./sheets/Calls";
import { Cards } from "./sheets/Cards";
import { ChipsOut } from "./sheets/ChipsOut";
import { OutOfTurn } from "./sheets/OutOfTurn";
import { Problems } from "./sheets/Problems";
import { Seats } from "./sheets/SeatMenu";
import { Shortcut } from "./Shortcut";

export function Bar({ offline }: { offline: boolean }) {
  const { view, felt, options, cardOptions, unanswered, tap, open, close } = useDealing();
  const last = unanswered.at(-1);
  // After an undo, only the server knows which tap is now the last.
  const unknown = last?.command.type === "table.undo";
  const undoes = unknown ? (offline ? "The tap before that" : null) : (last?.label ?? view.pad.undo);
  // No letter here, or in the header, may be a rank or a suit: the card picker needs those.
  const sheets: [name: string, icon: IconName, press: string, sheet: ReactNode, offered: boolean][] = [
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
          tap({ type: "table.undo" }, `Undo: ${undoes}`);
        }}
      >
        Undo
      </Shortcut>
      {sheets.map(([name, icon, press, sheet, offered]) => (
        <Shortcut key={name} {...{ press, icon }} disabled={offline || !offered} onClick={() => open(sheet)}>
          <small>{name}</small>
        </Shortcut>
      ))}
    </nav>
  );
}
