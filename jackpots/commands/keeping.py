"""Keeping a jackpot's money: seeding, adjusting, counting and closing it."""

from msgspec.structs import astuple

from hands.cash.commands.money import count_drop_box
from hands.cash.commands.signed import uncount_drop_box
from hands.cash.streams import CASH_ROOM, CASH_TABLE
from jackpots.rules import events as e
from jackpots.rules import funding
from jackpots.rules.books import JackpotBooks
from jackpots.rules.commands import (
    AdjustJackpot,
    CloseJackpot,
    CollectDrop,
    CountJackpot,
    ReopenJackpot,
    SeedJackpot,
    VoidDropBox,
)
from jackpots.rules.state import Jackpot, JackpotCount
from jackpots.streams import JACKPOT
from room.kernel.rules.messages import Refusal
from room.kernel.work import Work
from room.money.commands import second_signer
from room.players.names import search_key
from room.players.streams import PLAYER


def seed(work: Work, command: SeedJackpot) -> None:
    funding.require_room(work.state(JACKPOT, command.jackpot), command.amount_cents, work.words())
    work.append(JACKPOT, command.jackpot, funding.seeding(command.amount_cents, command.reason))


def adjust(work: Work, command: AdjustJackpot) -> None:
    work.append(JACKPOT, command.jackpot, funding.adjust(work.state(JACKPOT, command.jackpot), command, work.words()))


def collect_drop(work: Work, command: CollectDrop) -> None:
    jackpot = work.state(JACKPOT, command.jackpot)
    funding.require_room(jackpot, command.amount_cents, work.words())
    change = funding.coming_in(jackpot, jackpot.terms, JackpotBooks(collected_cents=command.amount_cents))
    room = work.state(CASH_ROOM)
    table = command.table or _only_untapped_table(work, jackpot, room.tables)
    if table:
        count_drop_box(work, table, command.amount_cents)
    work.append(JACKPOT, command.jackpot, e.JackpotDropCollected(change, command.note, table, room.shift))


def _only_untapped_table(work: Work, jackpot: Jackpot, ids: tuple[str, ...]) -> str | None:
    tables = (work.peek(CASH_TABLE, id) for id in ids)
    found = [cash.id for cash in tables if not cash.tapped and cash.game in jackpot.games]
    return found[0] if len(found) == 1 else None


def void_drop_box(work: Work, command: VoidDropBox) -> None:
    id, line = command.jackpot, command.line
    jackpot = work.state(JACKPOT, id)
    box = next((record.event for record in work.records(JACKPOT, id, line, line)), None)
    if not isinstance(box, e.JackpotDropCollected) or line in jackpot.voided_boxes:
        raise Refusal("not_found.drop_box")
    cover, change = funding.going_back(jackpot, box.change)
    work.append(JACKPOT, id, *cover, e.JackpotDropBoxVoided(change, command.reason, line))
    if box.cash_table:
        uncount_drop_box(work, box.cash_table, box.shift, box.change.collected_cents, command.reason)


def count(work: Work, command: CountJackpot) -> JackpotCount:
    """A count changes no money: its variance stays on the record, and only an adjustment takes it up."""
    expected_cents = work.state(JACKPOT, command.jackpot).books.till.expected_cents
    staff = None
    if command.countersignature and not command.witness_player:
        staff, witness = astuple(second_signer(work, command.countersignature))
    elif command.witness_player and not command.countersignature:
        witness = work.peek(PLAYER, command.witness_player).name
        if search_key(witness) == search_key(work.actor.name):
            raise Refusal("same_signer.witness")
    else:
        raise Refusal("no_witness")
    found = JackpotCount(work.now_ms, command.counted_cents, expected_cents, work.actor.name, witness, command.note)
    work.append(JACKPOT, command.jackpot, e.JackpotCounted(found, staff, command.witness_player))
    return found


def close(work: Work, command: CloseJackpot) -> None:
    id, heir = command.jackpot, command.successor
    jackpot = work.state(JACKPOT, id)
    funding.require_open(jackpot)
    funding.require_settled(jackpot)
    work.append(JACKPOT, id, e.JackpotClosed(command.reason))
    if heir:
        funding.require_room(work.state(JACKPOT, heir), jackpot.books.balance_cents, work.words())
        change = funding.handed_over(jackpot.books)
        work.append(JACKPOT, id, e.JackpotMoneyMoved(-change, heir, command.reason))
        work.append(JACKPOT, heir, e.JackpotMoneyMoved(change, id, command.reason))


def reopen(work: Work, command: ReopenJackpot) -> None:
    if not work.state(JACKPOT, command.jackpot).closed:
        raise Refusal("no_change.jackpot_open")
    work.append(JACKPOT, command.jackpot, e.JackpotReopened())
