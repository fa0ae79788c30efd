"""A person's comps and hours across all their records, and the whole room's. Other features ask here."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta

from hands.cash.models import CashSession
from hands.cash.rules.patron import PlaySession
from hands.cash.rules.settings import HOUR_MS
from hands.cash.streams import CASH_PLAYER
from room.comps.models import CompSlipRow
from room.comps.rules.account import CompSlip
from room.comps.rules.balance import CompBalance, Earning, Spending, balance_at
from room.comps.rules.scheme import CompScheme, Freeroll
from room.comps.streams import COMP_ACCOUNT, COMPS
from room.kernel.rules.words import Words
from room.kernel.work import Reader
from room.players.people import merges, records_of
from room.players.streams import PLAYER


def sessions_of(reader: Reader, player: str) -> list[PlaySession]:
    patrons = (reader.find(CASH_PLAYER, record) for record in records_of(reader, player))
    return [session for patron in patrons if patron for session in patron.sessions]


def slips_of(reader: Reader, player: str) -> dict[CompSlip, str]:
    """Each with the record that holds it."""
    accounts = {record: reader.find(COMP_ACCOUNT, record) for record in records_of(reader, player)}
    return {slip: record for record, account in accounts.items() if account for slip in account.slips}


def balance_of(reader: Reader, player: str) -> CompBalance:
    """Now, with the full hours of a clock that is running. A view that asks is pushed again when time changes it."""
    now_ms, earned = reader.now_ms, []
    for session in sessions_of(reader, player):
        cents = session.comps_cents
        if session.clock_ms is not None:
            cents = session.comps_for(session.played_by(now_ms))
            reader.stale_at(now_ms + HOUR_MS - session.played_by(now_ms) % HOUR_MS)
        earned.append((session.started_ms, cents))
    balance = _balance(reader.peek(COMPS), reader.words(), earned, slips_of(reader, player), now_ms)
    if balance.expires_ms:
        reader.stale_at(balance.expires_ms)
    return balance


def balances_at(reader: Reader, at_ms: int) -> dict[str, CompBalance]:
    """Everyone's, by kept record, from projections. A session counts from its start, up to its last stop."""
    for kind in (PLAYER, CASH_PLAYER, COMP_ACCOUNT):
        reader.watch_all(kind)
    kept, scheme, words = merges(), reader.peek(COMPS), reader.words()
    earned: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    slips: defaultdict[str, list[CompSlipRow]] = defaultdict(list)
    sessions = CashSession.objects.filter(comps_cents__gt=0, started_ms__lte=at_ms)
    for player, started_ms, cents in sessions.values_list("player", "started_ms", "comps_cents"):
        earned[kept.get(player, player)].append((started_ms, cents))
    for slip in CompSlipRow.objects.filter(at_ms__lte=at_ms):
        slips[kept.get(slip.player, slip.player)].append(slip)
    return {one: _balance(scheme, words, earned[one], slips[one], at_ms) for one in sorted({*earned, *slips})}


def _balance(
    scheme: CompScheme,
    words: Words,
    earned: list[tuple[int, int]],
    slips: Iterable[CompSlip | CompSlipRow],
    at_ms: int,
) -> CompBalance:
    standing = [slip for slip in slips if slip.voided_ms is None or slip.voided_ms > at_ms]
    earned = earned + [(slip.at_ms, slip.cents) for slip in standing if slip.cents > 0]
    return balance_at(
        (Earning(earned_ms, cents, scheme.expires_ms(earned_ms, words)) for earned_ms, cents in earned),
        (Spending(slip.at_ms, -slip.cents) for slip in standing if slip.cents < 0),
        at_ms,
    )


def period_of(freeroll: Freeroll, words: Words) -> tuple[int, int]:
    return words.day_begins_ms(freeroll.first_day), words.day_begins_ms(freeroll.last_day + timedelta(1))


def qualifying_ms(reader: Reader, player: str, freeroll: Freeroll) -> int:
    """The time of the sessions that began on its days."""
    from_ms, until_ms = period_of(freeroll, reader.words())
    sessions = sessions_of(reader, player)
    return sum(one.played_by(reader.now_ms) for one in sessions if from_ms <= one.started_ms < until_ms)


def is_waived(reader: Reader, player: str, freeroll: Freeroll) -> bool:
    return any(record in freeroll.waived for record in records_of(reader, player))
