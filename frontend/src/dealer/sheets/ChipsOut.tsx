import { useState } from "react";

import type { CommandOf } from "../../api";
import { AmountPad } from "../../felt/AmountPad";
import { Chip } from "../../felt/Chip";
import { Key } from "../../felt/Key";
import { useDealing } from "../dealing";
import { Sheet } from "./Sheet";

const USUAL_CHIPS = [1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000, 500_000, 1_000_000];
const USUAL_CENTS = [5, 25, 50, 100, 500, 2500, 10_000, 50_000, 100_000];
const MOST_KINDS = 12;
const MOST_CHIPS = 200;
const SAID = { call: "Said “call”", raise: "Said “raise”", all_in: "Said “all-in”" } as const;

const face = (value: number) =>
  value >= 1e6
    ? `${value / 1e6}M`
    : value >= 1000
      ? `${value / 1000}K`
      : value < 1
        ? `${Math.round(value * 100)}¢`
        : `${value}`;

/** "What did those chips mean?" A total is not enough: the ruling needs each chip, and what was said. */
export function ChipsOut() {
  const { view, felt, spell, cents, who, report } = useDealing();
  const [chips, setChips] = useState<number[]>([]);
  // Null until the dealer says that there was a second motion.
  const [then, setThen] = useState<number[] | null>(null);
  const [spoken, setSpoken] = useState(false);
  const seat = felt.hand?.to_act ?? 0;
  const usual = (cents ? USUAL_CENTS : USUAL_CHIPS).filter((value) => value >= (felt.hand?.stakes.chip ?? 1));
  const values = (view.pad.denominations.length ? view.pad.denominations : usual).slice(0, MOST_KINDS);
  const perChip = cents ? 100 : 1;
  const motion = then ?? chips;

  const rule = (said: CommandOf<"hand.put_out_chips">["said"], amount = 0) =>
    report({ type: "hand.put_out_chips", seat, chips, then: then ?? [], said, amount }, `${who(seat)} puts out chips.`);
  const inWords = (pile: number[]) =>
    [...new Set(pile)].map((value) => `${pile.filter((each) => each === value).length} × ${spell(value)}`).join(" + ");

  if (spoken) {
    return (
      <Sheet inHand title="The number they said" hint="As spoken: 5 for “five”.">
        <AmountPad cents={cents} label="Rule on it" onEnter={(amount) => rule("amount", amount)} />
      </Sheet>
    );
  }
  return (
    <Sheet inHand title="What did those chips mean?" hint={`${who(seat)}: tap each chip, then what was said.`}>
      <output className="chips-out" aria-label="Chips put out">
        {inWords(chips) || "No chips yet"}
        {then && `, then ${inWords(then) || "…"}`}
      </output>
      <div className="keys four chip-keys">
        {values.map((value) => (
          <Key
            key={value}
            variant="quiet"
            className="repeats"
            aria-label={`Chip of ${spell(value)}`}
            disabled={motion.length >= MOST_CHIPS}
            onClick={() => (then ? setThen : setChips)([...motion, value])}
          >
            <Chip value={value / perChip} label={face(value / perChip)} />
          </Key>
        ))}
      </div>
      <div className="keys">
        <Key
          disabled={!chips.length}
          onClick={() => {
            setChips([]);
            setThen(null);
          }}
        >
          Clear
        </Key>
        <Key
          note="a string bet"
          aria-pressed={!!then}
          disabled={!chips.length}
          onClick={() => setThen(then ? null : [])}
        >
          Then more
        </Key>
        {Object.entries(SAID).map(([said, words]) => (
          <Key key={said} onClick={() => rule(said as keyof typeof SAID)}>
            {words}
          </Key>
        ))}
        <Key onClick={() => setSpoken(true)}>Said a number</Key>
      </div>
      <Key variant="primary" disabled={!chips.length} onClick={() => rule("nothing")}>
        Said nothing
      </Key>
    </Sheet>
  );
}
