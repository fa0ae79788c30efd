import { cardName, rankIndex, readCard, type Suit } from "./cards";
import "./pieces.css";

// Drawn, because a tablet's fonts turn the suit characters into emoji.
const PIPS: Record<Suit, string> = {
  s: "M50 2C40 22 8 40 8 62c0 13 10 21 21 21 8 0 14-4 17-9-1 10-5 18-12 24h32c-7-6-11-14-12-24 3 5 9 9 17 9 11 0 21-8 21-21C92 40 60 22 50 2z",
  h: "M50 96C40 76 5 56 5 30 5 15 16 5 29 5c10 0 18 6 21 16C53 11 61 5 71 5c13 0 24 10 24 25 0 26-35 46-45 66z",
  d: "M50 1C61 19 74 36 89 50 74 64 61 81 50 99 39 81 26 64 11 50 26 36 39 19 50 1z",
  c: "M50 3a21 21 0 0 0-15 36 21 21 0 1 0 11 30c0 12-5 23-12 29h32c-7-6-12-17-12-29a21 21 0 1 0 11-30A21 21 0 0 0 50 3z",
};

export function Pip({ suit }: { suit: Suit }) {
  return (
    <svg className={`pip suit-${suit}`} viewBox="0 0 100 100" aria-hidden>
      <path d={PIPS[suit]} />
    </svg>
  );
}

/** As wide as the --card-width around it. Without a card, it shows its back. */
export function PlayingCard({ card }: { card?: string | null }) {
  const face = readCard(card);
  if (!face) return <span className="playing-card back" aria-hidden />;
  return (
    <svg className={`playing-card suit-${face.suit}`} viewBox="0 0 100 140" role="img" aria-label={cardName(card)}>
      <text x={face.rank === "T" ? 3 : 9} y="50">
        {rankIndex(face.rank)}
      </text>
      <path d={PIPS[face.suit]} transform="translate(11 58) scale(.27)" />
      <path d={PIPS[face.suit]} transform="translate(39 76) scale(.55)" />
    </svg>
  );
}

/** Cards side by side, with an outline for each of `places` still empty. */
export function CardRow({ cards, places = 0 }: { cards: readonly (string | null)[]; places?: number }) {
  return (
    <span className={`card-row ${cards.some(Boolean) ? "face-up" : ""} ${cards.length > 4 ? "fanned" : ""}`}>
      {cards.map((card, place) => (
        <PlayingCard key={place} card={card} />
      ))}
      {Array.from({ length: Math.max(0, places - cards.length) }, (_, place) => (
        <span key={place} className="playing-card empty" aria-hidden />
      ))}
    </span>
  );
}
