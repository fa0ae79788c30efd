"""A month's journal and its statement. A month holds the commits whose logical time falls in its gaming days."""

from django.db.models import Max, Min, Q

from room.kernel.models import StoredEvent
from room.kernel.rules.messages import BrokenInvariant, Frozen, Refusal, Text, message, type_name
from room.kernel.rules.streams import split_stream
from room.kernel.work import Reader
from room.money.bookkeeping import ledgers, valuations
from room.money.rules.accounts import KINDS, Account, AccountKind, added, moved
from room.money.rules.months import JournalEntry, MonthClosed, begins_ms, carried_forward, month_after
from room.money.streams import MONTHS


class MonthsBooks(Frozen):
    month: str
    brought: dict[Account, int]
    entries: tuple[JournalEntry, ...]
    closed: MonthClosed | None = None


class StatementLine(Frozen):
    account: Account
    name: str
    code: str
    cents: int


class CarriedLine(Frozen):
    account: Account
    name: str
    brought_cents: int
    change_cents: int
    carried_cents: int


class MonthStatement(Frozen):
    month: str
    # Each is above zero as a person would say it: earned, spent, taken in and owed.
    revenue: list[StatementLine]
    costs: list[StatementLine]
    money: list[StatementLine]
    liabilities: list[CarriedLine]
    result_cents: int
    closed_at_ms: int | None
    signers: list[str]
    note: str


def entries_between(reader: Reader, from_ms: int, until_ms: int) -> tuple[JournalEntry, ...]:
    kept, words = ledgers(), reader.words()
    of_a_ledger = Q(stream__in=kept)
    for kind in kept:
        of_a_ledger |= Q(stream__startswith=f"{kind}:")
    events = StoredEvent.objects.filter(of_a_ledger, logical_time__gte=from_ms * 1000, logical_time__lt=until_ms * 1000)
    spans = events.values_list("stream").annotate(Min("version"), Max("version"), at=Max("logical_time"))
    found: dict[str, JournalEntry] = {}
    for stream, first, last, logical_time in spans.order_by("at", "stream"):
        kind, id = split_stream(stream)
        ledger = kept[kind]
        # A reader of its own, so that a year of streams is not held at once.
        own = Reader(reader.now_ms)
        postings = ledger.post(own, id, first, last)
        if sum(postings.values()):
            raise BrokenInvariant(f"The journal's entry for {stream} does not balance.")
        if postings:
            key = kind if ledger.source else stream
            source: Text = ledger.source or own.words().name(kind, id)
            earlier = found.pop(key).postings if key in found else {}
            found[key] = JournalEntry(words.gaming_day(logical_time // 1000), source, added([earlier, postings]))
    return tuple(entry for entry in found.values() if entry.postings)


def _with_valuations(
    reader: Reader, brought: dict[Account, int], from_ms: int, until_ms: int
) -> tuple[JournalEntry, ...]:
    entries, at_ms = entries_between(reader, from_ms, until_ms), min(until_ms - 1, reader.now_ms)
    for each in valuations() if from_ms < until_ms else ():
        more_cents = each.owed_cents(reader, at_ms) + carried_forward(brought, entries).get(each.account, 0)
        if postings := added([moved(more_cents, each.against, each.account)]):
            entries += (JournalEntry(reader.words().gaming_day(at_ms), each.source, postings),)
    return entries


def books_of(reader: Reader, month: str) -> MonthsBooks:
    """A closed month's are as they were signed. Any other's are as they stand."""
    months, words = reader.peek(MONTHS), reader.words()
    if months.closed and month <= months.closed[-1]:
        if month not in months.closed:
            raise Refusal("not_found.month", first=months.closed[0])
        closings = StoredEvent.objects.filter(stream=MONTHS.stream(), type=type_name(MonthClosed)).order_by("version")
        version = closings.values_list("version", flat=True)[months.closed.index(month)]
        closed = next(reader.records(MONTHS, "", version, version)).event
        assert isinstance(closed, MonthClosed)
        return MonthsBooks(month, closed.brought, closed.entries, closed)
    open_ms = months.closed_until_ms
    from_ms = open_ms if months.closed and month == month_after(months.closed[-1]) else begins_ms(month, words)
    brought = carried_forward(months.carried, _with_valuations(reader, months.carried, open_ms, from_ms))
    return MonthsBooks(month, brought, _with_valuations(reader, brought, from_ms, begins_ms(month_after(month), words)))


def statement_of(reader: Reader, month: str) -> MonthStatement:
    books, words, codes = books_of(reader, month), reader.words(), reader.peek(MONTHS).codes
    total, carried = added(entry.postings for entry in books.entries), carried_forward(books.brought, books.entries)

    def name(account: Account) -> str:
        return words.say(message(f"account.{account}"))

    def lines(kind: AccountKind, sign: int) -> list[StatementLine]:
        own = (account for account in total if KINDS[account] == kind)
        return [StatementLine(each, name(each), codes.get(each, ""), sign * total[each]) for each in own]

    return MonthStatement(
        month=month,
        revenue=lines("revenue", -1),
        costs=lines("cost", 1),
        money=lines("asset", 1),
        liabilities=[
            CarriedLine(each, name(each), -books.brought.get(each, 0), -total.get(each, 0), -carried.get(each, 0))
            for each in KINDS
            if each in books.brought or each in carried
        ],
        result_cents=-sum(cents for account, cents in total.items() if KINDS[account] in ("revenue", "cost")),
        closed_at_ms=books.closed.at_ms if books.closed else None,
        signers=[signer.name for signer in books.closed.signers] if books.closed else [],
        note=books.closed.note if books.closed else "",
    )
