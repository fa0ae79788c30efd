"""Time played and comps."""

from django.db.models import Sum

from hands.cash.models import CashSession
from hands.cash.rules.buy_ins import binding_quit
from hands.cash.rules.patron import Patron, PlaySession
from hands.cash.streams import CASH_PLAYER
from room.kernel.rules.messages import Count, Frozen, Id, Strict
from room.kernel.work import Reader
from room.players.people import name_of, records_of
from room.players.streams import PLAYER

PAGE = 50


class CashPlayerParams(Strict):
    player: Id
    # Of the sessions.
    offset: Count = 0


class MustReturnWith(Frozen):
    game: str
    game_name: str
    amount_cents: int
    until_ms: int


class KeptFrom(Frozen):
    player: str
    name: str


class CashPlayerView(Frozen):
    name: str
    table: str | None
    table_name: str | None
    # The latest first.
    sessions: list[PlaySession]
    session_count: int
    page_size: int
    # Of every session that is not among those, and of those on records that are merged with this one.
    earlier_comps_cents: int
    held_cents: int
    owes_kill_in: str | None
    must_return_with: list[MustReturnWith]
    kept_from: list[KeptFrom]


class CashSessionsParams(Strict):
    offset: Count = 0


class CashSessionLine(Frozen):
    player: str
    name: str
    session: PlaySession


class CashSessions(Frozen):
    total: int
    page_size: int
    sessions: list[CashSessionLine]


def one_player(reader: Reader, params: CashPlayerParams) -> CashPlayerView:
    name, words = reader.peek(PLAYER, params.player).name, reader.words()
    patron = reader.find(CASH_PLAYER, params.player) or Patron()
    shown = list(reversed(patron.sessions))[params.offset : params.offset + PAGE]
    merged = [other for other in records_of(reader, params.player) if other != params.player]
    reader.preload(CASH_PLAYER, merged)
    of_merged = int(CashSession.objects.filter(player__in=merged).aggregate(sum=Sum("comps_cents"))["sum"] or 0)
    returns = []
    for game in patron.quits:
        if (quit := binding_quit(patron, game, reader.now_ms)) and quit.stack_cents and not patron.table:
            returns.append(MustReturnWith(game, words.name("cash_game", game), quit.stack_cents, quit.until_ms))
            reader.stale_at(quit.until_ms)
    return CashPlayerView(
        name=name,
        table=patron.table,
        table_name=patron.table and words.name("cash_table", patron.table),
        sessions=shown,
        session_count=len(patron.sessions),
        page_size=PAGE,
        earlier_comps_cents=of_merged + sum(session.comps_cents for session in patron.sessions if session not in shown),
        held_cents=patron.held_cents,
        owes_kill_in=words.name("cash_game", patron.owed_kill.game) if patron.owed_kill else None,
        must_return_with=returns,
        kept_from=[KeptFrom(other, words.name("player", other)) for other in patron.kept_from],
    )


def sessions(reader: Reader, params: CashSessionsParams) -> CashSessions:
    reader.watch_all(CASH_PLAYER)
    rows = list(CashSession.objects.order_by("-started_ms", "key")[params.offset : params.offset + PAGE])
    for kind in (PLAYER, CASH_PLAYER):
        reader.preload(kind, [row.player for row in rows])
    lines = []
    for row in rows:
        stopped = PlaySession(row.number, row.started_ms, 0, row.played_ms, row.comps_cents, None, row.ended_ms)
        kept = (session for session in reader.peek(CASH_PLAYER, row.player).sessions if session.number == row.number)
        lines.append(CashSessionLine(row.player, name_of(reader, row.player), next(kept, stopped)))
    return CashSessions(CashSession.objects.count(), PAGE, lines)
