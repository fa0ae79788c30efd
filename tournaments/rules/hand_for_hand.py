"""Hand-for-hand: each table deals one hand, then waits for the others. Busts in one round count as one hand."""

from collections.abc import Collection

from msgspec.structs import replace

from hands.rules.table.dealing import with_chips
from room.kernel.rules.messages import Refusal
from tournaments.rules.commands import FinishRound, SetHandForHand
from tournaments.rules.deciding import Decision, LiveTournament, require, table_in
from tournaments.rules.entries import entry_is_open
from tournaments.rules.events.play import HandForHandSet
from tournaments.rules.standings import places_played_for
from tournaments.rules.state import HandForHand, Tournament


def is_possible(t: Tournament) -> bool:
    return t.phase == "running" and len(t.tables) > 1 and not t.is_qualifying


def has_finished_round(live: LiveTournament, table: str) -> bool:
    play, felt = live.t.hand_for_hand, live.felt(table)
    assert play is not None
    return table in play.done or (not felt.running and felt.hands_played >= play.hands.get(table, 0))


def still_playing(live: LiveTournament) -> list[str]:
    """A table that cannot deal holds nobody up."""
    return [
        table
        for table in live.t.tables
        if not has_finished_round(live, table) and len(with_chips(live.felt(table))) > 1
    ]


def round_at(live: LiveTournament, table: str) -> int | None:
    """The round of the hand that has just ended there. One that was undone and ended again is of the round before."""
    play = live.t.hand_for_hand
    if play is None or table not in play.hands:
        return None
    round = play.round - (live.felt(table).hands_played < play.hands[table])
    return round if round >= play.first_round else None


def _new_round(live: LiveTournament, until_players: int, *, under_way_only: bool = False) -> HandForHandSet:
    felts = {table: live.felt(table) for table in live.t.tables}
    finishing = under_way_only and any(felt.running for felt in felts.values())
    hands = {
        id: felt.hands_played + bool(not finishing or felt.running or not felt.tapped) for id, felt in felts.items()
    }
    round, play = live.t.rounds + 1, live.t.hand_for_hand
    return HandForHandSet(HandForHand(round, hands, until_players, play.first_round if play else round))


def switch(live: LiveTournament, command: SetHandForHand) -> Decision:
    t = live.t
    require(t, "running")
    if command.on == (t.hand_for_hand is not None):
        raise Refusal("no_change.hand_for_hand" if command.on else "no_change.not_hand_for_hand")
    if not command.on:
        yield HandForHandSet(None, waived=True)
    elif not is_possible(t):
        raise Refusal("one_table")
    else:
        paid = 0 if is_due(live) else places_played_for(t)
        yield _new_round(live, paid if 0 < paid < t.remaining else t.remaining - 1, under_way_only=True)


def finish_round(live: LiveTournament, command: FinishRound) -> Decision:
    play = live.t.hand_for_hand
    if play is None or play.round != command.round:
        raise Refusal("round_over")
    if command.table:
        table_in(live.t, command.table)
    tables = [table for table in still_playing(live) if command.table in (None, table) and not live.felt(table).tapped]
    if not tables:
        raise Refusal("no_change.round")
    yield HandForHandSet(replace(play, done=(*play.done, *tables)))


def round_for_bust(t: Tournament, tables: Collection[str | None]) -> int | None:
    """A table deals one hand a round, so a bust reported there after another is not of the same round."""
    play, busts = t.hand_for_hand, (entry.bust for entry in t.entries.values() if entry.bust)
    if play is None or any(bust.round == play.round and bust.table in tables for bust in busts):
        return None
    return play.round


def move_on_for_bust(live: LiveTournament, tables: Collection[str | None]) -> Decision:
    """With no tablets, such a bust shows that the next hand was dealt and that nobody said so."""
    t, play = live.t, live.t.hand_for_hand
    if play and round_for_bust(t, tables) is None and not any(live.felt(table).tapped for table in t.tables):
        yield HandForHandSet(None) if t.remaining <= play.until_players else _new_round(live, play.until_players)


def is_due(live: LiveTournament) -> bool:
    """A field that merely starts at the house's number, and may yet grow, has not been reduced to it."""
    t = live.t
    reduced = t.remaining == t.rules.hand_for_hand_players and (t.field > t.remaining or not entry_is_open(live))
    return reduced and is_possible(t) and not t.waiting and not t.hand_for_hand_waived


def _has_refilled(t: Tournament, play: HandForHand) -> bool:
    return play.until_players + 1 == t.rules.hand_for_hand_players < t.remaining


def carry_on(live: LiveTournament) -> Decision:
    t, play = live.t, live.t.hand_for_hand
    if play is None:
        # A table with no tablet cannot be held to it, so there the floor is asked to call it.
        if is_due(live) and all(live.felt(table).tapped for table in t.tables):
            yield _new_round(live, t.remaining - 1, under_way_only=True)
    elif not is_possible(t):
        yield HandForHandSet(None)
    elif not still_playing(live):
        if t.remaining <= play.until_players or _has_refilled(t, play):
            yield HandForHandSet(None)
        elif any(len(with_chips(live.felt(table))) > 1 for table in t.tables):
            yield _new_round(live, play.until_players)


def go_back_to(live: LiveTournament, round: int | None) -> Decision:
    """A bust is being undone. If it began hand-for-hand play, that ends; if it ended it, its round is open again."""
    play = live.t.hand_for_hand
    if play and round is None and _has_refilled(live.t, play):
        yield HandForHandSet(None)
    elif play is None and round is not None and is_possible(live.t):
        hands = {id: live.felt(id).hands_played for id in live.t.tables}
        yield HandForHandSet(HandForHand(round, hands, live.t.remaining - 1, round))
