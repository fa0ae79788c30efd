import { type ReactNode, useState } from "react";

import { CardPicker } from "../felt/CardPicker";
import { CardRow } from "../felt/PlayingCard";
import { Button } from "../kit";
import "./jackpots.css";

export const BOARD = "board";
export const BOARD_CARDS = 5;

export type Entered = Record<string, readonly string[]>;

interface CardEntryProps {
  /** Whose cards may be entered. */
  holders: { key: string; name: string }[];
  holeCards: number;
  /** By holder, and under BOARD. */
  cards: Entered;
  /** What the hand itself recorded, which cannot be changed here. */
  recorded?: Entered;
  onChange: (cards: Entered) => void;
  children?: ReactNode;
}

export const isComplete = (cards: Entered) => cards[BOARD]?.length === BOARD_CARDS && Object.keys(cards).length > 1;

export const handsIn = (cards: Entered) =>
  Object.fromEntries(Object.entries(cards).flatMap(([key, held]) => (key === BOARD ? [] : [[key, [...held]]])));

/** The board, then each hand in turn. Tapping one enters it afresh. */
export function CardEntry({ holders, holeCards, cards, recorded = {}, onChange, children }: CardEntryProps) {
  const places = [
    { key: BOARD, name: "Board", count: BOARD_CARDS },
    ...holders.map((holder) => ({ ...holder, count: holeCards })),
  ];
  const [chosen, choose] = useState<string | null>(null);
  const place =
    places.find(({ key }) => key === chosen) ?? places.find(({ key, count }) => cards[key]?.length !== count);
  const kept = (place && recorded[place.key]) || [];
  const taken = Object.entries(cards).flatMap(([key, held]) => (key === place?.key ? kept : held));
  return (
    <div className="card-entry grid">
      <div className="stack tight">
        {places.map(({ key, name, count }) => (
          <Button
            key={key}
            size="large"
            className="card-place"
            aria-pressed={key === place?.key}
            disabled={recorded[key]?.length === count}
            onClick={() => choose(key)}
          >
            <span className="truncate">{name}</span>
            <CardRow cards={cards[key] ?? []} places={count} />
          </Button>
        ))}
        {children}
      </div>
      {place ? (
        <CardPicker
          key={place.key}
          count={place.count - kept.length}
          taken={taken}
          onPicked={(picked) => {
            onChange({ ...cards, [place.key]: [...kept, ...picked] });
            choose(null);
          }}
        />
      ) : (
        <p className="muted">Check these against the table. Tap any to enter it again.</p>
      )}
    </div>
  );
}
