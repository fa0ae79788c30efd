"""The tournament as its tables' host."""

from collections.abc import Collection

from hands.hosting import Host, Place
from hands.rules.hand.games import GAMES
from hands.rules.hand.ranking import best_hand
from hands.rules.table.commands import Ruling
from hands.rules.table.dealing import Terms
from hands.rules.table.events import PlayerCameBack
from hands.rules.table.results import HandResult, SeatResult
from hands.rules.table.state import Table
from hands.rules.table.view import TableNotice
from hands.streams import TABLE
from room.kernel.features import on
from room.kernel.rules.messages import Refusal, Text, message, say
from room.kernel.work import Reader, Work
from tournaments.at_tables import HOST
from tournaments.loading import TournamentReader, TournamentWriter
from tournaments.models import TournamentRow
from tournaments.rules import after_rulings, busts, clock, entries, sentences, terms
from tournaments.rules.commands import MarkEntry, RemoveEntry
from tournaments.rules.stand_in import TournamentStandIn, level_notices
from tournaments.streams import TOURNAMENT

MOVES_SHOWN_MS = 3 * clock.MINUTE_MS


def _writer(work: Work, table: str) -> TournamentWriter:
    return TournamentWriter(work, work.state(TABLE, table).host.id)


def _strengths(result: HandResult) -> dict[int, tuple[int, ...]]:
    """Of the busted hands that were tabled in full."""
    game, board = GAMES[result.stakes.game], result.boards[0] if result.boards else ()
    tabled = [who for who in result.busts if len(who.cards) == game.hole_cards and len(board) == game.board_cards()]
    return {who.seat: best_hand(game, who.cards, board).strength for who in tabled}


class TournamentHost(Host):
    def terms(self, reader: Reader, id: str, table: Table) -> Terms:
        return terms.terms_at(TournamentReader(reader, table.host.id), id)

    def terms_then(self, reader: Reader, id: str, table: Table, at_ms: int) -> Terms:
        live = TournamentReader(reader, table.host.id)
        if closed := terms.hold_if_closed(live.t, id):
            raise Refusal("table_held", closed)
        # A time before the start is a device's wrong clock, or a slip on paper.
        at_ms = max(at_ms, live.t.started_at_ms or 0)
        then = reader.state_when(TOURNAMENT, table.host.id, at_ms) or live.t
        return TournamentStandIn.of(live, id).with_clock_of(then).terms(table, at_ms)

    def stand_in(self, reader: Reader, id: str, table: Table) -> TournamentStandIn:
        return TournamentStandIn.of(TournamentReader(reader, table.host.id), id)

    def notices(self, reader: Reader, id: str, table: Table) -> list[TableNotice]:
        t = TournamentReader(reader, table.host.id).t
        found, mine = level_notices(t, reader.now_ms), t.tables.get(id) or t.broken[id]
        for order in t.orders:
            if order.table in (id, None) or (order.entry and t.entries[order.entry].table == id):
                found.append(TableNotice("move", say(sentences.order_waiting(t, order)), urgent=True))
        if reader.now_ms < mine.moved_at_ms + MOVES_SHOWN_MS:
            reader.stale_at(mine.moved_at_ms + MOVES_SHOWN_MS)
            found += [TableNotice("move", say(sentences.moves_made(t, [seating]))) for seating in mine.moves]
        for seat, number in mine.seats.items():
            if t.entries[number].status == "felted":
                text = say(message("notice.rebuy", name=t.entries[number].name))
                found.append(TableNotice("rebuy", text, urgent=True, seat=seat))
        return found

    def seats_held(self, reader: Reader, players: Collection[str]) -> dict[str, Text]:
        reader.watch_all(TOURNAMENT)
        held: dict[str, Text] = {}
        for id in TournamentRow.objects.filter(phase="running").order_by("id").values_list("id", flat=True):
            t = reader.peek(TOURNAMENT, id)
            for player in players:
                if (number := t.entry_of.get(player)) and (entry := t.entries[number]).is_live and entry.table:
                    held[player] = message(
                        "seat.in_tournament", seat=entry.seat, table=t.tables[entry.table].name, tournament=t.name
                    )
        return held

    def hand_cancelled(self, work: Work, id: str, number: int) -> None:
        if work.peek(TOURNAMENT, work.state(TABLE, id).host.id).orders:
            _writer(work, id).conclude()

    def hand_settled(self, work: Work, id: str, result: HandResult) -> None:
        t = work.peek(TOURNAMENT, work.state(TABLE, id).host.id)
        awaited = any(
            t.entries[order.entry].table == id if order.entry else order.table in (id, None) for order in t.orders
        )
        # An ordinary hand neither writes nor locks the tournament.
        if result.busts or awaited or t.hand_for_hand:
            writer = _writer(work, id)
            writer.conclude(busts.after_hand(writer, id, result, _strengths(result)))

    def hand_reopening(self, work: Work, id: str, result: HandResult, *, by_ruling: bool) -> None:
        if result.busts or work.peek(TOURNAMENT, work.state(TABLE, id).host.id).phase != "running":
            writer = _writer(work, id)
            writer.record(busts.take_back_hand(writer, id, result))
            writer.guard()

    def place_now(self, work: Work, id: str, who: SeatResult) -> Place | None:
        t = work.state(TOURNAMENT, work.state(TABLE, id).host.id)
        entry = t.entries[after_rulings.playing_as(t, int(who.entry))]
        return Place(entry.table, entry.seat) if entry.table and entry.seat else None

    def undo_bust(self, work: Work, id: str, hand: HandResult, who: SeatResult, ruling: Ruling) -> None:
        writer = _writer(work, id)
        writer.record(after_rulings.settle_purchase(writer, int(who.entry), hand.started_at_ms, ruling))
        writer.guard()

    def place_of(self, work: Work, id: str, who: SeatResult) -> Place:
        writer = _writer(work, id)
        number = after_rulings.playing_as(writer.t, int(who.entry))
        writer.record(busts.seat_again(writer, number, message("step.hand_corrected")))
        writer.guard()
        entry = writer.t.entries[number]
        assert entry.table and entry.seat
        return Place(entry.table, entry.seat)

    def hand_corrected(self, work: Work, id: str, before: HandResult, after: HandResult) -> None:
        writer = _writer(work, id)
        writer.record(after_rulings.follow_bounties(writer, id, after))
        writer.conclude(busts.after_hand(writer, id, after, _strengths(after)))

    def stacks_changed(self, work: Work, id: str) -> None:
        writer = _writer(work, id)
        writer.restacked[id] = None
        writer.conclude()

    def disqualify(self, work: Work, id: str, seat: int, reason: str) -> None:
        writer = _writer(work, id)
        if writer.t.result:
            return
        seats = writer.t.tables[id].seats
        writer.record(busts.remove(writer, RemoveEntry(writer.id, seats[seat], "disqualified", note=reason)))
        # If the hand that has just ended busted others, `hand_settled` comes next, and ranks them.
        felt = writer.felt(id)
        if not any(felt.out_of_chips(each) and not writer.t.entries[seats[each]].bust for each in felt.seats):
            writer.conclude()


@on(PlayerCameBack)
def arrive(work: Work, table: str, event: PlayerCameBack) -> None:
    host = work.state(TABLE, table).host
    if host.kind == HOST:
        t = work.peek(TOURNAMENT, host.id)
        if t.entries[number := t.entry_of[event.player]].expected:
            writer = TournamentWriter(work, host.id)
            writer.record(entries.mark(writer, MarkEntry(host.id, number, arrived=True)))
