"""What the dealer may tap now."""

from contextlib import suppress

from msgspec.structs import replace

from hands.rules.hand import engine
from hands.rules.hand.actions import HandAction, actions_in
from hands.rules.hand.lineup import Stakes
from hands.rules.hand.offers import HandOptions
from hands.rules.hand.posting import dealt
from hands.rules.hand.sentences import in_brief
from hands.rules.hand.state import Hand
from hands.rules.table.dealing import Terms, agreed, blinds, lineup_for, why_not_deal
from hands.rules.table.likely_bets import likely_bets
from hands.rules.table.mending import actions_of, why_not_mend
from hands.rules.table.notes import last_note, what_was_noted
from hands.rules.table.redo import next_redo, what_it_did
from hands.rules.table.results import HandResult
from hands.rules.table.sentences import told
from hands.rules.table.state import Deal, Table
from hands.rules.table.undo import last_tap
from room.kernel.rules.messages import Frozen, Moment, Refusal, Text, in_a_row, message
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
    # What the first player may do. That tap can start the hand as well.
    options: HandOptions | None = None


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
    # What a redo would do again.
    redo: str | None = None
    # For the player to act, or who will be first to: totals for the street, smallest first.
    likely_bets: tuple[int, ...] = ()
    # Those of the latest hand, while the dealer may mend them.
    actions: tuple[HandAction, ...] | None = None
    street_names: tuple[str, ...] = ()


def pad_of(table: Table, terms: Terms, words: Words, now_ms: int = 0) -> DealerPad:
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
    note, options, undone = last_note(table), _options(table), next_redo(table)
    next_hand, hand = (None, running.hand) if running else _coming(table, terms, now_ms)
    turns = (next_hand.options if next_hand else options) or HandOptions()
    return DealerPad(
        options=options,
        next_hand=next_hand,
        undo=words.say(_briefly(deal, tap) or in_a_row(sentences[version] for version in tap[:2]))
        if deal and tap
        else None,
        redo=words.say(what_it_did(table, undone, words)) if undone else None,
        likely_bets=likely_bets(table.bets, hand, turns.turns[0]) if hand and hand.to_act and turns.turns else (),
        actions=actions_of(deal) if deal and not deal.corrected and not why_not_mend(deal) else None,
        street_names=tuple(street.name for street in deal.hand.game.streets) if deal else (),
        note=UndoableNote(note.version, note.seat, words.say(what_was_noted(note))) if note else None,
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


def _options(table: Table) -> HandOptions | None:
    deal = table.deal
    if deal is None or not deal.takes_taps:
        return None
    options = engine.options(deal.hand)
    if table.hands_must_be_tabled:
        return replace(options, may_muck=())
    # Once the floor has ruled on who won, the cards have nothing more to warn of.
    return replace(options, misread=False) if deal.corrected else options


def _briefly(deal: Deal, tap: list[int]) -> Text:
    """A shortcut's every action, where whole sentences would not fit."""
    actions = list(actions_in((step.event for step in deal.played if step.version in tap), 0))
    return in_brief(actions, deal.hand.stakes.unit) if len(actions) > 1 and tap[0] != deal.played[0].version else ""


def _coming(table: Table, terms: Terms, now_ms: int) -> tuple[ComingHand, Hand | None]:
    """With the hand as it would be dealt, where someone would then be to act."""
    refusal, found = why_not_deal(table, terms), agreed(table, terms)
    hold, stakes, number = refusal.message if refusal else None, terms.stakes, table.hands_begun + 1
    if found is None:
        return ComingHand(number, stakes, stakes.game_name, table.button.placed, None, None, (), hold), None
    positions, seats = found
    coming = ComingHand(
        number, stakes, stakes.game_name, positions.button, *blinds(terms, positions, seats), tuple(seats), hold
    )
    if refusal:
        return coming, None
    with suppress(Refusal):
        hand = dealt(lineup_for(table, terms, positions, seats, now_ms), table.rules.hand, Moment(0))[1].hand
        if hand.to_act:
            return replace(coming, options=engine.options(hand)), hand
    return coming, None


def _as_ruled(result: HandResult, words: Words) -> str:
    """In place of the hand's own last words, which name the winner that it had before."""
    up = [
        message("ruled.up", name=each.name, amount=result.stakes.amount(each.net))
        for each in result.seats
        if each.net > 0
    ]
    return words.say(message("ruled.result", up=up or message("ruled.nobody")))
