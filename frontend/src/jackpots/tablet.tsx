/** A jackpot's part of the dealer's tablet. */

import { useState } from "react";

import { type Schemas, send, useView } from "../api";
import type { TabletProps } from "../dealer/slots";
import { Button, counted, Dialog, FormDialog, money, Notice, toast, toastRefusal } from "../kit";
import { BOARD, CardEntry, type Entered, handsIn, isComplete } from "./CardEntry";

type LastHand = Schemas["JackpotLastHand"];

const TOLD: Partial<Record<Schemas["ClaimLine"]["standing"], string>> = {
  to_decide: "Leave the cards on the table. The floor has been told.",
  leading: "It leads this window.",
  to_pay: "Approved.",
  paid: "Paid.",
  refused: "The floor has refused it.",
};

/** Most houses have no jackpot, and their tablets then follow nothing that changes with each tap. */
function useJackpots({ table, view }: TabletProps) {
  const any = useView("jackpot-meters", { house: view.house }).data?.length;
  return useView("table-jackpots", any ? { table } : null).data;
}

export function Prompt(props: TabletProps) {
  const last = useJackpots(props)?.last;
  if (!last) return null;
  const settled = last.claims.some((line) => line.standing !== "near_miss");
  return (
    <>
      {last.claims.map((line) => (
        <div key={line.jackpot} className="tablet-claim small">
          <Notice tone={line.standing === "near_miss" ? "neutral" : "accent"}>
            <strong>{line.jackpot_name}</strong>
            {TOLD[line.standing]
              ? `, ${money(line.amount_cents)}. ${TOLD[line.standing]}`
              : `: no. ${line.unmet.join(" ")}`}
          </Notice>
        </div>
      ))}
      {last.showdown && !settled && <JackpotKey table={props.table} last={last} />}
    </>
  );
}

export function TableActions(props: TabletProps & { close: () => void }) {
  const last = useJackpots(props)?.last;
  return last ? (
    <JackpotKey table={props.table} last={last} label={`Jackpot, hand ${last.number}`} onDone={props.close} />
  ) : null;
}

function JackpotKey({
  table,
  last,
  label = "Jackpot",
  onDone,
}: {
  table: string;
  last: LastHand;
  label?: string;
  onDone?: () => void;
}) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button size="large" icon="star" onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && <CardsDialog table={table} last={last} onDone={onDone} onClose={() => setAsking(false)} />}
    </>
  );
}

function CardsDialog({
  table,
  last,
  onDone,
  onClose,
}: {
  table: string;
  last: LastHand;
  onDone?: () => void;
  onClose: () => void;
}) {
  const known = [[BOARD, last.board] as const, ...last.seats.map((who) => [String(who.seat), who.cards] as const)];
  const recorded: Entered = Object.fromEntries(known.filter(([, cards]) => cards.length));
  const [cards, setCards] = useState(recorded);
  const holders = last.seats.toSorted((one, other) => Number(other.won) - Number(one.won));

  async function check() {
    const { answer } = await send({
      type: "jackpot.show_hand",
      table,
      hand: last.number,
      board: [...cards[BOARD]!],
      hands: handsIn(cards),
    });
    if (!onDone) return;
    // From the table's menu, perhaps in mid-hand, there is no prompt to show how it came out.
    const qualifies = answer.some((raised) => raised.qualifies);
    toast(qualifies ? "It qualifies. The floor has been told." : "It does not qualify. The floor can see why.", {
      tone: qualifies ? "good" : "warn",
    });
    onDone();
  }

  return (
    <FormDialog
      wide
      large
      title={`Jackpot: the cards of hand ${last.number}`}
      submit="Check the hand"
      disabled={!isComplete(cards)}
      onSubmit={check}
      onClose={onClose}
    >
      <CardEntry
        holders={holders.map((who) => ({ key: String(who.seat), name: `${who.seat} · ${who.name}` }))}
        holeCards={last.hole_cards}
        cards={cards}
        recorded={recorded}
        onChange={setCards}
      />
    </FormDialog>
  );
}

export function SeatActions(props: TabletProps & { seat: number; player: string | null; close: () => void }) {
  const { table, seat, player, close } = props;
  const rabbit = useJackpots(props)?.rabbit;
  const [asking, setAsking] = useState(false);
  if (!rabbit || !player || !(rabbit.streets || rabbit.paid)) return null;
  const { hand, street_cents } = rabbit;
  const done = (sent: Promise<unknown>) => {
    close();
    sent.catch(toastRefusal);
  };
  return (
    <>
      <Button size="large" onClick={() => setAsking(true)}>
        Rabbit hunt
      </Button>
      {asking && (
        <Dialog title={`Rabbit hunt, from seat ${seat}'s stack`} onClose={() => setAsking(false)}>
          {Array.from({ length: rabbit.streets }, (_, index) => index + 1).map((streets) => (
            <Button
              key={streets}
              size="large"
              onClick={() => done(send({ type: "jackpot.hunt_rabbit", table, hand, seat, streets }))}
            >
              {counted(streets, "street")}, {money(streets * street_cents)}
            </Button>
          ))}
          {rabbit.paid && (
            <Button
              size="large"
              icon="undo"
              onClick={() => done(send({ type: "jackpot.void_rabbit_hunt", table, hand }))}
            >
              Take back the last one
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
