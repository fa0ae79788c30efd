/** What a tournament adds to the dealer's tablet. Its level and its moves come as the table's own notices. */
import { useState } from "react";

import { type Schema, send, useView } from "../api";
import type { TabletProps } from "../dealer/slots";
import { Button, chips, Dialog, FormDialog, money } from "../kit";
import { Do } from "./asking";
import "./tablet.css";
import { ITEMS } from "./words";

type Seat = Schema<"TabletSeat">;
type Offer = Schema<"ChipsOnOffer">;
type Closes = { close: () => void };

const useTournament = ({ table, view }: TabletProps) =>
  useView("tournament-tablet", view.host.kind === "tournament" ? { tournament: view.host.id, table } : null).data;

interface SellProps {
  tournament: string;
  table: string;
  seat: Seat;
  offer: Offer;
  onDone?: () => void;
}

/** Two taps, since it takes money. A dealer takes cash only. */
function Sell({ tournament, table, seat: { entry, name }, offer, onDone }: SellProps) {
  const [selling, setSelling] = useState<Offer | null>(null);
  return (
    <>
      <Button size="large" variant="primary" onClick={() => setSelling(offer)}>
        {ITEMS[offer.item]}
      </Button>
      {selling && (
        <FormDialog
          title={`${ITEMS[selling.item]} for ${name}`}
          submit={selling.amount_cents ? `Take ${money(selling.amount_cents)} in cash` : "Give the chips"}
          onSubmit={() =>
            send({ type: "tournament.buy", tournament, table, entry, item: selling.item, number: selling.number }).then(
              onDone,
            )
          }
          onClose={() => setSelling(null)}
        >
          <p className="thumb-form">Give {chips(selling.chips)} in chips.</p>
        </FormDialog>
      )}
    </>
  );
}

export function Prompt(props: TabletProps) {
  const night = useTournament(props);
  const [addOns, setAddOns] = useState(false);
  if (!night) return null;
  const { tournament, seats } = night;
  const { table } = props;
  const [busted] = seats.filter((seat) => seat.out_of_chips);
  const sell = (seat: Seat, item: Offer["item"]) =>
    seat.offers
      .filter((offer) => offer.item === item)
      .map((offer) => <Sell key={item} {...{ tournament, table, seat, offer }} />);
  const mayAddOn = seats.filter((seat) => seat.offers.some((offer) => offer.item === "add_on"));
  return (
    <>
      {busted && (
        <div key={busted.entry} className="tablet-sale">
          <span className="truncate">{busted.name}</span>
          {sell(busted, "rebuy")}
          <Do size="large" command={{ type: "tournament.decline_rebuy", tournament, table, entry: busted.entry }}>
            Out
          </Do>
        </div>
      )}
      {mayAddOn.length > 0 && (
        <Button size="large" onClick={() => setAddOns(true)}>
          Add-ons
        </Button>
      )}
      {addOns && (
        <Dialog title="Add-ons" wide onClose={() => setAddOns(false)}>
          <div className="tablet-sales">
            {seats.map((seat) => (
              <div key={seat.entry} className="tablet-sale" role="group" aria-label={seat.name}>
                <span className="truncate">
                  {seat.seat}. {seat.name}
                </span>
                {mayAddOn.includes(seat) ? (
                  sell(seat, "add_on")
                ) : (
                  <span className="muted">{seat.out_of_chips ? "No chips" : "Done"}</span>
                )}
              </div>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

export function SeatActions({ seat: number, close, ...props }: TabletProps & Closes & { seat: number }) {
  const night = useTournament(props);
  const [busting, setBusting] = useState(false);
  const seat = night?.seats.find((each) => each.seat === number);
  if (!night || !seat) return null;
  const { tournament } = night;
  const { table, view } = props;
  return (
    <>
      {seat.offers.map((offer) => (
        <Sell key={offer.item} {...{ tournament, table, seat, offer }} onDone={close} />
      ))}
      {!view.tapped && !seat.out_of_chips && (
        <Button size="large" onClick={() => setBusting(true)}>
          Bust
        </Button>
      )}
      {busting && (
        <FormDialog
          title={`${seat.name} busts`}
          submit="Record the bust"
          onSubmit={() =>
            send({ type: "tournament.record_busts", tournament, table, busts: [{ entry: seat.entry }] }).then(close)
          }
          onClose={() => setBusting(false)}
        >
          <p className="thumb-form">If two bust on one hand, or there is a bounty to award, call the floor instead.</p>
        </FormDialog>
      )}
    </>
  );
}

export function TableActions({ close, ...props }: TabletProps & Closes) {
  const night = useTournament(props);
  if (!night) return null;
  const { tournament, round, games } = night;
  const { table, view } = props;
  return (
    <>
      {round !== null && !view.tapped && (
        <Do
          size="large"
          className="wide"
          command={{ type: "tournament.finish_round", tournament, table, round }}
          onDone={close}
        >
          Our hand is over
        </Do>
      )}
      {games.map((name, game) => (
        <Do
          key={game}
          size="large"
          command={{ type: "tournament.choose_game", tournament, table, game }}
          onDone={close}
        >
          {name}
        </Do>
      ))}
    </>
  );
}
