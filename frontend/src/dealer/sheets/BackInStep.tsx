import { useState } from "react";

import { AmountPad } from "../../felt/AmountPad";
import { Key } from "../../felt/Key";
import { isStud } from "../../felt/play";
import { Notice } from "../../kit";
import { useDealing } from "../dealing";
import { SeatKeys } from "../SeatKeys";
import { asSeatChips, type Counted, Counts } from "./Counts";
import { everySeat } from "./SeatMenu";
import { Sheet } from "./Sheet";

const FEW_HANDS = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const MOST_HANDS = 500;
const THE_REST = "The rest";

/** After hands that nobody tapped: the button, how many went by, and a count. `tapped` is how the table goes on. */
export function BackInStep({ tapped }: { tapped: boolean }) {
  const { view, felt, options, spell, cents, who, report } = useDealing();
  const stakes = (view.pad.next_hand ?? felt.hand)?.stakes;
  // Undefined until it has been asked; null where it is not known, or does not matter.
  const [button, setButton] = useState<number | null | undefined>(
    !tapped || (stakes && isStud(stakes)) ? null : undefined,
  );
  const [missed, setMissed] = useState<number | null | undefined>(tapped ? undefined : 0);
  const [counted, setCounted] = useState<Counted>({});
  const [workedOut, setWorkedOut] = useState<number | null>(null);
  const title = tapped === view.tapped ? "Back in step" : tapped ? "Start tapping hands" : "Stop tapping hands";

  if (button === undefined) {
    return (
      <Sheet title={title} hint="Where is the button for the next hand?">
        <SeatKeys seats={everySeat(felt)} does="has the button" onTap={setButton} />
      </Sheet>
    );
  }
  if (missed === undefined) return <HandsMissed title={title} onSaid={setMissed} />;

  const seats = felt.seats.map(({ seat }) => seat);
  const stacks = asSeatChips(counted).filter(({ seat }) => seats.includes(seat));
  const onRecord = felt.seats.reduce((sum, { stack }) => sum + stack, options ? (felt.hand?.pot ?? 0) : 0);
  const left = stacks.reduce((sum, { chips }) => sum - chips, onRecord);
  const out = stacks.filter(({ chips }) => chips === 0).map(({ seat }) => who(seat));

  function ready(seat: number) {
    const same = { words: "Same", amount: felt.seats.find((it) => it.seat === seat)?.stack ?? 0 };
    const rest = left + (counted[seat] ?? 0);
    // With no hands tapped, nobody knows what the table should hold.
    const isLast = view.tapped && seats.every((each) => each === seat || each in counted);
    return isLast && rest >= 0 ? [same, { words: THE_REST, amount: rest }] : [same];
  }
  const record = (counts: typeof stacks) =>
    report(
      { type: "table.catch_up", stacks: counts, button, hands_missed: missed, worked_out: workedOut, tapped },
      `${title}.`,
    );
  return (
    <Sheet title={title} hint={cents ? "Count each stack. Rake leaves the table short." : "Count each stack."}>
      {stacks.length === 0 && !options && <Key onClick={() => record([])}>Go on without a count</Key>}
      <Counts
        {...{ seats, counted, ready }}
        onCount={(seat, amount, words) => {
          setCounted({ ...counted, [seat]: amount });
          if (words === THE_REST || seat === workedOut) setWorkedOut(words === THE_REST ? seat : null);
        }}
      >
        {view.tapped && left !== 0 && (
          <Notice tone="warn">
            {left > 0
              ? `That is ${spell(left)} less than the record has. The floor is told, unless the house allows that much.`
              : `That is ${spell(-left)} more than the record has. The floor will be told.`}
          </Notice>
        )}
        {out.length > 0 && <Notice tone="warn">Left with no chips: {out.join("; ")}.</Notice>}
        <Key variant="primary" className="large-print" onClick={() => record(stacks)}>
          Record the count
        </Key>
      </Counts>
    </Sheet>
  );
}

function HandsMissed({ title, onSaid }: { title: string; onSaid: (hands: number | null) => void }) {
  const { felt, options } = useDealing();
  const [many, setMany] = useState(false);
  return (
    <Sheet
      title={title}
      hint={options ? `How many hands went by after hand ${felt.hand?.number}?` : "How many hands went by untapped?"}
    >
      {many ? (
        <AmountPad hint="Hands" label="That many" onEnter={(hands) => onSaid(Math.min(hands, MOST_HANDS))} />
      ) : (
        <div className="keys three">
          {FEW_HANDS.map((hands) => (
            <Key key={hands} onClick={() => onSaid(hands)}>
              {hands}
            </Key>
          ))}
          <Key onClick={() => setMany(true)}>More</Key>
        </div>
      )}
      <Key onClick={() => onSaid(null)}>Not sure</Key>
    </Sheet>
  );
}
