// A card travels as two letters, rank then suit: "As", "Td".
export const RANKS = ["A", "K", "Q", "J", "T", "9", "8", "7", "6", "5", "4", "3", "2"] as const;
export const SUITS = ["s", "h", "d", "c"] as const;
export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];

export const SUIT_NAMES: Record<Suit, string> = { s: "spades", h: "hearts", d: "diamonds", c: "clubs" };
const RANK_NAMES: Partial<Record<Rank, string>> = { A: "Ace", K: "King", Q: "Queen", J: "Jack", T: "10" };

export const rankName = (rank: Rank) => RANK_NAMES[rank] ?? rank;
export const rankIndex = (rank: Rank) => (rank === "T" ? "10" : rank);

/** Null for a card that nobody has seen. */
export function readCard(card: string | null | undefined): { rank: Rank; suit: Suit } | null {
  const rank = RANKS.find((each) => each === card?.[0]);
  const suit = SUITS.find((each) => each === card?.[1]);
  return rank && suit ? { rank, suit } : null;
}

export function cardName(card: string | null | undefined): string {
  const face = readCard(card);
  return face ? `${rankName(face.rank)} of ${SUIT_NAMES[face.suit]}` : "Face-down card";
}
