"""A cash game as the host of its tables."""

from collections.abc import Collection

from hands import hosting
from hands.cash import chairs
from hands.cash.commands.spending import give_tips_back
from hands.cash.rules import counting, felt, seating, spending, time_played
from hands.cash.rules.dealing import terms_at
from hands.cash.rules.hard_stop import WARNING_MS
from hands.cash.rules.sitters import Sitter
from hands.cash.rules.stand_in import CashStandIn
from hands.cash.rules.table_events import CashChipsCrossed, CashTableAdjusted
from hands.cash.streams import CASH_PLAYER, CASH_TABLE
from hands.hosting import Place
from hands.rules.table.dealing import Terms
from hands.rules.table.events import ChairsArranged, ChipsRestored, PlayerCameBack, TappingSwitched
from hands.rules.table.results import HandResult, SeatResult
from hands.rules.table.state import Table
from hands.rules.table.view import TableNotice
from hands.streams import TABLE
from room.kernel.features import on
from room.kernel.rules.messages import Refusal, Text, message, say
from room.kernel.work import Reader, Work


def _has_come(reader: Reader, at_ms: int) -> bool:
    if reader.now_ms < at_ms:
        reader.stale_at(at_ms)
    return reader.now_ms >= at_ms


class CashHost(hosting.Host):
    def terms(self, reader: Reader, id: str, table: Table) -> Terms:
        cash = reader.peek(CASH_TABLE, id)
        if cash.hard_stop_ms is not None and reader.now_ms < cash.hard_stop_ms:
            reader.stale_at(cash.hard_stop_ms)
        return terms_at(cash, table, reader.now_ms)

    def stand_in(self, reader: Reader, id: str, table: Table) -> CashStandIn:
        return CashStandIn.of(reader.peek(CASH_TABLE, id))

    def notices(self, reader: Reader, id: str, table: Table) -> list[TableNotice]:
        cash = reader.peek(CASH_TABLE, id)
        notices = [
            TableNotice(
                "seat_reserved",
                say(message("notice.reserved", seat=seat, name=who.name)),
                seat=seat,
                ends_at_ms=who.until_ms,
            )
            for seat, who in cash.reserved.items()
        ]
        if cash.hard_stop_ms is not None and _has_come(reader, cash.hard_stop_ms - WARNING_MS):
            notices.append(TableNotice("hard_stop", say(message("notice.hard_stop", time=cash.rules.hard_stop))))
        return notices

    def seats_held(self, reader: Reader, players: Collection[str]) -> dict[str, Text]:
        return {player: seat for player in players if (seat := chairs.held_seat(reader, player))}

    def allowances(self, reader: Reader, id: str, table: Table) -> dict[int, int]:
        return spending.allowances(reader.peek(CASH_TABLE, id), table, reader.now_ms)

    def hand_started(self, work: Work, id: str) -> None:
        work.append(CASH_TABLE, id, counting.dealt(work.state(CASH_TABLE, id), work.state(TABLE, id)))

    def hand_cancelled(self, work: Work, id: str, number: int) -> None:
        work.append(CASH_TABLE, id, *counting.taken_back(work.state(CASH_TABLE, id), work.state(TABLE, id), number))

    def hand_settled(self, work: Work, id: str, result: HandResult) -> None:
        work.append(CASH_TABLE, id, counting.counted(work.state(CASH_TABLE, id), work.state(TABLE, id), result))

    def hand_reopening(self, work: Work, id: str, result: HandResult, *, by_ruling: bool) -> None:
        cash = work.state(CASH_TABLE, id)
        for each in result.seats:
            if cash.in_seat(each.seat) != each.player:
                raise Refusal("player_left.reopen", name=each.name, seat=each.seat)
        give_tips_back(work, id, result.number)
        work.append(CASH_TABLE, id, counting.uncounted(cash, result))

    def place_now(self, work: Work, id: str, who: SeatResult) -> Place | None:
        return self.place_of(work, id, who) if chairs.patron_of(work, who.player).table else None

    def place_of(self, work: Work, id: str, who: SeatResult) -> Place:
        at = chairs.patron_of(work, who.player).table
        if at is None:
            cash = chairs.open_cash_table(work, id)
            seat = seating.seat_for(cash, who.player, who.seat if who.seat in cash.open_seats else None)
            chairs.sit(work, id, who.player, Sitter(who.name, seat, work.now_ms), "restored")
        return Place(at or id, work.state(CASH_TABLE, at or id).sitter(who.player).seat)

    def settles_in_money(self, work: Work, id: str, who: SeatResult, amount: int) -> bool:
        return chairs.owe_without_a_seat(work, id, who.player, who.seat, amount)

    def hand_corrected(self, work: Work, id: str, before: HandResult, after: HandResult) -> None:
        cash = work.state(CASH_TABLE, id)
        if cash.closed:
            raise Refusal("table_closed.cash_outs", table=cash.name)
        work.append(CASH_TABLE, id, counting.uncounted(cash, before))
        self.hand_settled(work, id, after)

    def stacks_changed(self, work: Work, id: str) -> None:
        felt.require_amounts(work.peek(CASH_TABLE, id), work.state(TABLE, id).chips)

    def disqualify(self, work: Work, id: str, seat: int, reason: str) -> None:
        occupant = work.state(TABLE, id).occupant(seat)
        chairs.cash_out(work, id, occupant.player, occupant.stack, picked_up_for=reason)


@on(PlayerCameBack)
def clock_back_in(work: Work, id: str, event: PlayerCameBack) -> None:
    if work.state(TABLE, id).host.kind == CASH_TABLE.name:
        patron = chairs.patron_of(work, event.player)
        if not time_played.on_the_clock(patron):
            work.append(CASH_PLAYER, event.player, time_played.set_clock(patron, True, work.now_ms))


@on(TappingSwitched, ChairsArranged)
def follow_the_table(work: Work, id: str, event: TappingSwitched | ChairsArranged) -> None:
    table = work.state(TABLE, id)
    if table.host.kind == CASH_TABLE.name:
        cash = work.state(CASH_TABLE, id)
        felt.require_amounts(cash, table.tapped)
        if (cash.seats, cash.tapped) != (table.size, table.tapped):
            work.append(CASH_TABLE, id, CashTableAdjusted(table.size, table.tapped, cash.must_move))


@on(ChipsRestored)
def book_chips_crossing(work: Work, id: str, event: ChipsRestored) -> None:
    if id != event.table and work.state(TABLE, id).host.kind == CASH_TABLE.name:
        work.append(CASH_TABLE, id, CashChipsCrossed(event.player, event.table, event.amount))
        work.append(CASH_TABLE, event.table, CashChipsCrossed(event.player, id, -event.amount))
