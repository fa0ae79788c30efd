"""The field, a page at a time, and one entry with its money."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta
from msgspec.structs import astuple

from room.audit.streams import AUDIT_TRAIL
from room.kernel.rules.messages import Count, Frozen, Id, Strict
from room.kernel.work import Reader
from room.money.rules.drawer import PaymentMethod
from room.money.rules.tenders import Split
from room.players.names import search_key
from room.players.rules.admission import today
from room.players.streams import PLAYER
from tournaments.loading import TournamentReader
from tournaments.rules import payouts
from tournaments.rules.commands import EntryNumber
from tournaments.rules.deciding import entry_in, stack_of
from tournaments.rules.entries import entry_is_open, times_entered
from tournaments.rules.receipts import bust_before
from tournaments.rules.seating import rivals
from tournaments.rules.setup import NonCashPrize
from tournaments.rules.standings import bounties_cents, bounty_tally, placings
from tournaments.rules.state import EntryStatus, Placing, PrizePayout, SaleItem
from tournaments.views.alerts import NamedEntry, named
from tournaments.views.tables import ChipsOnOffer, NightTable, night_table, note_on, offers_to

PUBLIC_PAGE = 50

Search = Annotated[str, Meta(max_length=100)]
Order = Literal["standing", "name", "seat", "latest"]


class StandingsQuery(Strict):
    tournament: Id
    search: Search = ""
    offset: Count = 0


class FollowedQuery(StandingsQuery):
    # In place of a search: the latest entry of the player who has this one.
    follow: EntryNumber | None = None


class EntriesQuery(StandingsQuery):
    show: Literal["all", "in", "waiting", "out", "placed", "owed"] = "all"
    order: Order = "standing"
    limit: Annotated[int, Meta(ge=1, le=1_000)] = 50


class OneEntry(Strict):
    tournament: Id
    entry: EntryNumber


class EntryStanding(Frozen):
    entry: int
    name: str
    status: EntryStatus
    table_name: str | None
    seat: int | None
    # An alternate's place in the line.
    in_line: int | None
    stack: int
    # At a table whose hands are not tapped, the stack is only as it was last counted.
    stack_is_stale: bool
    place: int | None
    tied: int
    prize_cents: int
    non_cash: tuple[str, ...]
    # Entered in advance, and seats are not drawn yet.
    seat_to_come: bool
    # The bounty on the head of a player who is still in.
    head_cents: int
    # The prize is a satellite's seat.
    won_seat: bool


class EntryRow(EntryStanding):
    player: str
    table: str | None
    note: str
    rebuys: int
    add_ons: int
    bounty_cents: int
    is_owed: bool
    owed_cents: int
    is_paid: bool


class FieldStandings(Frozen):
    rows: tuple[EntryStanding, ...]
    total: int
    page_size: int


class EntryPage(Frozen):
    rows: tuple[EntryRow, ...]
    total: int


class SaleShown(Frozen):
    receipt: int
    item: SaleItem
    chips: int
    method: PaymentMethod
    at_ms: int
    amount_cents: int
    price_cents: int
    fee_cents: int
    bounty_cents: int
    hospitality_cents: int
    paid_by: str | None
    # When the player had bust, if it is this sale that keeps them in.
    bust_at_ms: int | None
    split: Split
    staff_cents: int
    auction_cents: int
    covered_cents: int
    sponsor: str


class PrizeDue(Frozen):
    prize_cents: int
    bounty_cents: int
    non_cash: tuple[NonCashPrize, ...]
    signed_by: tuple[str, ...]
    # With what was paid before and less the buy-in, it reaches today's threshold for a tax report.
    tax_flagged: bool


class EntryFile(Frozen):
    row: EntryRow
    table: NightTable | None
    expected: bool
    away: bool
    on_leave: bool
    locked: bool
    needs_access: bool
    has_league_id: bool
    may_enter_again: bool
    apart: tuple[NamedEntry, ...]
    offers: tuple[ChipsOnOffer, ...]
    sales: tuple[SaleShown, ...]
    due: PrizeDue
    payouts: tuple[PrizePayout, ...]
    # What corrections have added to the payouts since. It is settled from the list of money owed.
    adjusted_cents: int
    put_out_by: tuple[NamedEntry, ...]
    # One of a head count.
    unnamed: bool


class Field:
    """What the rows of one rendering share, worked out once."""

    def __init__(self, reader: Reader, tournament: str) -> None:
        self.live = TournamentReader(reader, tournament)
        self.t = self.live.t
        self.line = {number: place for place, number in enumerate(() if self.t.advance else self.t.waiting, 1)}

    @cached_property
    def placed(self) -> dict[int, Placing]:
        return {placing.entry: placing for placing in placings(self.t)}

    def placing(self, number: int) -> Placing | None:
        """Spares the ranking for a phone that follows one player who is still in."""
        return self.placed.get(number) if self.t.result or not self.t.entries[number].is_live else None

    def stack(self, number: int) -> int:
        result = self.t.result
        if self.t.flight and self.t.flight.closed:
            return self.t.bags.get(number, 0)
        return result.stacks.get(number, 0) if result else stack_of(self.live, self.t.entries[number])

    def found(self, search: str, order: Order, keep: Callable[[int], bool]) -> list[int]:
        t, wanted = self.t, search_key(search)
        numbers = list(t.entries)
        if wanted.isascii() and wanted.isdigit() and int(wanted) in t.entries:
            numbers = [int(wanted)]
        elif words := wanted.split():
            numbers = [number for number in numbers if all(map(search_key(t.entries[number].name).__contains__, words))]
        numbers = list(filter(keep, numbers))
        if len(numbers) > len(t.tables):
            self.live.load_tables()
        tables = {id: position for position, id in enumerate(t.tables)}
        keys: dict[Order, Callable[[int], Any]] = {
            "standing": self._standing,
            "name": lambda number: search_key(t.entries[number].name),
            "seat": lambda number: (
                tables.get(t.entries[number].table or "", len(tables)),
                t.entries[number].seat or 0,
            ),
            "latest": lambda number: -number,
        }
        return sorted(numbers, key=keys[order])

    def _standing(self, number: int) -> tuple[bool, int]:
        withdrawn = self.t.entries[number].status == "withdrawn"
        return withdrawn, placing.place if (placing := self.placing(number)) else -self.stack(number)

    def standing(self, number: int) -> EntryStanding:
        entry, placing = self.t.entries[number], self.placing(number)
        return EntryStanding(
            entry=number,
            name=entry.name,
            status=entry.status,
            table_name=self.t.tables[entry.table].name if entry.table else None,
            seat=entry.seat,
            in_line=self.line.get(number) if self.t.phase in ("registering", "running") else None,
            stack=self.stack(number),
            stack_is_stale=bool(self.t.phase == "running" and entry.table and not self.live.felt(entry.table).tapped),
            place=placing.place if placing else None,
            tied=placing.tied if placing else 1,
            prize_cents=placing.prize_cents if placing else 0,
            non_cash=tuple(prize.name for prize in placing.non_cash) if placing else (),
            seat_to_come=self.t.advance is not None,
            head_cents=bounty_tally(self.t).heads.get(number, 0) if entry.is_live and not self.t.result else 0,
            won_seat=any(payout.ticket for payout in entry.payouts),
        )

    def rows(self, numbers: list[int], owed: dict[int, payouts.Owed]) -> tuple[EntryRow, ...]:
        bounties, rows = bounties_cents(self.t), []
        for number in numbers:
            entry = self.t.entries[number]
            row = EntryRow(  # type: ignore[misc]
                *astuple(self.standing(number)),
                player=entry.player,
                table=entry.table,
                note=note_on(self.live, number),
                rebuys=entry.bought("rebuy"),
                add_ons=entry.bought("add_on"),
                bounty_cents=placing.bounty_cents if (placing := self.placing(number)) else bounties[number],
                is_owed=number in owed,
                owed_cents=owed[number].amount_cents if number in owed else 0,
                is_paid=bool(entry.payouts) and number not in owed,
            )
            rows.append(row)
        return tuple(rows)


def tournament_standings(reader: Reader, params: FollowedQuery) -> FieldStandings:
    field = Field(reader, params.tournament)
    if params.follow:
        latest = field.t.entry_of.get(entry_in(field.t, params.follow).player)
        while latest and field.t.entries[latest].status == "withdrawn":
            latest = field.t.entries[latest].previous
        return FieldStandings((field.standing(latest),) if latest else (), int(bool(latest)), PUBLIC_PAGE)
    numbers = field.found(params.search, "standing", lambda number: field.t.entries[number].status != "withdrawn")
    page = numbers[params.offset : params.offset + PUBLIC_PAGE]
    return FieldStandings(tuple(map(field.standing, page)), len(numbers), PUBLIC_PAGE)


def tournament_entries(reader: Reader, params: EntriesQuery) -> EntryPage:
    field = Field(reader, params.tournament)
    entries, owed = field.t.entries, payouts.owed(field.live)
    shown: dict[str, Callable[[int], bool]] = {
        "all": lambda number: True,
        "in": lambda number: entries[number].is_live,
        "waiting": lambda number: number in field.line,
        "out": lambda number: entries[number].status == "out",
        "placed": lambda number: number in field.placed,
        "owed": lambda number: number in owed,
    }
    numbers = field.found(params.search, params.order, shown[params.show])
    return EntryPage(field.rows(numbers[params.offset : params.offset + params.limit], owed), len(numbers))


def tournament_entry(reader: Reader, params: OneEntry) -> EntryFile:
    field, number, words = Field(reader, params.tournament), params.entry, reader.words()
    live, t = field.live, field.t
    entry, owed = entry_in(t, number), payouts.owed(live)
    due = owed.get(number, payouts.Owed())
    standing = live.felt(entry.table).seats[entry.seat].standing if entry.table and entry.seat else None
    is_latest = t.entry_of.get(entry.player) == number and not entry.is_live
    threshold_cents = reader.peek(AUDIT_TRAIL).tax_threshold_cents(today(reader.now_ms, words))
    prizes: list[payouts.Owed | PrizePayout] = [due, *entry.payouts]
    won_cents = sum(each.amount_cents + sum(good.value_cents for good in each.non_cash) for each in prizes)
    flagged = (
        threshold_cents is not None
        and won_cents - entry.flight_cost_cents - sum(sale.amount_cents for sale in entry.sales) >= threshold_cents
    )
    return EntryFile(
        row=field.rows([number], owed)[0],
        table=night_table(live, entry.table) if entry.table else None,
        unnamed=reader.state(PLAYER, entry.player).unnamed,
        expected=entry.expected,
        away=standing is not None and standing.away_since_ms is not None,
        on_leave=standing is not None and standing.has_leave,
        locked=entry.locked,
        needs_access=entry.needs_access,
        has_league_id=entry.has_league_id,
        may_enter_again=is_latest and entry_is_open(live) and times_entered(t, entry.player) <= t.setup.re_entries,
        apart=named(t, sorted(rivals(t, number))),
        offers=offers_to(live, entry),
        sales=tuple(
            SaleShown(
                receipt=sale.receipt,
                item=sale.item,
                chips=sale.chips,
                method=sale.method,
                split=sale.split,
                staff_cents=sale.staff_cents,
                auction_cents=sale.auction_cents,
                covered_cents=sale.covered_cents,
                sponsor=sale.sponsor,
                at_ms=sale.at_ms,
                amount_cents=sale.amount_cents,
                price_cents=sale.price_cents,
                fee_cents=sale.fee_cents,
                bounty_cents=sale.bounty_cents,
                hospitality_cents=sale.hospitality_cents,
                paid_by=words.name("player", sale.paid_by) if sale.paid_by else None,
                bust_at_ms=bust.at_ms if (bust := bust_before(entry, sale.receipt)) else None,
            )
            for sale in entry.sales
        ),
        due=PrizeDue(due.prize_cents, due.bounty_cents, due.non_cash, payouts.signers(t, number), flagged),
        payouts=entry.payouts,
        adjusted_cents=entry.adjusted_cents,
        put_out_by=named(t, list(entry.bust.by) if entry.bust else []),
    )
