import { type ReactNode, useState } from "react";

import type { CommandOf } from "../../api";
import { AmountPad } from "../../felt/AmountPad";
import { CardPicker } from "../../felt/CardPicker";
import { cardName } from "../../felt/cards";
import { Key } from "../../felt/Key";
import { holdsCards } from "../../felt/play";
import { useDealing } from "../dealing";
import { SeatKeys } from "../SeatKeys";
import type { TableTap } from "../useTaps";
import { everySeat } from "./SeatMenu";
import { Sheet } from "./Sheet";

type Trouble = CommandOf<"hand.report_cards">["trouble"];

const MOST_CARDS = 7;
const TROUBLES: Record<Trouble, [name: string, atOneSeat: boolean]> = {
  exposed_by_player: ["Player showed a card", true],
  exposed_by_dealer: ["Dealer exposed a card", true],
  first_card_exposed: ["First cards exposed", false],
  boxed_card: ["Boxed card", false],
  four_card_flop: ["Four-card flop", false],
  premature_card: ["Card dealt too soon", false],
  wrong_card_count: ["Wrong card count", true],
  joker: ["Joker", true],
  fouled_deck: ["Fouled deck", false],
  marked_cards: ["Marked cards", false],
};
const MISDEALS: Record<NonNullable<CommandOf<"hand.declare_misdeal">["cause"]>, string> = {
  cards_exposed: "Cards exposed",
  boxed_cards: "Boxed cards",
  wrong_card_count: "Wrong number of cards",
  wrong_order: "Dealt out of order",
  wrong_button: "Button misplaced",
  dealt_in: "Wrongly dealt in",
  dealt_out: "Wrongly dealt out",
  other: "Something else",
};
const DEATHS = {
  unprotected: "Killed unprotected",
  fouled: "Fouled hand",
  left_the_table: "Left with a live hand",
} as const;

/** Everything stays in its place, and what cannot have happened now is dimmed. */
export function Problems() {
  const { felt, options, cardOptions, open, report } = useDealing();
  const seated = felt.seats.map(({ seat }) => seat);
  const live = options ? felt.seats.filter(holdsCards).map(({ seat }) => seat) : [];
  const out = felt.seats.filter(({ status }) => ["folded", "dead", "mucked"].includes(status)).map(({ seat }) => seat);
  const possible = cardOptions?.troubles ?? [];

  const aboutSeat = (name: string, seats: readonly number[], command: (seat: number) => TableTap) => (
    <Key key={name} disabled={seats.length === 0} onClick={() => open(<WhichSeat {...{ name, seats, command }} />)}>
      {name}
    </Key>
  );
  return (
    <Sheet title="What went wrong?" hint="You will be shown the house's procedure.">
      <div className="keys three problems">
        <Key disabled={!options?.misdeal} onClick={() => open(<Misdeal />)}>
          Misdeal
        </Key>
        {(Object.keys(TROUBLES) as Trouble[]).map((trouble) => {
          const [name, atOneSeat] = TROUBLES[trouble];
          // A player may show a card after folding it.
          const seats = trouble === "exposed_by_player" ? [...live, ...out] : live;
          const asks =
            trouble === "marked_cards" ? <MarkedCards /> : atOneSeat && <TroubleAtSeat {...{ trouble, seats }} />;
          return (
            <Key
              key={trouble}
              disabled={!possible.includes(trouble)}
              onClick={() => (asks ? open(asks) : report({ type: "hand.report_cards", trouble }, `${name}.`))}
            >
              {name}
            </Key>
          );
        })}
        {(Object.keys(DEATHS) as (keyof typeof DEATHS)[]).map((cause) =>
          aboutSeat(DEATHS[cause], live, (seat) => ({ type: "hand.kill", seat, cause })),
        )}
        {aboutSeat("Takes back a fold", options?.may_take_back ?? [], (seat) => ({
          type: "hand.take_back_fold",
          seat,
        }))}
        {aboutSeat("Retrieve a hand", out, (seat) => ({ type: "floor.call", about: "dead_hand", seat }))}
        {aboutSeat("Player was skipped", options?.skipped ?? [], (seat) => ({
          type: "floor.call",
          about: "out_of_turn",
          seat,
        }))}
        {aboutSeat("Dodged a blind", seated, (seat) => ({ type: "table.report_dodged_blind", seat }))}
        <Key disabled={!felt.hand} onClick={() => open(<HiddenChips />)}>
          Hidden chips
        </Key>
      </div>
    </Sheet>
  );
}

interface WhichSeatProps {
  name: string;
  seats: readonly number[];
  command: (seat: number) => TableTap;
  children?: ReactNode;
}

function WhichSeat({ name, seats, command, children }: WhichSeatProps) {
  const { who, report } = useDealing();
  return (
    <Sheet title={name} hint="Which seat?">
      {children}
      <SeatKeys seats={seats} does={name} onTap={(seat) => report(command(seat), `${name}: ${who(seat)}.`)} />
    </Sheet>
  );
}

function TroubleAtSeat({ trouble, seats }: { trouble: Trouble; seats: number[] }) {
  const [cards, setCards] = useState<string[]>([]);
  const [picking, setPicking] = useState(false);
  if (picking) {
    return (
      <Sheet inHand title="Which card was it?">
        <CardPicker
          count={1}
          taken={cards}
          onPicked={(picked) => {
            setCards([...cards, ...picked]);
            setPicking(false);
          }}
        />
      </Sheet>
    );
  }
  return (
    <WhichSeat
      name={TROUBLES[trouble][0]}
      seats={seats}
      command={(seat) => ({ type: "hand.report_cards", trouble, seat, cards })}
    >
      {trouble.startsWith("exposed") && (
        <Key
          note={cards.map(cardName).join(", ") || "if you wish"}
          disabled={cards.length >= MOST_CARDS}
          onClick={() => setPicking(true)}
        >
          Name the card
        </Key>
      )}
    </WhichSeat>
  );
}

function Misdeal() {
  const { report } = useDealing();
  return (
    <Sheet inHand title="Misdeal" hint="Why? Every chip goes back, and the button stays.">
      <div className="keys">
        {(Object.keys(MISDEALS) as (keyof typeof MISDEALS)[]).map((cause) => (
          <Key key={cause} onClick={() => report({ type: "hand.declare_misdeal", cause }, "Misdeal.")}>
            {MISDEALS[cause]}
          </Key>
        ))}
      </div>
    </Sheet>
  );
}

function MarkedCards() {
  const { report } = useDealing();
  const seal = (note: string) => report({ type: "hand.report_cards", trouble: "marked_cards", note }, "Marked cards.");
  return (
    <Sheet title="Marked cards" hint="They are sealed and kept for inspection.">
      <AmountPad
        hint="The seal's number"
        label="Sealed with this number"
        onEnter={(number) => seal(`Seal ${number}`)}
      />
      <Key onClick={() => seal("")}>Sealed with no number</Key>
    </Sheet>
  );
}

function HiddenChips() {
  const { felt, cents, spell, who, report } = useDealing();
  const [seat, setSeat] = useState<number>();
  // The player may have gone out on that all-in, leaving the seat empty.
  return (
    <Sheet
      title="Hidden chips"
      hint={seat ? `${who(seat)}: how much turned up after the all-in?` : "Whose all-in was it?"}
    >
      {seat ? (
        <AmountPad
          cents={cents}
          label="Record them"
          onEnter={(amount) =>
            report({ type: "table.report_hidden_chips", seat, amount }, `${spell(amount)} hidden at seat ${seat}.`)
          }
        />
      ) : (
        <SeatKeys seats={everySeat(felt)} does="had hidden chips" onTap={setSeat} />
      )}
    </Sheet>
  );
}
