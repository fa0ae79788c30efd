"""A card is two letters, rank then suit: "As", "Td", "2c"."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta

RANKS = "23456789TJQKA"
# Lowest first, for the few things that suits decide: a bring-in, an odd chip in stud.
SUITS = "cdhs"
DECK = tuple(rank + suit for rank in RANKS for suit in SUITS)

Card = Annotated[str, Meta(pattern=r"^[2-9TJQKA][cdhs]$", max_length=2)]
Cards = tuple[str, ...]

_PIPS = dict(zip(SUITS, "♣♦♥♠", strict=True))


def spelled(cards: Iterable[str]) -> str:
    """("As", "Td") is "A♠ 10♦"."""
    return " ".join(card[0].replace("T", "10") + _PIPS[card[1]] for card in cards)
