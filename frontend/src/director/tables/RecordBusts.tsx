import { useState } from "react";

import { send } from "../../api";
import { AmountInput, Button, FormDialog, Select } from "../../kit";
import { useNight } from "../night";
import { type Seated, seatedAt, type Table, toggled } from "./seated";

export function RecordBusts({ table, entry, onClose }: { table: Table; entry: number; onClose: () => void }) {
  const { tournament, board, setup, round } = useNight();
  // As they sat when this opened, so that the form stands still while the bust is recorded.
  const [players] = useState(() => seatedAt(table).filter((player) => player.stack > 0));
  const [busted, setBusted] = useState([entry]);
  const [stacks, setStacks] = useState<Record<number, number | null>>({});
  const [by, setBy] = useState<number[]>([]);
  const named = (number: number) => players.find((player) => player.entry === number)?.name;
  const others = players.filter((player) => !busted.includes(player.entry));
  const ranked = busted.length > 1 || round !== null;
  const winners = by.filter((number) => !busted.includes(number));
  const busts = busted.map((entry) => ({ entry, starting_stack: stacks[entry] ?? null, by: winners }));
  const option = (player: Seated) => ({ value: player.entry, label: player.name });
  return (
    <FormDialog
      title={busted.length > 1 ? `${busted.length} bust on one hand` : `${named(entry)} busts`}
      submit={busted.length > 1 ? "Record the busts" : "Record the bust"}
      onSubmit={() => send({ type: "tournament.record_busts", tournament, busts })}
      onClose={onClose}
    >
      {ranked && (
        <>
          {busted.map((number) => (
            <div key={number} className="row bottom">
              <div className="grow">
                <AmountInput
                  unit="chips"
                  label={`${named(number)} began the hand with`}
                  value={stacks[number] ?? null}
                  onChange={(stack) => setStacks({ ...stacks, [number]: stack })}
                />
              </div>
              {number !== busted[0] && (
                <Button
                  variant="quiet"
                  icon="up"
                  aria-label={`List ${named(number)} first`}
                  onClick={() => setBusted([number, ...toggled(busted, number)])}
                />
              )}
              {number !== entry && (
                <Button
                  variant="quiet"
                  icon="trash"
                  aria-label={`Leave out ${named(number)}`}
                  onClick={() => setBusted(toggled(busted, number))}
                />
              )}
            </div>
          ))}
          <p className="muted small">
            The bigger starting stack finishes higher. If nobody can say, leave them empty.
            {busted.length > 1 &&
              board.pool_cents > 0 &&
              " List first whoever is nearest the button's left: in a tie, any odd money is theirs."}
          </p>
        </>
      )}
      {!!(setup.bounty_cents || board.league) && (
        <fieldset className="choose-some">
          <legend>
            {setup.bounty_cents
              ? "Who wins the bounty? Several split it. If nobody does, first place takes it."
              : "Who knocked them out? You may leave this open."}
          </legend>
          {others.map((player) => (
            <Button
              key={player.entry}
              size="small"
              aria-pressed={by.includes(player.entry)}
              onClick={() => setBy(toggled(by, player.entry))}
            >
              {player.name}
            </Button>
          ))}
        </fieldset>
      )}
      {others.length > 1 && (
        <details className="same-hand" open={busted.length > 1}>
          <summary>Someone else bust on the same hand</summary>
          <Select
            label="Also bust"
            hideLabel
            value={null}
            options={others.map(option)}
            onChange={(number) => setBusted([...busted, number])}
          />
        </details>
      )}
    </FormDialog>
  );
}
