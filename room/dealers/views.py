from collections import Counter

from django.db.models import F, QuerySet, Sum

from hands.models import TableRow
from hands.streams import TABLE
from room.audit.listings import Days
from room.dealers.models import DownRow, TipShareRow
from room.dealers.rules.downs import Down, shares
from room.dealers.rules.rotation import pushed
from room.dealers.streams import DOWNS, ROTATION
from room.kernel.features import NoParams
from room.kernel.rules.messages import Cents, Count, Frozen, Id, Strict
from room.kernel.streams import ROOM
from room.kernel.work import Reader
from tournaments.models import TournamentRow
from tournaments.rules.deductions import staff_share_cents
from tournaments.streams import TOURNAMENT

PAGE = 50
LATEST_TABLES = 300


class StopShown(Frozen):
    table: str | None
    table_name: str | None
    dealer: str | None
    dealer_name: str | None
    next_dealer_name: str | None
    # Whoever is signed in at its tablet, if that is someone else.
    other_name: str | None


class RotationShown(Frozen):
    stops: list[StopShown]
    minutes: int
    push_ms: int | None
    revision: int


class DownsParams(Days, kw_only=True):
    dealer: Id | None = None
    offset: Count = 0


class PayrollLine(Frozen):
    dealer: str
    name: str
    cash_downs: int = 0
    tournament_downs: int = 0
    minutes: int = 0
    tips_cents: int = 0


class DownShown(Frozen):
    down: Down
    dealer_name: str
    table_name: str


class DealtTournament(Frozen):
    tournament: str
    name: str
    starts_at_ms: int


class Payroll(Frozen):
    days: Days
    dealers: list[PayrollLine]
    tournaments: list[DealtTournament]
    # The latest first.
    downs: list[DownShown]
    total: int
    page_size: int


class TipPoolParams(Strict):
    tournament: Id
    # By default, what was last shared, or else the staff's part of the prize pool.
    amount_cents: Cents | None = None


class TipLine(Frozen):
    name: str
    downs: int
    cents: int


class TipPool(Frozen):
    for_the_staff_cents: int
    amount_cents: int
    lines: list[TipLine]
    shared_ms: int | None
    # These lines are what was shared.
    is_shared: bool


def rotation(reader: Reader, params: NoParams) -> RotationShown:
    """Who is where, and who comes next."""
    now, running, words = reader.peek(ROTATION), reader.peek(DOWNS).running, reader.words()
    names = dict(TableRow.objects.filter(table__in=[stop.table for stop in now.stops]).values_list("table", "name"))
    stops = []
    for stop, then in zip(now.stops, pushed(now.stops), strict=True):
        down = running.get(stop.table or "")
        people = (stop.dealer, then.dealer, down.dealer if down and down.dealer != stop.dealer else None)
        named = (words.name("staff", one) if one else None for one in people)
        stops.append(StopShown(stop.table, names.get(stop.table or ""), stop.dealer, *named))
    return RotationShown(stops, now.minutes, now.push_ms, now.revision)


def downs_in(reader: Reader, days: Days) -> QuerySet[DownRow]:
    from_ms, until_ms = days.span_ms(reader)
    return DownRow.objects.filter(began_ms__gte=from_ms, began_ms__lt=until_ms)


def payroll_lines(reader: Reader, days: Days) -> list[PayrollLine]:
    (from_ms, until_ms), staff = days.span_ms(reader), reader.peek(ROOM).staff
    ended = downs_in(reader, days).filter(counts_as__gt=0).values_list("dealer")
    shared = TipShareRow.objects.filter(at_ms__gte=from_ms, at_ms__lt=until_ms).values_list("dealer")
    cash = Counter(dict(ended.filter(tournament=None).annotate(Sum("counts_as"))))
    every = Counter(dict(ended.annotate(Sum("counts_as"))))
    length = Counter(dict(ended.annotate(ms=Sum(F("ended_ms") - F("began_ms")))))
    tips = Counter(dict(shared.annotate(Sum("change_cents"))))
    lines = [
        PayrollLine(id, staff[id].name, cash[id], every[id] - cash[id], int(length[id]) // 60_000, int(tips[id]))
        for id in {*every, *tips}
    ]
    return sorted(lines, key=lambda line: (line.name.casefold(), line.dealer))


def shown(reader: Reader, rows: QuerySet[DownRow]) -> list[DownShown]:
    staff, downs = reader.peek(ROOM).staff, [row.down() for row in rows]
    tables = TableRow.objects.in_bulk({down.table for down in downs})
    return [DownShown(down, staff[down.dealer].name, tables[down.table].name) for down in downs]


def payroll(reader: Reader, params: DownsParams) -> Payroll:
    """Downs and tips by dealer. A down belongs to the gaming day on which it began."""
    reader.watch(DOWNS)
    first, last = params.resolved(reader)
    rows = downs_in(reader, params)
    dealt = TournamentRow.objects.filter(id__in=rows.values("tournament")).order_by("-starts_at_ms", "id")
    rows = rows.filter(dealer=params.dealer) if params.dealer else rows
    return Payroll(
        days=Days(first_day=first, last_day=last),
        dealers=payroll_lines(reader, params),
        tournaments=[DealtTournament(*row) for row in dealt.values_list("id", "name", "starts_at_ms")],
        downs=shown(reader, rows.order_by("-began_ms", "-number")[params.offset : params.offset + PAGE]),
        total=rows.count(),
        page_size=PAGE,
    )


def tip_pool(reader: Reader, params: TipPoolParams) -> TipPool:
    """How an amount would be shared by a tournament's downs as they now stand."""
    reader.watch(DOWNS)
    staff, for_the_staff = reader.peek(ROOM).staff, staff_share_cents(reader.peek(TOURNAMENT, params.tournament))
    was = list(TipShareRow.objects.filter(tournament=params.tournament, in_force=True, downs__gt=0))
    usual_cents = sum(row.cents for row in was) if was else for_the_staff
    cents = usual_cents if params.amount_cents is None else params.amount_cents
    downs = DownRow.by_dealer(params.tournament)
    parts = shares(cents, downs) if downs else ()
    is_shared = bool(was) and {(it.dealer, it.cents) for it in parts} == {(it.dealer, it.cents) for it in was}
    lines = [TipLine(staff[part.dealer].name, part.downs, part.cents) for part in parts]
    return TipPool(for_the_staff, cents, lines, was[0].at_ms if was else None, is_shared)


class DownTable(Frozen):
    table: str
    name: str
    tournament: str | None
    opened_ms: int


def down_tables(reader: Reader, params: NoParams) -> list[DownTable]:
    """The latest tables, open or closed, for a down that is added afterwards."""
    reader.watch_all(TABLE)
    rows = list(TableRow.objects.order_by("-opened_ms", "position", "table")[:LATEST_TABLES])
    names = dict(TournamentRow.objects.filter(id__in={row.host for row in rows}).values_list("id", "name"))
    return [DownTable(row.table, row.name, names.get(row.host), row.opened_ms) for row in rows]
