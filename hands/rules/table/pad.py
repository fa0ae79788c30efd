"""What the dealer may tap now."""

from msgspec.structs import replace

from hands.rules.hand import engine
from hands.rules.hand.lineup import Stakes
from hands.rules.hand.offers import HandOptions
from hands.rules.table.dealing import Terms, agreed, blinds, why_not_deal
from hands.rules.table.notes import last_note, what_was_noted
from hands.rules.table.results import HandResult
from hands.rules.table.sentences import told
from hands.rules.table.state import Table
from hands.rules.table.undo import last_tap
from room.kernel.rules.messages import Frozen, Refusal, message
from room.kernel.rules.words import Words

RECENT_SENTENCES = 6


class ComingHand(Frozen):
    number: int
    stakes: Stakes
    game_name: str
    # Unknown until the first button is placed. A small blind that nobody posts is None.
    button: int | None
    small_blind: int | None
    big_blind: int | None
    seats: tuple[int, ...]
    # Why it may not be dealt now; None if it may.
    hold: str | None


class UndoableNote(Frozen):
    version: int
    seat: int
    words: str


class DealerPad(Frozen):
    # Once a hand is settled, only cards are on offer.
    options: HandOptions | None
    # None while a hand is under way.
    next_hand: ComingHand | None
    # The start of what an undo would take back; None if there is nothing.
    undo: str | None
    # A recount or the like, with no tap since: `table.undo_note` takes it back.
    note: UndoableNote | None
    # The hand's latest events, oldest first.
    recent: tuple[str, ...]
    # Who the hand just over left without chips.
    busted: tuple[str, ...]
    denominations: tuple[int, ...]
    may_place_button: bool


def pad_of(table: Table, terms: Terms, words: Words) -> DealerPad:
    deal, running = table.deal, table.running
    try:
        tap = last_tap(table)
    except Refusal:
        tap = []
    sentences: dict[int, str] = {}
    if deal:
        recent = deal.played[-RECENT_SENTENCES:][0].version
        sentences = dict(told(deal, words, min([recent, *tap])))
        if deal.corrected and deal.result:
            since = {version: sentence for version, sentence in sentences.items() if version >= deal.ruled_at}
            sentences = {0: _as_ruled(deal.result, words), **since}
    note, options = last_note(table), engine.options(deal.hand) if deal and deal.takes_taps else None
    return DealerPad(
        options=replace(options, may_muck=()) if options and table.hands_must_be_tabled else options,
        next_hand=None if running else _coming(table, terms),
        undo=" ".join(sentences[version] for version in tap[:2]) or None,
        note=UndoableNote(note.version, note.event.seat, words.say(what_was_noted(note))) if note else None,
        recent=tuple(sentences.values())[-RECENT_SENTENCES:],
        busted=_busted(table),
        denominations=terms.denominations,
        may_place_button=not running and not table.hands_played,
    )


def _busted(table: Table) -> tuple[str, ...]:
    """A player who has since bought more chips, or been given some back, is not named."""
    result = table.deal.result if table.deal else None
    with_chips = {who.entry for who in table.seats.values() if who.stack}
    losers = result.seats if result and not result.held else ()
    return tuple(each.name for each in losers if not each.stack and each.entry not in with_chips)


def _coming(table: Table, terms: Terms) -> ComingHand:
    refusal, found = why_not_deal(table, terms), agreed(table, terms)
    hold, stakes = refusal.message if refusal else None, terms.stakes
    if found is None:
        return ComingHand(table.hands_begun + 1, stakes, stakes.game_name, table.button.placed, None, None, (), hold)
    positions, seats = found
    small, big = blinds(terms, positions, seats)
    return ComingHand(table.hands_begun + 1, stakes, stakes.game_name, positions.button, small, big, tuple(seats), hold)


def _as_ruled(result: HandResult, words: Words) -> str:
    """In place of the hand's own last words, which name the winner that it had before."""
    up = [
        message("ruled.up", name=each.name, amount=result.stakes.amount(each.net))
        for each in result.seats
        if each.net > 0
    ]
    return words.say(message("ruled.result", up=up or message("ruled.nobody")))
