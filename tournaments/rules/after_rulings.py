"""What a ruling on an earlier hand means for those who busted in it."""

from hands.rules.table.commands import Ruling
from hands.rules.table.results import HandResult
from room.kernel.rules.messages import Refusal, message
from tournaments.rules import receipts
from tournaments.rules.busts import knocked_out_by
from tournaments.rules.commands import VoidSale
from tournaments.rules.deciding import Decision, LiveTournament
from tournaments.rules.events.corrections import BountyMoved
from tournaments.rules.state import Tournament


def later_entries(t: Tournament, number: int) -> list[int]:
    """That its player has made since, and that stand. The latest first."""
    found, later = [], t.entry_of.get(t.entries[number].player)
    while later and later != number:
        found += [later] * (t.entries[later].status != "withdrawn")
        later = t.entries[later].previous
    return found


def playing_as(t: Tournament, number: int) -> int:
    """The entry that takes the chips of this one, or pays them."""
    return next(iter(later_entries(t, number)), number)


def settle_purchase(live: LiveTournament, number: int, since_ms: int, ruling: Ruling) -> Decision:
    """Someone who should never have busted either keeps the rebuy or re-entry that followed, or has it refunded."""
    t, entry = live.t, live.t.entries[number]
    bought = [(number, sale) for sale in entry.sales if sale.item == "rebuy" and sale.at_ms >= since_ms]
    bought += [(later, t.entries[later].sales[0]) for later in reversed(later_entries(t, number))]
    if not bought or ruling.bought_again == "keeps":
        return
    buyer, sale = bought[0]
    if ruling.bought_again is None:
        raise Refusal("bought_again", name=entry.name, item=message(f"item.{sale.item}"))
    yield from receipts.void(live, VoidSale(t.id, buyer, sale.receipt, ruling.reason))


def follow_bounties(live: LiveTournament, table: str, result: HandResult) -> Decision:
    """Someone who is still out in that hand was put out by whoever has the pot now."""
    for who in result.busts:
        bust, by = live.t.entries[int(who.entry)].bust, knocked_out_by(result, who)
        if bust and (bust.table, bust.hand) == (table, result.number) and bust.by != by:
            yield BountyMoved(int(who.entry), by, message("step.hand_corrected"))
