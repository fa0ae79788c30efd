"""What webhooks are told. Each delivery is stored by the commit that it tells of, and sent after it."""

from datetime import UTC, datetime
from uuid import uuid4

import msgspec

from hands.cash.rules.game import NameCalled
from hands.cash.streams import CASH_GAME
from jackpots.rules.events import ClaimApproved, ClaimReversed
from jackpots.streams import JACKPOT
from room.kernel.features import on
from room.kernel.rules.messages import Event
from room.kernel.streams import ROOM
from room.kernel.work import Work
from room.outside.models import Delivery
from room.outside.rules.outside import Topic
from room.outside.streams import OUTSIDE
from room.players.people import name_of
from tournaments.rules.events.corrections import EntrantCorrected, ResultCorrected
from tournaments.rules.events.night import TournamentFinished, TournamentReopened
from tournaments.streams import TOURNAMENT

_PLACING = ("place", "tied", "player", "name", "prize_cents", "bounty_cents")


def enqueue(work: Work, webhooks: list[str], type: str, data: dict[str, object]) -> None:
    timestamp = datetime.fromtimestamp(work.now_ms / 1000, UTC)
    body = msgspec.json.encode({"type": type, "timestamp": timestamp, "room": work.peek(ROOM).id, "data": data})
    for id in webhooks:
        row = Delivery(webhook=id, key=f"msg_{uuid4().hex}", type=type, body=body.decode(), at_ms=work.now_ms)
        work.alongside(row.save)


def _listening(work: Work, topic: Topic) -> list[str]:
    return [id for id, webhook in work.peek(OUTSIDE).webhooks.items() if topic in webhook.topics]


@on(TournamentFinished, ResultCorrected, EntrantCorrected, TournamentReopened)
def tell_results(work: Work, id: str, event: Event) -> None:
    if not (webhooks := _listening(work, "results")):
        return
    t = work.peek(TOURNAMENT, id)
    data: dict[str, object] = {"tournament": id, "name": t.name}
    if isinstance(event, TournamentReopened):
        enqueue(work, webhooks, "tournament.reopened", data)
    elif t.result:
        placings = [{field: getattr(one, field) for field in _PLACING} for one in t.result.placings]
        data |= {"entries": t.field, "pool_cents": t.result.pool_cents, "placings": placings}
        type = "tournament.finished" if isinstance(event, TournamentFinished) else "tournament.corrected"
        enqueue(work, webhooks, type, data)


@on(NameCalled)
def tell_seat_call(work: Work, id: str, event: NameCalled) -> None:
    if webhooks := _listening(work, "seat_calls"):
        game = {"game": id, "game_name": work.peek(CASH_GAME, id).name}
        enqueue(work, webhooks, "seat.called", {**game, "player": event.player, "name": name_of(work, event.player)})


@on(ClaimApproved, ClaimReversed)
def tell_jackpot(work: Work, id: str, event: ClaimApproved | ClaimReversed) -> None:
    if not (webhooks := _listening(work, "jackpots")):
        return
    jackpot = work.peek(JACKPOT, id)
    data = {"jackpot": id, "name": jackpot.name, "claim": event.claim, "pool_cents": jackpot.books.pool_cents}
    if isinstance(event, ClaimApproved):
        awards = [{"player": one.player, "name": one.name, "amount_cents": one.amount_cents} for one in event.awards]
        enqueue(work, webhooks, "jackpot.won", {**data, "awards": awards})
    elif event.status_before in ("approved", "paid"):
        enqueue(work, webhooks, "jackpot.reversed", data)
