import { useState } from "react";

import type { Schema } from "../../api";
import { Keypad } from "../../felt/Keypad";
import { amountOf } from "../../felt/typedAmount";
import { useDealing, useSeatOffer } from "../dealing";
import { Shortcut } from "../Shortcut";
import type { TableTap } from "../useTaps";

export function BettingPad({ hand, options }: { hand: Schema<"FeltHand">; options: Schema<"HandOptions"> }) {
  const { felt, spell, cents, who, blind, tap } = useDealing();
  const [typed, setTyped] = useState("");
  const opening = !blind && hand.to_act === null && options.openers.length > 0;
  const turn = blind || opening ? undefined : options.turns[0];
  const seat = turn?.seat ?? 0;
  const range = turn?.raise_to;
  const allIn = turn?.all_in;
  const fixed = hand.stakes.betting === "fixed_limit";
  const amount = amountOf(typed, cents) ?? (fixed && range ? range.minimum : null);
  const raises = felt.seats.some((each) => each.bet > 0);
  // Folding stops at a big blind who has nothing to call; failing that, at someone who has acted.
  const owes = (each: number) => options.turns.some((coming) => coming.seat === each && coming.call);
  const bettor = turn?.call ? [...hand.waiting, ...options.fold_to].find((each) => !owes(each)) : undefined;

  function act(command: TableTap, label: string) {
    setTyped("");
    tap(command, label);
  }
  const play = (command: TableTap, does: string) => act(command, `${who(seat)} ${does}.`);
  const raiseTo = (to: number) =>
    play({ type: "hand.raise", seat, to }, `${raises ? "raises to" : "bets"} ${spell(to)}`);

  useSeatOffer({
    seats: blind ? [] : opening ? options.openers : options.fold_to,
    does: opening ? "opens" : `${turn?.check ? "check" : "fold"} round to here`,
    asked: opening,
    onTap: (to) =>
      opening
        ? act({ type: "hand.name_opener", seat: to }, `${who(to)} opens.`)
        : tap({ type: "hand.fold_to", seat: to }, `${turn?.check ? "Checked" : "Folded"} round to seat ${to}.`),
  });

  const outOfRange = range && amount !== null && (amount < range.minimum || amount > range.maximum);
  const advice =
    outOfRange && (amount < range.minimum ? `At least ${spell(range.minimum)}` : `At most ${spell(range.maximum)}`);
  return (
    <div className="pad betting">
      <div className="pad-head">
        <h2 className="truncate">{opening ? "Who opens?" : turn ? who(seat) : "One moment…"}</h2>
        <p className="muted truncate">
          {opening
            ? "Tap their seat on the table."
            : turn && (turn.call ? `${spell(turn.call)} to call` : turn.check && "No bet to face")}
          {turn && !range && turn.all_in === null && " · may not raise"}
          {options.skipped.includes(seat) && " · was skipped"}
        </p>
      </div>
      <Keypad
        {...{ typed, cents }}
        onTyped={setTyped}
        hint={range && !fixed ? `${spell(range.minimum)} to ${spell(range.maximum)}` : "Amount"}
      >
        <div className="keys across shortcuts">
          <Shortcut
            press="m"
            disabled={!range}
            note={range ? spell(range.minimum) : undefined}
            onClick={() => range && raiseTo(range.minimum)}
          >
            Minimum
          </Shortcut>
          {hand.stakes.betting === "pot_limit" && (
            <Shortcut
              press="p"
              disabled={!range}
              note={range ? spell(range.maximum) : undefined}
              onClick={() => range && raiseTo(range.maximum)}
            >
              Pot
            </Shortcut>
          )}
          <Shortcut
            press="a"
            disabled={!allIn}
            note={allIn ? spell(allIn) : undefined}
            onClick={() => play({ type: "hand.all_in", seat }, "is all-in")}
          >
            All-in
          </Shortcut>
        </div>
      </Keypad>
      <Shortcut
        press="Enter"
        variant="primary"
        className="large-print raise"
        note={advice || undefined}
        disabled={!range || amount === null || !!outOfRange}
        onClick={() => amount !== null && raiseTo(amount)}
      >
        {raises ? "Raise to" : "Bet"} {amount !== null && spell(amount)}
      </Shortcut>
      <div className="keys">
        <Shortcut
          press="f"
          variant="danger"
          className="large-print"
          disabled={!turn?.fold}
          onClick={() => play({ type: "hand.fold", seat }, "folds")}
        >
          Fold
        </Shortcut>
        <Shortcut
          press="c"
          className="stay large-print"
          disabled={!turn || (!turn.check && turn.call === null && turn.bring_in === null)}
          note={turn && (turn.bring_in ?? turn.call) ? spell(turn.bring_in ?? turn.call ?? 0) : undefined}
          onClick={() => {
            if (turn?.bring_in != null) play({ type: "hand.bring_in", seat }, "brings it in");
            else if (turn?.check) play({ type: "hand.check", seat }, "checks");
            else play({ type: "hand.call", seat }, `calls ${spell(turn?.call ?? 0)}`);
          }}
        >
          {turn?.bring_in != null ? "Bring in" : turn?.call != null ? "Call" : "Check"}
        </Shortcut>
      </div>
      <div className="keys">
        {options.chop_blinds && !blind ? (
          <Shortcut press="h" onClick={() => act({ type: "hand.chop_blinds" }, "The blinds chop.")}>
            Chop the blinds
          </Shortcut>
        ) : (
          <Shortcut
            press="r"
            disabled={bettor === undefined}
            onClick={() => bettor && act({ type: "hand.fold_to", seat: bettor }, "The rest fold.")}
          >
            Rest fold
          </Shortcut>
        )}
        <Shortcut
          press="k"
          disabled={blind || !options.check_round}
          onClick={() => act({ type: "hand.check_round" }, "Checked round.")}
        >
          Checked round
        </Shortcut>
      </div>
    </div>
  );
}
