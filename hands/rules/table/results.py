"""How a hand came out, in terms that need no engine: for hosts, observers and the floor."""

from collections import Counter
from collections.abc import Collection, Mapping

from msgspec.structs import replace

from hands.rules.hand.actions import HandAction
from hands.rules.hand.cards import Cards
from hands.rules.hand.events import LevyTaken, SettledPot
from hands.rules.hand.lineup import Stakes
from room.kernel.rules.messages import Frozen, Refusal


class SeatResult(Frozen):
    seat: int
    player: str
    entry: str
    name: str
    starting_stack: int
    # Paid for the whole table. Players who bust together are ranked by their stacks after it (TDA 22).
    big_blind_ante: int
    stack: int
    cards: Cards = ()

    @property
    def net(self) -> int:
        return self.stack - self.starting_stack


class HandResult(Frozen):
    number: int
    started_at_ms: int
    stakes: Stakes
    button: int
    # Everyone dealt in.
    seats: tuple[SeatResult, ...]
    # The main pot first. None at all in a void hand.
    pots: tuple[SettledPot, ...] = ()
    # Which of them the floor holds, in whole or in part.
    held: tuple[int, ...] = ()
    levies: tuple[LevyTaken, ...] = ()
    showdown: bool = False
    boards: tuple[Cards, ...] = ()
    void: bool = False
    # Only its result was recorded, or not even that. So nothing is known of a showdown.
    in_part: bool = False
    # The actions that the floor put in place of those that were tapped.
    mended: tuple[HandAction, ...] = ()

    @property
    def levied(self) -> int:
        return sum(levy.amount for levy in self.levies)

    @property
    def odd_chips(self) -> int:
        return sum(pot.odd_chips for pot in self.pots)

    @property
    def winners(self) -> list[SeatResult]:
        paid = {share.seat for pot in self.pots for share in pot.shares}
        return [seat for seat in self.seats if seat.seat in paid]

    @property
    def busts(self) -> list[SeatResult]:
        """Left with nothing, and with no claim on a held pot."""
        claims = {seat for pot in self.held for seat in self.pots[pot].seats}
        return [seat for seat in self.seats if not seat.stack and seat.seat not in claims]

    def pot(self, index: int) -> SettledPot:
        if index >= len(self.pots):
            raise Refusal("no_such_pot.hand", hand=self.number, pots=len(self.pots))
        return self.pots[index]

    def paying(self, changes: Mapping[int, int]) -> "HandResult":
        seats = tuple(replace(each, stack=each.stack + changes.get(each.seat, 0)) for each in self.seats)
        return replace(self, seats=seats)

    def with_pot(self, index: int, pot: SettledPot) -> "HandResult":
        """With that pot taken back from whoever has it, and paid as given."""
        changes: Counter[int] = Counter()
        for sign, shares in ((-1, self.pot(index).shares), (1, pot.shares)):
            for share in shares:
                changes[share.seat] += sign * share.amount
        pots = (*self.pots[:index], pot, *self.pots[index + 1 :])
        return replace(self.paying(changes), pots=pots, held=tuple(at for at in self.held if at != index))

    def held_from(self, index: int) -> int:
        pot = self.pots[index]
        return pot.amount - pot.levied - pot.odd_chips - sum(share.amount for share in pot.shares)

    def holding_part(self, index: int, amount: int) -> "HandResult":
        """Each winner gives up their part of it, in whole chips as far as that goes."""
        pot, chip, shares = self.pot(index), self.stakes.chip, []
        paid = sum(share.amount for share in pot.shares)
        for share in pot.shares:
            fair = amount * share.amount // max(paid, 1) // chip * chip
            paid -= share.amount
            taken = max(fair, amount - paid)
            shares.append(replace(share, amount=share.amount - taken))
            amount -= taken
        return replace(
            self.with_pot(index, replace(pot, shares=tuple(shares))), held=tuple(sorted({*self.held, index}))
        )

    def holding(self, indexes: Collection[int]) -> "HandResult":
        result = self
        for index in indexes:
            result = result.with_pot(index, replace(result.pot(index), shares=(), odd_chips=0))
        return replace(result, held=tuple(sorted({*self.held, *indexes})))
