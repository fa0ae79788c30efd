"""The money of one shift, at one table or in the whole room."""

from collections.abc import Iterable

from msgspec.structs import astuple

from room.kernel.rules.messages import Frozen
from room.money.rules.counting import Till


class ShiftBooks(Frozen):
    opening_cents: int = 0
    buy_ins_cents: int = 0
    # Brought from other tables, less what was taken to them. Nothing, for the whole room.
    moved_in_cents: int = 0
    cash_outs_cents: int = 0
    on_tables_cents: int = 0
    rake_cents: int = 0
    drops_cents: int = 0

    def till(self, paid_out_cents: int = 0) -> Till:
        """The money behind the chips that the shift began with, and what it has taken in and paid since."""
        return Till(self.opening_cents, self.buy_ins_cents, self.cash_outs_cents + paid_out_cents)

    @property
    def in_drawer_cents(self) -> int:
        """For chips alone."""
        return self.till().expected_cents

    @property
    def unexplained_cents(self) -> int:
        """What recounts found over (positive) or short at the tables."""
        return self.on_tables_cents + self.rake_cents + self.drops_cents - self.in_drawer_cents - self.moved_in_cents


def added_up(books: Iterable[ShiftBooks]) -> ShiftBooks:
    return ShiftBooks(*map(sum, zip(*map(astuple, books), strict=True)))
