import { type ComponentProps, type ReactNode, useState } from "react";

import { Cell, useCell } from "../api";
import type { SeatOffer } from "../felt/Chair";
import { Felt } from "../felt/Felt";
import { spellerOf } from "../felt/words";
import { useTitle } from "../kit";
import { Bar } from "./Bar";
import { type Dealing, DealingContext, useDealing } from "./dealing";
import { shieldFromDoubleTap } from "./doubleTap";
import { Ticker } from "./Header";
import { RefusedTaps } from "./RefusedTaps";
import { BettingPad } from "./pads/BettingPad";
import { BetweenHands } from "./pads/BetweenHands";
import { ShowdownPad } from "./pads/ShowdownPad";
import { useLeftHanded } from "./handedness";
import { rulesReady } from "./rules/ask";
import { Slot } from "./slots";
import type { TableTap, Taps } from "./useTaps";
import { type Reported, Verdict } from "./Verdict";
import "./tablet.css";

const NO_SEATS: SeatOffer = { seats: [], does: "", onTap: () => undefined };

interface Props {
  taps: Taps;
  header: ReactNode;
}

/** The table on one side, and on the other the pad that suits the moment. */
export function Dealer({ taps, header }: Props) {
  const { view } = taps;
  const { felt } = view;
  useTitle(view.name);
  const [sheet, setSheet] = useState<{ node: ReactNode; count: number } | null>(null);
  // Kept outside React's state, so that a new offer draws only the table again.
  const [offer] = useState(() => new Cell<SeatOffer | null>(null));
  const [reported, setReported] = useState<Reported | null>(null);
  const [lastTap, setLastTap] = useState<TableTap | null>(null);
  const leftHanded = useLeftHanded();
  const dealing: Dealing = {
    ...taps,
    felt,
    options: view.pad.next_hand ? null : view.pad.options,
    cardOptions: view.pad.options,
    offer,
    spell: spellerOf(felt.unit),
    cents: felt.unit === "cents",
    who: (seat) => [`Seat ${seat}`, ...felt.seats.filter((it) => it.seat === seat).map((it) => it.name)].join(", "),
    open(node) {
      setReported(null);
      setSheet((was) => ({ node, count: (was?.count ?? 0) + 1 }));
    },
    close: () => setSheet(null),
    tap(command, label) {
      setReported(null);
      setLastTap(command);
      taps.tap(command, label);
    },
    report(command, label) {
      setSheet(null);
      setReported({ command, label, after: view.pad.recent });
      setLastTap(command);
      taps.tap(command, label);
    },
  };
  // Between hands the dealer wants to see where the button goes next.
  const next = view.pad.next_hand;
  const drawn = next
    ? { ...felt, button: next.button, small_blind: next.small_blind, big_blind: next.big_blind }
    : felt;
  return (
    <DealingContext value={dealing}>
      <div
        className={`tablet ${leftHanded ? "left-handed" : ""}`}
        aria-busy={taps.busy}
        data-rules={useCell(rulesReady)}
        data-version={view.version}
        onClickCapture={shieldFromDoubleTap}
      >
        {header}
        <div className="tablet-felt">
          <OfferedFelt
            felt={drawn}
            badges={(seat) => <Slot name="SeatBadges" props={{ table: view.table, view, seat }} />}
          />
          {reported && <Verdict {...reported} onRead={() => setReported(null)} />}
          <RefusedTaps />
        </div>
        <Ticker />
        <Bar lastTap={lastTap} />
        <section className="tablet-pad" aria-label="Pad" key={sheet?.count}>
          {sheet?.node ?? <Pad />}
        </section>
      </div>
    </DealingContext>
  );
}

function OfferedFelt(props: ComponentProps<typeof Felt>) {
  return <Felt {...props} offer={useCell(useDealing().offer) ?? NO_SEATS} />;
}

function Pad() {
  const { options, felt } = useDealing();
  if (!options || !felt.hand) return <BetweenHands />;
  const { award } = options;
  if (award) return <ShowdownPad key={`${award.pot}/${award.run}`} {...{ options, award }} hand={felt.hand} />;
  return <BettingPad options={options} hand={felt.hand} />;
}
