import { type ReactNode, useState } from "react";
import { Redirect, useParams } from "wouter";

import { useConnection, useSession, useView, type ViewData } from "../api";
import type { SeatOffer } from "../felt/Chair";
import { Felt } from "../felt/Felt";
import { spellerOf } from "../felt/words";
import { Empty, LinkButton, Loaded, useTitle } from "../kit";
import { Bar } from "./Bar";
import { type Dealing, DealingContext, useDealing } from "./dealing";
import { shieldFromDoubleTap } from "./doubleTap";
import { Header, Ticker } from "./Header";
import { KeptTaps, RefusedTaps } from "./Outbox";
import { BettingPad } from "./pads/BettingPad";
import { BetweenHands } from "./pads/BetweenHands";
import { PlainPad } from "./pads/PlainPad";
import { ShowdownPad } from "./pads/ShowdownPad";
import { useLeftHanded } from "./handedness";
import { Slot } from "./slots";
import { useTaps } from "./useTaps";
import { Verdict } from "./Verdict";
import "./tablet.css";

const NO_SEATS: SeatOffer = { seats: [], does: "", onTap: () => undefined };

export default function Tablet() {
  const { table } = useParams();
  const { device } = useSession();
  const view = useView("table", table ? { table } : null);
  if (device && device.table !== table) return <Redirect to={`/dealer/${device.table}`} replace />;
  if (!table) {
    return (
      <Empty icon="tablet" title="This is not a table's tablet" action={<LinkButton href="/pair">Pair it</LinkButton>}>
        Pair it to a table, or open a table from the director's screen.
      </Empty>
    );
  }
  return <Loaded view={view}>{(data) => <TabletAt key={table} view={data} />}</Loaded>;
}

export function TabletAt({ view }: { view: ViewData<"table"> }) {
  useTitle(view.name);
  const [sheet, setSheet] = useState<{ node: ReactNode; count: number } | null>(null);
  const [offer, offerSeats] = useState<SeatOffer | null>(null);
  const [paperTimeMs, setPaperTimeMs] = useState<number>();
  // The hand's latest sentences as they were before an irregularity was reported.
  const [reportedAfter, setReportedAfter] = useState<string[] | null>(null);
  const offline = useConnection() === "offline";
  const leftHanded = useLeftHanded();
  const taps = useTaps(view, paperTimeMs);
  const { felt } = taps;
  const dealing: Dealing = {
    ...taps,
    ...{ view, offerSeats, paperTimeMs, setPaperTimeMs },
    spell: spellerOf(felt.unit),
    cents: felt.unit === "cents",
    who: (seat) => [`Seat ${seat}`, ...felt.seats.filter((it) => it.seat === seat).map((it) => it.name)].join(", "),
    open: (node) => setSheet((was) => ({ node, count: (was?.count ?? 0) + 1 })),
    close: () => setSheet(null),
    tap(command, label) {
      setReportedAfter(null);
      return taps.tap(command, label);
    },
    report(command, label) {
      setSheet(null);
      setReportedAfter(view.pad.recent);
      void taps.tap(command, label);
    },
  };
  // Between hands the dealer wants to see where the button goes next.
  const next = !taps.options && view.pad.next_hand;
  const drawn = next
    ? { ...felt, button: next.button, small_blind: next.small_blind, big_blind: next.big_blind }
    : felt;
  return (
    <DealingContext value={dealing}>
      <div
        className={`tablet ${leftHanded ? "left-handed" : ""}`}
        aria-busy={taps.unanswered.length > 0 && !offline}
        onClickCapture={shieldFromDoubleTap}
      >
        <Header />
        <div className="tablet-felt">
          <Felt
            felt={drawn}
            offer={offer ?? NO_SEATS}
            badges={(seat) => <Slot name="SeatBadges" props={{ table: view.table, view, seat }} />}
          />
          {reportedAfter && <Verdict after={reportedAfter} onRead={() => setReportedAfter(null)} />}
          {offline ? <KeptTaps /> : <RefusedTaps />}
        </div>
        <Ticker />
        <Bar offline={offline} />
        <section className="tablet-pad" aria-label="Pad" key={sheet?.count}>
          {offline ? <PlainPad /> : (sheet?.node ?? <Pad />)}
        </section>
      </div>
    </DealingContext>
  );
}

function Pad() {
  const { options, felt } = useDealing();
  if (!options || !felt.hand) return <BetweenHands />;
  const { award } = options;
  if (award) return <ShowdownPad key={`${award.pot}/${award.run}`} {...{ options, award }} hand={felt.hand} />;
  return <BettingPad options={options} hand={felt.hand} />;
}
