from jackpots.models import JackpotLine, JackpotRow
from jackpots.rules.events import MONEY_EVENTS, JackpotOpened
from jackpots.rules.state import Jackpot
from room.kernel.features import on
from room.kernel.rules.record import Record


@on(JackpotOpened)
def list_jackpot(record: Record, jackpot: Jackpot) -> None:
    JackpotRow.objects.create(stream=record.body.stream, jackpot=record.id, house=jackpot.house)


@on(*MONEY_EVENTS)
def write_line(record: Record, jackpot: Jackpot) -> None:
    JackpotLine.objects.create(
        stream=record.body.stream,
        jackpot=record.id,
        version=record.body.version,
        at_ms=record.body.server_time_ms,
        table=getattr(record.event, "table", ""),
        hand=getattr(record.event, "hand", None),
        pool_cents=jackpot.books.pool_cents,
        held_cents=jackpot.books.balance_cents,
    )
