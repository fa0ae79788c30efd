import { type ReactNode, useState } from "react";

import { sentenceCase } from "../kit";
import { type Action, inBrief, MOVES, withSeat } from "./actions";
import { AmountPad } from "./AmountPad";
import { Key } from "./Key";
import { spellerOf } from "./words";

interface Props {
  actions: readonly Action[];
  /** The names of the streets that the hand has reached. */
  streets: readonly string[];
  /** Those dealt in. */
  players: readonly { seat: number; name: string }[];
  unit: "chips" | "cents";
  onChange: (actions: Action[]) => void;
  /** Shown under the list, while no action is being changed. */
  children?: ReactNode;
}

/** An action of the list, or a new one to go in at that place. Until its seat is known, that is what is asked. */
interface Chosen {
  at: number;
  street: number;
  isNew: boolean;
  seat?: number;
}

/** A hand's actions by street. Each can be changed, taken out or added to. */
export function ActionList({ children, ...props }: Props) {
  const { actions, streets, unit } = props;
  const [chosen, choose] = useState<Chosen>();
  const spell = spellerOf(unit);
  if (chosen) return <ChangeAction {...props} {...{ chosen, choose }} />;
  return (
    <div className="stack tight">
      {streets.map((name, street) => {
        const end = actions.findLastIndex((it) => it.street <= street) + 1;
        const opener = actions.findIndex((it) => it.street === street && it.move === "raise");
        return (
          <section key={name} className="street-actions" aria-label={sentenceCase(name)}>
            <h3 className="eyebrow">{name}</h3>
            <div className="keys four">
              {actions.map(
                (it, at) =>
                  it.street === street && (
                    <Key
                      key={at}
                      className={it.move}

                      onClick={() => choose({ at, street, isNew: false, seat: it.seat })}
                    >
                      <small>Seat {it.seat}</small> {it.move === "raise" ? spell(it.to ?? 0) : MOVES[it.move]}{" "}
                      {it.move === "raise" && <small>{street > 0 && at === opener ? "bet" : "raise"}</small>}
                    </Key>
                  ),
              )}
              <Key variant="quiet" icon="plus" onClick={() => choose({ at: end, street, isNew: true })}>
                <small>Add</small>
              </Key>
            </div>
          </section>
        );
      })}
      {children}
    </div>
  );
}

function ChangeAction(props: Props & { chosen: Chosen; choose: (chosen?: Chosen) => void }) {
  const { actions, players, unit, chosen, choose, onChange } = props;
  const { at, street, isNew, seat } = chosen;
  const done = (changed: Action[]) => {
    choose(undefined);
    onChange(changed);
  };
  const back = <Key onClick={() => choose(undefined)}>Back</Key>;
  if (!seat) {
    return (
      <div className="stack tight">
        <h3>Whose action was it?</h3>
        <div className="keys three">
          {players.map(({ seat, name }) => (
            <Key
              key={seat}
              className="seat-key"
              note={name}
              onClick={() => (isNew ? choose({ ...chosen, seat }) : done(withSeat(actions, at, seat)))}
            >
              Seat {seat}
            </Key>
          ))}
        </div>
        {back}
      </div>
    );
  }
  const make = (move: Action["move"], to = 0) => done(actions.toSpliced(at, isNew ? 0 : 1, { street, seat, move, to }));
  return (
    <div className="stack tight">
      <h3>{isNew ? `What did seat ${seat} do?` : `${inBrief([actions[at]!], spellerOf(unit))} What was it really?`}</h3>
      <div className="keys four small-print">
        {back}
        <Key disabled={isNew} onClick={() => choose({ ...chosen, seat: undefined })}>
          Other seat
        </Key>
        <Key disabled={isNew} onClick={() => choose({ at, street, isNew: true })}>
          Add before
        </Key>
        <Key disabled={isNew} onClick={() => done(actions.toSpliced(at, 1))}>
          Take out
        </Key>
        {(["fold", "check", "call", "all_in"] as const).map((move) => (
          <Key key={move} onClick={() => make(move)}>
            {MOVES[move]}
          </Key>
        ))}
      </div>
      <AmountPad
        cents={unit === "cents"}
        hint="Total for the street"
        label="Bet or raise to this"
        onEnter={(to) => make("raise", to)}
      />
    </div>
  );
}
