"""A player's phones follow each list and tournament that the player is put in, and are told of a call or a move."""

from hands.cash.rules.game import ListJoined, NameCalled, NamePutBack
from hands.cash.rules.patron import PatronMoved
from hands.cash.streams import CASH_GAME, CASH_TABLE
from room.kernel.features import on
from room.kernel.rules.messages import message
from room.kernel.work import Work
from room.phones import push
from room.phones.loading import phones_of
from room.phones.models import PhoneToken
from room.phones.rules.phones import GameFollowed, GameKind
from room.phones.streams import PHONES
from room.players.people import merges, records_of
from tournaments.rules.events.corrections import EntrantCorrected
from tournaments.rules.events.desk import EntryMade, EntryTransferred
from tournaments.rules.events.seats import EntriesSeated
from tournaments.rules.events.stages import BagsCarriedIn
from tournaments.rules.state import Tournament
from tournaments.streams import TOURNAMENT

OVER = ("finished", "cancelled")


def is_over(t: Tournament) -> bool:
    return t.phase in OVER or (t.flight is not None and t.flight.closed)


def follow(work: Work, record: str, kind: GameKind, id: str) -> None:
    player = records_of(work, record)[0]
    state = phones_of(work, player)
    if state.phones and (kind, id) not in state.followed:
        over = [each for each in state.following("cash_game") if work.peek(CASH_GAME, each).closed]
        over += [each for each in state.following("tournament") if is_over(work.peek(TOURNAMENT, each))]
        work.append(PHONES, player, GameFollowed(player, kind, id, tuple(over)))


@on(ListJoined, NamePutBack)
def follow_list(work: Work, id: str, event: ListJoined | NamePutBack) -> None:
    follow(work, event.player, "cash_game", id)


@on(EntryMade, EntryTransferred, EntrantCorrected)
def follow_tournament(work: Work, id: str, event: EntryMade | EntryTransferred | EntrantCorrected) -> None:
    follow(work, event.player, "tournament", id)


@on(BagsCarriedIn)
def follow_day_two(work: Work, id: str, event: BagsCarriedIn) -> None:
    with_phones = set(PhoneToken.objects.values_list("player", flat=True))
    kept = merges()
    for bag in event.bags:
        if kept.get(bag.player, bag.player) in with_phones:
            follow(work, bag.player, "tournament", id)


@on(NameCalled)
def tell_of_call(work: Work, id: str, event: NameCalled) -> None:
    push.queue(work, id, {event.player: message("push.called", game=work.peek(CASH_GAME, id).name)})


@on(PatronMoved)
def tell_of_cash_move(work: Work, id: str, event: PatronMoved) -> None:
    table = work.peek(CASH_TABLE, event.table)
    if sitter := table.sitters.get(id):
        push.queue(
            work,
            table.game,
            {id: message("push.seat", game=work.peek(CASH_GAME, table.game).name, table=table.name, seat=sitter.seat)},
        )


@on(EntriesSeated)
def tell_of_seats(work: Work, id: str, event: EntriesSeated) -> None:
    """Where each sits once the whole command is done, since one step may move a player twice."""
    t = work.peek(TOURNAMENT, id)
    entries = [t.entries[seating.entry] for seating in event.seatings]
    told = {
        entry.player: message("push.seat", game=t.name, table=t.tables[entry.table].name, seat=entry.seat)
        for entry in entries
        if entry.table in t.tables
    }
    push.queue(work, id, told)
