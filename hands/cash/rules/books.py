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
    tips_cents: int = 0
    food_cents: int = 0
    # Stacks that came up short within the allowance.
    off_table_cents: int = 0
    # How much of the opening, the buy-ins and the cash-outs was chips from a cage, and no cash.
    caged_cents: int = 0
    # Where no amounts are asked: what players must have brought, since the house or its staff now have it.
    unrecorded_cents: int = 0
    # What counts found over (positive) or short in the tables' banks.
    bank_variance_cents: int = 0
    # What the tip boxes held, and the tips and chips off the table at those tables whose box was counted.
    tip_boxes_cents: int = 0
    against_boxes_cents: int = 0

    def till(self, paid_out_cents: int = 0) -> Till:
        """The money behind the chips that the shift began with, and what it has taken in and paid since."""
        return Till(self.opening_cents - self.caged_cents, self.buy_ins_cents, self.cash_outs_cents + paid_out_cents)

    @property
    def in_drawer_cents(self) -> int:
        """For chips alone."""
        return self.till().expected_cents

    @property
    def spent_cents(self) -> int:
        """Chips that left the stacks, and that the house did not take."""
        return self.tips_cents + self.food_cents + self.off_table_cents

    @property
    def unexplained_cents(self) -> int:
        """What recounts found over (positive) or short at the tables."""
        came_in = self.opening_cents + self.buy_ins_cents + self.moved_in_cents + self.unrecorded_cents
        gone = self.cash_outs_cents + self.rake_cents + self.drops_cents + self.spent_cents
        return self.on_tables_cents + gone - came_in


def added_up(books: Iterable[ShiftBooks]) -> ShiftBooks:
    return ShiftBooks(*map(sum, zip(*map(astuple, books), strict=True)))
