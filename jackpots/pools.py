"""Finds the jackpots of a house, a game or a table. None of this takes a lock."""

from typing import get_args

from hands.cash.chairs import patron_of
from hands.cash.streams import CASH_ROOM, CASH_TABLE
from hands.rules.table.state import Table
from jackpots.models import JackpotLine, JackpotRow
from jackpots.rules.facts import same_hand
from jackpots.rules.settings import JackpotKind
from jackpots.rules.state import Jackpot, JackpotHand, JackpotSeat
from jackpots.streams import JACKPOT
from room.kernel.work import Reader


def id_of(house: str, kind: JackpotKind) -> str:
    """A house has one pool of each kind, which is how it carries from night to night."""
    return f"{house}-{kind.replace('_', '-')}"


def _begun(reader: Reader, ids: list[str]) -> dict[str, Jackpot]:
    reader.preload(JACKPOT, ids)
    return {id: reader.peek(JACKPOT, id) for id in ids if reader.version(JACKPOT, id)}


def of_house(reader: Reader, house: str) -> dict[str, Jackpot]:
    return _begun(reader, [id_of(house, kind) for kind in get_args(JackpotKind)])


def of_room(reader: Reader) -> dict[str, Jackpot]:
    reader.watch_all(JACKPOT)
    return _begun(reader, sorted(JackpotRow.objects.values_list("jackpot", flat=True)))


def game_at(reader: Reader, table: Table) -> str:
    return reader.peek(CASH_TABLE, table.id).game if table.unit == "cents" else table.host.id


def at_table(reader: Reader, table: Table) -> dict[str, Jackpot]:
    jackpots = of_house(reader, table.rules.house)
    return {id: jackpot for id, jackpot in jackpots.items() if jackpot.plays(game_at(reader, table))}


def rest_of_the_room(reader: Reader, jackpot: Jackpot, hand: JackpotHand) -> tuple[JackpotSeat, ...]:
    """Who sat at its other tables when the hand ended. The first claim on a hand settles that."""
    dealt_in = {who.player for who in hand.seats}
    if first := next((claim for claim in jackpot.claims.values() if same_hand(claim.hand, hand)), None):
        return tuple(who for who in first.hand.room if who.player not in dealt_in)
    ids = [id for id in reader.peek(CASH_ROOM).tables if id != hand.table]
    reader.preload(CASH_TABLE, ids)
    return tuple(
        JackpotSeat(player, sitter.name, 0)
        for cash in (reader.peek(CASH_TABLE, id) for id in ids)
        if jackpot.plays(cash.game)
        for player, sitter in cash.sitters.items()
        if player not in dealt_in and patron_of(reader, player).sessions[-1].started_ms <= hand.ended_ms
    )


def pool_at_start(id: str, hand: JackpotHand) -> int:
    lines = JackpotLine.objects.filter(jackpot=id, at_ms__lte=hand.started_ms).exclude(
        table=hand.table, hand=hand.number
    )
    return lines.order_by("-version").values_list("pool_cents", flat=True).first() or 0


def selling_rabbit_hunts(reader: Reader, table: Table) -> str | None:
    jackpots = at_table(reader, table) if table.unit == "cents" else {}
    return next((id for id, each in jackpots.items() if each.terms_of(game_at(reader, table)).rabbit_hunt_cents), None)
