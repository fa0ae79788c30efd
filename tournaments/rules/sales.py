"""Rebuys, add-ons and bonus chips; refunds and voids."""

from typing import Literal

from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import chips, counted, ordinal
from room.money.rules.drawer import PaymentMethod
from tournaments.rules import commands
from tournaments.rules.clock import current_row, is_through_level, level_in_row, number_of_row
from tournaments.rules.events.desk import EntryWithdrawn, SaleMade, SaleRefunded, SaleVoided, Withdrawal
from tournaments.rules.events.play import EntryRebought, EntryStack, TournamentChipsChanged
from tournaments.rules.scene import (
    Breaches,
    Decision,
    Scene,
    allowed,
    claims_held_pot,
    entry_in,
    live_entry,
    require,
    require_out_of_hand,
    stack_of,
)
from tournaments.rules.seating import unseat
from tournaments.rules.setup import ChipOffer
from tournaments.rules.state import Entry, Sale, SaleItem, Tournament

Extra = Literal["rebuy", "add_on", "bonus"]

ITEM_NAMES: dict[SaleItem, str] = {
    "entry": "entry",
    "rebuy": "rebuy",
    "add_on": "add-on",
    "bonus": "bonus buy",
    "wild_card": "championship seat",
}


def offer_of(t: Tournament, item: Extra) -> ChipOffer:
    return {"rebuy": t.setup.rebuy, "add_on": t.setup.add_on, "bonus": t.setup.bonus}[item]


def offer_sale(scene: Scene, item: Extra, method: PaymentMethod, paid_by: str | None = None) -> Sale:
    t, offer = scene.t, offer_of(scene.t, item)
    stack = offer.chips or t.setup.starting_stack
    return Sale(t.receipts + 1, item, stack, method, scene.now_ms, offer.price_cents, offer.fee_cents, paid_by=paid_by)


def has_played(scene: Scene, entry: Entry) -> bool:
    """Where hands are not tapped, a player is taken to have played once the level that they sat down in is over."""
    if not entry.is_live or entry.bust:
        return True
    if entry.expected or not entry.has_sat or scene.t.phase == "registering":
        return False
    if not (entry.table and entry.seat):
        return True
    felt = scene.felt(entry.table)
    return felt.has_played(entry.seat) or (not felt.tapped and current_row(scene) > entry.seated_in_row)


def limit_breaches(t: Tournament, entry: Entry, item: Extra) -> Breaches:
    limit, name = offer_of(t, item).limit, ITEM_NAMES[item]
    if not limit:
        yield Refusal("not_offered", f"{t.name} has no {name}s.")
    elif entry.bought(item) >= limit:
        yield Refusal(
            f"{item}_limit", f"The limit is {counted(limit, name)} a player, and {entry.name} has reached it."
        )


def purchase_breaches(scene: Scene, entry: Entry, item: Extra) -> Breaches:
    t, setup = scene.t, scene.t.setup
    yield from limit_breaches(t, entry, item)
    if item == "bonus":
        if has_played(scene, entry):
            yield Refusal("too_late", "Bonus chips must be bought before the player's first hand.")
    elif item == "add_on":
        row = current_row(scene)
        if not (is_through_level(scene, setup.add_on_level) and level_in_row(t, row).is_break) or (
            number_of_row(t, row) != setup.add_on_level
        ):
            yield Refusal("add_on_closed", f"Add-ons are sold only in the break after level {setup.add_on_level}.")
        if entry.bust:
            yield Refusal("no_chips", f"{entry.name} has no chips, and must rebuy before adding on.")
    else:
        if not is_through_level(scene, setup.rebuy_level):
            yield Refusal("rebuys_closed", f"Rebuys are sold from the start until level {setup.rebuy_level} ends.")
        if stack_of(scene, entry) > setup.rebuy_stack:
            most = f"{chips(setup.rebuy_stack)} or less" if setup.rebuy_stack else "no chips"
            yield Refusal("has_chips", f"A rebuy is for a player with {most}, and {entry.name} has more.")


def may_buy(scene: Scene, entry: Entry, item: Extra) -> bool:
    in_time = scene.t.phase in ("registering", "running")
    return in_time and entry.is_live and next(purchase_breaches(scene, entry, item), None) is None


def buy(scene: Scene, command: commands.BuyTournamentChips) -> Decision:
    t, item = scene.t, command.item
    require(t, "registering", "running")
    entry = entry_in(t, command.entry)
    had, name = entry.bought(item), ITEM_NAMES[item]
    if 0 < command.number <= had:
        raise Refusal("already_sold", f"{entry.name}'s {ordinal(command.number)} {name} is already recorded.")
    if not entry.is_live and not command.override and (limit := next(limit_breaches(t, entry, item), None)):
        raise limit
    live_entry(t, command.entry, command.table)
    yield from allowed(purchase_breaches(scene, entry, item), command.override)
    if command.number != had + 1:
        raise Refusal("wrong_number", f"This would be {entry.name}'s {ordinal(had + 1)} {name}.")
    require_out_of_hand(scene, entry)
    yield SaleMade(command.entry, entry.player, offer_sale(scene, item, command.method))
    if entry.bust:
        yield EntryRebought(command.entry)


def refund_breaches(scene: Scene, entry: Entry) -> Breaches:
    t = scene.t
    if t.rules.refunds == "until_first_hand":
        if has_played(scene, entry):
            yield Refusal("too_late", "An entry is refunded only until the player's first hand.")
    elif t.phase != "registering" and entry.has_sat:
        yield Refusal("too_late", "An entry is refunded only until the tournament starts.")
    if t.rules.refunds == "unless_prepaid" and entry.prepaid:
        yield Refusal("not_refundable", "A prepaid entry is not refunded.")


def refund(scene: Scene, command: commands.RefundEntry) -> Decision:
    require(scene.t, "registering", "running", "bagged")
    entry = _standing_entry(scene.t, command.entry)
    yield from allowed(refund_breaches(scene, entry), command.override)
    yield from withdraw(scene, command.entry, "refund")


def _standing_entry(t: Tournament, number: int) -> Entry:
    entry = entry_in(t, number)
    if entry.status == "withdrawn":
        raise Refusal("already_withdrawn", f"{entry.name}'s entry has already been given back.")
    return entry


def withdraw(scene: Scene, number: int, cause: Withdrawal, reason: str = "") -> Decision:
    """Gives back all that the entry paid. Chips that it won leave play with it, and chips that it lost stay."""
    require_out_of_hand(scene, scene.t.entries[number])
    if claims_held_pot(scene, number):
        raise Refusal("pot_held", f"{scene.t.entries[number].name} is in a pot that the floor holds. Release it first.")
    yield from unseat(scene, [number])
    entry = scene.t.entries[number]
    bought = sum(sale.chips for sale in entry.sales)
    if entry.held != bought:
        yield TournamentChipsChanged("refund", (EntryStack(number, entry.held, bought),))
    for sale in reversed(entry.sales):
        yield SaleVoided(number, entry.player, sale, reason) if reason else SaleRefunded(number, entry.player, sale)
    yield EntryWithdrawn(number, entry.player, cause)


def void(scene: Scene, command: commands.VoidSale) -> Decision:
    require(scene.t, "registering", "running", "bagged")
    entry = _standing_entry(scene.t, command.entry)
    sale = next((sale for sale in entry.sales if sale.receipt == command.receipt), None)
    if sale is None:
        raise Refusal("not_found", f"{entry.name} has no standing receipt {command.receipt:,}.")
    if sale.item == "entry":
        yield from withdraw(scene, command.entry, "void", command.reason)
        return
    require_out_of_hand(scene, entry)
    stack = stack_of(scene, entry)
    if stack < sale.chips:
        yield TournamentChipsChanged("refund", (EntryStack(command.entry, stack, sale.chips),))
    yield SaleVoided(command.entry, entry.player, sale, command.reason)
