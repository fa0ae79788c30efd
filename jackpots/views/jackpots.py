"""For the office: each jackpot with its books, its ledger and its history, and a tournament's opt-ins."""

from django.db.models import F, Max

from jackpots import pools
from jackpots.models import JackpotLine
from jackpots.rules import funding
from jackpots.rules.books import JackpotBooks
from jackpots.rules.events import JackpotDropCollected, JackpotMoneyEvent
from jackpots.rules.state import Jackpot, JackpotCount, TermsEdition
from jackpots.streams import JACKPOT
from jackpots.views.claims import ClaimLine, line_of
from jackpots.views.meters import JackpotMeter, meter_of
from room.houses.in_force import house_in_force
from room.kernel.features import NoParams
from room.kernel.rules.messages import Count, Frozen, Id, Strict
from room.kernel.work import Reader
from tournaments.loading import TournamentReader
from tournaments.rules.entries import entry_is_open

LEDGER_PAGE = 50
CHART_POINTS = 200


class OneJackpot(Strict):
    jackpot: Id


class LedgerPage(Strict):
    jackpot: Id
    offset: Count = 0


class TournamentOfJackpots(Strict):
    tournament: Id


class JackpotSummary(Frozen):
    meter: JackpotMeter
    house: str
    house_name: str
    closed: bool
    pool_cents: int
    reserve_cents: int
    awarded_cents: int
    balance_cents: int
    seed_owed_cents: int
    last_count: JackpotCount | None


class JackpotFile(Frozen):
    summary: JackpotSummary
    # Every part of the books, those at nothing too.
    books: dict[str, int]
    in_cents: int
    repaid_since_count_cents: int
    # The latest first, in each.
    editions: list[TermsEdition]
    claims: list[ClaimLine]
    counts: list[JackpotCount]
    # The latest tournament, if it takes entries.
    tournament: str | None


class JackpotLedgerLine(Frozen):
    version: int
    at_ms: int
    by: str
    sentence: str
    is_correction: bool
    # The change to all that the jackpot holds, and the pool that it left.
    amount_cents: int
    pool_cents: int
    # A drop box that stands.
    may_void: bool


class JackpotLedger(Frozen):
    lines: list[JackpotLedgerLine]
    total: int
    page_size: int


class JackpotEntrant(Frozen):
    player: str
    name: str
    entered: bool


class JackpotOptIns(Frozen):
    jackpot: str
    name: str
    fee_cents: int
    # Why nobody more may enter.
    closed: str | None
    players: list[JackpotEntrant]


def _summary(reader: Reader, id: str, jackpot: Jackpot) -> JackpotSummary:
    books = jackpot.books
    return JackpotSummary(
        meter_of(reader, id, jackpot, jackpot.terms),
        jackpot.house,
        house_in_force(reader, jackpot.house, even_retired=True).name,
        jackpot.closed,
        books.pool_cents,
        books.reserve_cents,
        books.awarded_cents,
        books.balance_cents,
        books.seed_owed_cents,
        jackpot.counts[-1] if jackpot.counts else None,
    )


def jackpots(reader: Reader, params: NoParams) -> list[JackpotSummary]:
    return [_summary(reader, id, jackpot) for id, jackpot in pools.of_room(reader).items()]


def jackpot_file(reader: Reader, params: OneJackpot) -> JackpotFile:
    id, jackpot = params.jackpot, reader.state(JACKPOT, params.jackpot)
    books, game = jackpot.books, next(reversed(jackpot.games), "")
    terms = jackpot.terms_of(game)
    return JackpotFile(
        _summary(reader, id, jackpot),
        {part: getattr(books, part) for part in JackpotBooks.__struct_fields__},
        books.in_cents,
        books.repaid_cents - jackpot.books_at_last_count.repaid_cents,
        list(reversed(jackpot.editions)),
        [line_of(reader, id, jackpot, claim) for claim in reversed(jackpot.claims.values())],
        list(reversed(jackpot.counts)),
        game if game and terms.played_in == "tournaments" and terms.entry_fee_cents else None,
    )


def jackpot_ledger(reader: Reader, params: LedgerPage) -> JackpotLedger:
    """Every movement of money, the latest first."""
    id, words = params.jackpot, reader.words()
    voided = reader.state(JACKPOT, id).voided_boxes
    rows = JackpotLine.objects.filter(jackpot=id)
    page = list(
        rows.order_by("-version").values_list("version", flat=True)[params.offset : params.offset + LEDGER_PAGE]
    )
    lines = []
    if page:
        before = reader.state_at(JACKPOT, id, page[-1] - 1)
        for record in reader.records(JACKPOT, id, page[-1], page[0]):
            assert before is not None
            body, event = record.body, record.event
            after = JACKPOT.fold(before, event)
            if isinstance(event, JackpotMoneyEvent):
                sentence, cents = JACKPOT.describe(before, event, words), event.change.balance_cents
                lines.append(
                    JackpotLedgerLine(
                        body.version,
                        body.server_time_ms,
                        body.by.name,
                        sentence,
                        event.is_correction,
                        cents,
                        after.books.pool_cents,
                        isinstance(event, JackpotDropCollected) and body.version not in voided,
                    )
                )
            before = after
    return JackpotLedger(lines[::-1], rows.count(), LEDGER_PAGE)


def jackpot_history(reader: Reader, params: OneJackpot) -> list[tuple[int, int]]:
    """The pool over time, as (time, cents), thinned to a few hundred points that keep its peaks."""
    step = reader.version(JACKPOT, params.jackpot) // CHART_POINTS + 1
    rows = JackpotLine.objects.filter(jackpot=params.jackpot)
    spans = rows.values(span=F("version") / step).annotate(at=Max("at_ms"), peak=Max("pool_cents")).order_by("span")
    points = [(span["at"], span["peak"]) for span in spans]
    return [*points, (points[-1][0], reader.state(JACKPOT, params.jackpot).books.pool_cents)] if points else []


def jackpot_entries(reader: Reader, params: TournamentOfJackpots) -> list[JackpotOptIns]:
    """For each jackpot that this tournament's players pay to enter."""
    game, live = params.tournament, TournamentReader(reader, params.tournament)
    shown = []
    for id, jackpot in pools.of_house(reader, live.t.table_rules.house).items():
        if jackpot.plays(game) and (fee_cents := jackpot.terms_of(game).entry_fee_cents):
            entries = jackpot.games[game].entries
            names = {entry.player: entry.name for entry in live.t.entries.values() if entry.is_live}
            names |= {player: entry.name for player, entry in entries.items()}
            players = [JackpotEntrant(player, name, player in entries) for player, name in names.items()]
            refusal = funding.entry_refusal(jackpot, game, entry_is_open(live))
            closed = refusal.message if refusal else None
            shown.append(
                JackpotOptIns(id, jackpot.name, fee_cents, closed, sorted(players, key=lambda one: one.name.casefold()))
            )
    return shown
