"""The safeguards, today's cash by player, and the months."""

from room.kernel.features import NoParams
from room.kernel.models import StoredEvent
from room.kernel.rules.messages import Frozen, message
from room.kernel.work import Reader
from room.money.rules.accounts import KINDS, Account, AccountKind
from room.money.rules.drawer import PaymentMethod
from room.money.rules.months import HeldFor, begins_ms, month_after, month_at
from room.money.rules.safeguards import Safeguards
from room.money.streams import MONTHS, SAFEGUARDS
from room.players.people import name_of, records_of
from room.players.streams import PLAYER

MOST_PLAYERS_SHOWN = 200
MOST_MONTHS_SHOWN = 240


class PlayersCash(Frozen):
    player: str
    name: str
    in_cents: int
    out_cents: int
    reached: bool
    id_seen: bool


class AccountRow(Frozen):
    account: Account
    kind: AccountKind
    name: str
    code: str


class MonthRow(Frozen):
    month: str
    closed: bool
    may_close: bool


class PaidOnRow(Frozen):
    number: int
    at_ms: int
    held_for: HeldFor
    amount_cents: int
    method: PaymentMethod
    note: str


class MonthList(Frozen):
    # Newest first, as are the payments.
    months: list[MonthRow]
    accounts: list[AccountRow]
    payments: list[PaidOnRow]


def safeguards(reader: Reader, params: NoParams) -> Safeguards:
    return reader.state(SAFEGUARDS).rules


def cash_today(reader: Reader, params: NoParams) -> list[PlayersCash]:
    """Those whose ID is wanted first, and then the largest sums."""
    watch, words = reader.state(SAFEGUARDS), reader.words()
    day = words.gaming_day(reader.now_ms)
    if day != watch.day:
        return []
    reader.stale_at(words.day_begins_ms(day.fromordinal(day.toordinal() + 1)))
    reader.preload(PLAYER, watch.tallies)
    rows = []
    for records in dict.fromkeys(records_of(reader, player) for player in watch.tallies):
        tally, name = watch.tally(day, records), name_of(reader, records[0])
        reached = tally.reaches(watch.rules) is not None
        rows.append(PlayersCash(records[0], name, tally.in_cents, tally.out_cents, reached, tally.id_seen))
    rows.sort(key=lambda row: (row.id_seen or not row.reached, -max(row.in_cents, row.out_cents), row.name))
    return rows[:MOST_PLAYERS_SHOWN]


def months(reader: Reader, params: NoParams) -> MonthList:
    state, words = reader.state(MONTHS), reader.words()
    now = month_at(reader.now_ms, words)
    reader.stale_at(begins_ms(month_after(now), words))
    founded = StoredEvent.objects.order_by("logical_time").values_list("server_time_ms", flat=True).first()
    listed = [state.closed[0] if state.closed else min(month_at(founded or reader.now_ms, words), now)]
    while listed[-1] < now:
        listed.append(month_after(listed[-1]))
    next_to_close = [month_after(state.closed[-1])] if state.closed else listed
    return MonthList(
        [
            MonthRow(month, month in state.closed, month in next_to_close and month < now)
            for month in listed[::-1][:MOST_MONTHS_SHOWN]
        ],
        [
            AccountRow(account, kind, words.say(message(f"account.{account}")), state.codes.get(account, ""))
            for account, kind in KINDS.items()
        ],
        [
            PaidOnRow(paid.number, paid.at_ms, paid.held_for, paid.amount_cents, paid.method, paid.note)
            for paid in reversed(state.payments)
        ],
    )
