"""Buy-in limits, top-ups, and coming back to a game (JACK Buy-in 1 and 2, General 15, Table stakes 2)."""

from hands.cash.rules.dealing import least_stack
from hands.cash.rules.overrides import Override
from hands.cash.rules.patron import Patron, Quit
from hands.cash.rules.sitters import CashTable
from room.kernel.rules.messages import Frozen
from room.kernel.rules.words import Words


class BuyInRange(Frozen):
    least_cents: int
    # None for no maximum.
    most_cents: int | None


def binding_quit(patron: Patron, game: str, now_ms: int) -> Quit | None:
    quit = patron.quits.get(game)
    return quit if quit and now_ms < quit.until_ms else None


def top_up_range(table: CashTable, stack_cents: int) -> BuyInRange:
    """A player who can still play adds any amount. One who cannot buys in afresh: there are no short buys."""
    spread = table.spread
    if not table.tapped:
        # The stack on record says nothing here, so each purchase is held to the maximum alone.
        return BuyInRange(spread.chip_cents, spread.maximum_buy_in_cents)
    most = None if spread.maximum_buy_in_cents is None else max(spread.maximum_buy_in_cents - stack_cents, 0)
    if stack_cents >= least_stack(table):
        return BuyInRange(spread.chip_cents, most)
    return BuyInRange(min(spread.minimum_buy_in_cents, most or spread.minimum_buy_in_cents), most)


def check_first(table: CashTable, cents: int, name: str, quit: Quit | None, override: Override, words: Words) -> None:
    _require_amount(table, cents, words)
    least, most = table.spread.minimum_buy_in_cents, table.spread.maximum_buy_in_cents
    if quit and cents < quit.stack_cents:
        override.broken("returned_with_less", name=name, cents=quit.stack_cents, until_ms=quit.until_ms)
    if cents < least:
        override.broken("short_buy.first", least_cents=least)
    if most is not None and cents > (most := max(most, quit.stack_cents if quit else 0)):
        override.broken("over_the_maximum.first", most_cents=most)


def check_top_up(table: CashTable, cents: int, name: str, stack_cents: int, override: Override, words: Words) -> None:
    _require_amount(table, cents, words)
    allowed = top_up_range(table, stack_cents)
    if cents < allowed.least_cents:
        override.broken("short_buy.top_up", name=name, least_cents=allowed.least_cents)
    if allowed.most_cents is not None and cents > allowed.most_cents:
        code = "over_the_maximum.top_up" if allowed.most_cents else "over_the_maximum.full"
        override.broken(
            code, most_cents=table.spread.maximum_buy_in_cents or 0, name=name, room_cents=allowed.most_cents
        )


def _require_amount(table: CashTable, cents: int, words: Words) -> None:
    if not cents:
        raise words.refusal("no_amount.buy_in", minimum_buy_in_cents=table.spread.minimum_buy_in_cents)
