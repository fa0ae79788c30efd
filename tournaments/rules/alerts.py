"""What needs the director now, each with the commands that would settle it."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Any, Literal

from room.kernel.rules.messages import Frozen, message, say
from tournaments.rules import (
    balance,
    clock,
    colour_up,
    entries,
    hand_for_hand,
    knockouts,
    night,
    sales,
    satellites,
    shootout,
    standings,
)
from tournaments.rules import commands as c
from tournaments.rules.absences import Absence, absence_of
from tournaments.rules.deciding import LiveTournament, TournamentWithAbsences, stack_of
from tournaments.rules.flight_play import bags_due, why_it_stops
from tournaments.rules.sentences import order_waiting, which_seat

MAX_OF_A_KIND = 20
SHORT_FIELD_WARNING_MS = 5 * clock.MINUTE_MS
PENALTY_SERVED_SHOWN_MS = 3 * clock.MINUTE_MS

# Programs rely on these being all. For any other step, an alert has only its kind and its entry.
AlertCommand = (
    c.MoveEntry
    | c.BreakTournamentTable
    | c.RedrawSeats
    | c.SeatAlternate
    | c.AddTournamentTable
    | c.BuyTournamentChips
    | c.DeclineRebuy
    | c.RemoveEntry
    | c.MarkEntry
    | c.SetHandForHand
    | c.FinishRound
    | c.ColourUp
    | c.BreakTie
    | c.EndByChips
    | c.GiveWildCard
    | c.StartChampionship
    | c.CloseTournamentTables
)
AlertKind = Literal[
    "hard_stop",
    "bag",
    "final_table",
    "break_table",
    "balance",
    "waiting_on_a_hand",
    "rebuy",
    "alternate",
    "absence",
    "penalty",
    "hand_for_hand",
    "colour_up",
    "tie",
    "championship",
    "short_field",
    "inventory",
    "close_tables",
    "envelope",
    "milestone",
]


class AlertAction(Frozen):
    label: str
    command: AlertCommand


class TournamentAlert(Frozen):
    kind: AlertKind
    text: str
    # Play is waiting on it.
    urgent: bool = False
    actions: tuple[AlertAction, ...] = ()
    table: str | None = None
    entry: int | None = None
    # What the alert counts down to.
    ends_at_ms: int | None = None


Alerts = Iterator[TournamentAlert]


def _text(code: str, **values: Any) -> str:
    return say(message(f"alert.{code}", **values))


def _action(code: str, command: AlertCommand, **values: Any) -> AlertAction:
    return AlertAction(say(message(f"remedy.{code}", **values)), command)


def alerts(live: TournamentWithAbsences) -> list[TournamentAlert]:
    """The urgent first."""
    sources: list[Callable[[TournamentWithAbsences], Alerts]] = []
    is_past_hard_stop = live.t.phase == "running" and clock.is_past_hard_stop(live.t, live.now_ms)
    if why_it_stops(live) or (live.t.flight and is_past_hard_stop):
        sources += (_bag, _rebuys)
    elif is_past_hard_stop:
        # No more hands are dealt, so seats, absences and chips no longer matter.
        sources += (_hard_stop, _rebuys)
    elif live.t.phase == "running":
        sources.append(_milestones)
        sources += (_seating, _rebuys, _alternates, _absences, _hand_for_hand, _colour_up, _championship, _penalties)
    sources += (_envelopes, _ties, _housekeeping)
    found = [alert for source in sources for alert in islice(source(live), MAX_OF_A_KIND)]
    return sorted(found, key=lambda alert: not alert.urgent)


def next_alert_ms(live: TournamentWithAbsences) -> int | None:
    """The soonest that time alone can raise one, other than by the level clock."""
    if live.t.phase == "registering":
        warning_ms = live.t.starts_at_ms - SHORT_FIELD_WARNING_MS
        return warning_ms if warning_ms > live.now_ms else None
    waits = [absence.left_ms for _, absence in _absent(live) if absence.left_ms and not absence.overdue]
    times_ms = [live.now_ms + wait for wait in waits if len(live.t.play_times_ms) % 2]
    for _, ends_at_ms in _sent_off(live):
        times_ms.append(ends_at_ms if live.now_ms < ends_at_ms else ends_at_ms + PENALTY_SERVED_SHOWN_MS)
    return min(times_ms, default=None)


def _hard_stop(live: LiveTournament) -> Alerts:
    text = _text("hard_stop")
    yield TournamentAlert("hard_stop", text, True, (_action("rank", c.EndByChips(live.t.id)),))


def _bag(live: LiveTournament) -> Alerts:
    text = say(message("flights.alert", why=why_it_stops(live) or message("flight_stop.time")))
    yield TournamentAlert("bag", text, True)


def _seating(live: LiveTournament) -> Alerts:
    t = live.t
    for order in t.orders:
        text = say(order_waiting(t, order))
        yield TournamentAlert("waiting_on_a_hand", text, table=order.table, entry=order.entry)
    table, is_final = balance.table_to_break(t), balance.final_table_is_due(live)
    if is_final and t.rules.final_table_redraw:
        if not any(order.kind == "redraw" for order in t.orders):
            action = _action("final_table", c.RedrawSeats(t.id))
            yield TournamentAlert("final_table", _text("final_table", left=t.remaining), True, (action,))
        return
    # The bubble's last round is played out before the tables are combined.
    if table and not (t.hand_for_hand and t.remaining <= t.hand_for_hand.until_players):
        name = t.tables[table].name
        action = _action("break_table", c.BreakTournamentTable(t.id, table), table=name)
        urgent = is_final or any(balance.is_halted(t, each) for each in t.tables)
        yield TournamentAlert("break_table", _text("break_table", table=name), urgent, (action,), table)
        if not entries.entry_is_open(live):
            return
    yield from (_move(live, advice) for advice in balance.advise(live, MAX_OF_A_KIND))


def _move(live: LiveTournament, advice: balance.Advice) -> TournamentAlert:
    t, to_table, first = live.t, advice.to_table, advice.entries[0]
    source, is_halted = t.tables[advice.from_table].name, balance.is_halted(t, advice.to_table)
    halted = _text("halted", table=t.tables[to_table].name) if is_halted else ""
    if not advice.button_known:
        text = _text("move_big_blind", source=source, table=t.tables[to_table].name, halted=halted)
        actions = tuple(AlertAction(t.entries[n].name, c.MoveEntry(t.id, n, to_table)) for n in advice.entries)
        return TournamentAlert("balance", text, is_halted, actions, advice.from_table)
    entry, seat = t.entries[first], balance.worst_seat(live, first, to_table)
    assert seat is not None
    text = _text(
        "move", name=entry.name, source=source, seat=entry.seat, to=which_seat(t, to_table, seat), halted=halted
    )
    action = _action("move", c.MoveEntry(t.id, first, to_table, seat))
    return TournamentAlert("balance", text, is_halted, (action,), advice.from_table, first)


def _rebuys(live: LiveTournament) -> Alerts:
    t = live.t
    for number in t.felted:
        entry = t.entries[number]
        nth = entry.bought("rebuy") + 1
        actions = (
            _action("rebuy", c.BuyTournamentChips(t.id, number, "rebuy", nth)),
            _action("out", c.DeclineRebuy(t.id, number)),
        )
        if sales.may_buy(live, entry, "rebuy"):
            text = _text("rebuy", name=entry.name, nth=nth)
            yield TournamentAlert("rebuy", text, True, actions, entry.table, number)


def _alternates(live: LiveTournament) -> Alerts:
    t = live.t
    if number := entries.next_alternate(t):
        name = t.entries[number].name
        action = _action("seat", c.SeatAlternate(t.id, number), name=name)
        yield TournamentAlert("alternate", _text("alternate", name=name), True, (action,), entry=number)
    elif t.waiting and not t.is_qualifying and t.max_tables != len(t.tables):
        action = _action("open_table", c.AddTournamentTable(t.id))
        yield TournamentAlert("alternate", _text("waiting", count=len(t.waiting)), False, (action,))


def _absent(live: TournamentWithAbsences) -> Iterator[tuple[int, Absence]]:
    rules = live.t.rules
    has_limits = rules.absence_minutes or rules.leave_minutes or rules.no_show != "blinded_off"
    for table in live.tables_with_absences() if has_limits else ():
        for occupant in live.felt(table).seats.values():
            if occupant.standing.away_since_ms is not None:
                number = int(occupant.entry)
                if absence := absence_of(live, live.t.entries[number]):
                    yield number, absence


def _absences(live: TournamentWithAbsences) -> Alerts:
    t = live.t
    for number, absence in _absent(live):
        if absence.overdue:
            entry, is_no_show = t.entries[number], absence.cause == "no_show"
            actions = [_action("pull_chips", c.RemoveEntry(t.id, number, absence.cause))]
            actions += [_action("arrived", c.MarkEntry(t.id, number, arrived=True))] * is_no_show
            text = _text(absence.cause, name=entry.name, limit=absence.limit)
            yield TournamentAlert("absence", text, False, tuple(actions), entry.table, number)


def _sent_off(live: TournamentWithAbsences) -> Iterator[tuple[int, int]]:
    """Each entry whose timed penalty is running or has just run out, and when it ends."""
    for table in live.tables_with_absences():
        for occupant in live.felt(table).seats.values():
            if (ends_at_ms := occupant.standing.out_until_ms) and live.now_ms < ends_at_ms + PENALTY_SERVED_SHOWN_MS:
                yield int(occupant.entry), ends_at_ms


def _penalties(live: TournamentWithAbsences) -> Alerts:
    for number, ends_at_ms in _sent_off(live):
        name = live.t.entries[number].name
        if live.now_ms < ends_at_ms:
            yield TournamentAlert("penalty", _text("penalty", name=name), entry=number, ends_at_ms=ends_at_ms)
        else:
            yield TournamentAlert("penalty", _text("penalty_over", name=name), entry=number)


def _hand_for_hand(live: LiveTournament) -> Alerts:
    t, play = live.t, live.t.hand_for_hand
    if play:
        playing = hand_for_hand.still_playing(live)
        names = [t.tables[table].name for table in playing]
        text = _text("round_of" if 0 < len(names) <= 5 else "round", tables=names, count=len(names))
        untapped = any(not live.felt(table).tapped for table in playing)
        actions = [_action("next_hand", c.FinishRound(t.id, play.round))] * untapped
        actions.append(_action("end_hand_for_hand", c.SetHandForHand(t.id, False)))
        yield TournamentAlert("hand_for_hand", text, untapped, tuple(actions))
    elif hand_for_hand.is_due(live):
        action = _action("hand_for_hand", c.SetHandForHand(t.id, True))
        yield TournamentAlert("hand_for_hand", _text("hand_for_hand", left=t.remaining), False, (action,))
    elif hand_for_hand.is_possible(t) and not entries.entry_is_open(live) and not balance.final_table_is_due(live):
        paid = standings.places_played_for(t)
        if t.remaining == bags_due(t) + 1 > 1:
            action = _action("hand_for_hand", c.SetHandForHand(t.id, True))
            yield TournamentAlert("hand_for_hand", say(message("flights.last_bust")), False, (action,))
        if paid and t.remaining == paid + 1:
            action = _action("hand_for_hand", c.SetHandForHand(t.id, True))
            yield TournamentAlert("hand_for_hand", _text("bubble", left=paid + 1, paid=paid), False, (action,))


def _colour_up(live: LiveTournament) -> Alerts:
    t, unit = live.t, colour_up.unit_due(live)
    due = [id for id, table in t.tables.items() if table.chip_unit < unit]
    if due and t.remaining > 1:
        text = _text("colour_up" if len(due) == len(t.tables) else "colour_up_rest", unit=unit, count=len(due))
        action = _action("colour_up", c.ColourUp(t.id, unit))
        yield TournamentAlert("colour_up", text, False, (action,))


def _championship(live: LiveTournament) -> Alerts:
    t = live.t
    if not t.is_qualifying or shootout.tables_playing(t):
        return
    if due := shootout.wild_cards_due(t):
        action = _action("wild_card", c.GiveWildCard(t.id, shootout.wild_cards_given(t) + 1))
        text = _text("wild_cards", count=due)
    else:
        action, text = _action("championship", c.StartChampionship(t.id)), _text("championship")
    yield TournamentAlert("championship", text, True, (action,))


def _milestones(live: LiveTournament) -> Alerts:
    t = live.t
    for table in t.tables if satellites.milestone_of(t) else ():
        for number in satellites.reaching_milestone(live, table):
            text = _text("milestone", name=t.entries[number].name, chips=stack_of(live, t.entries[number]))
            yield TournamentAlert("milestone", text, True, table=table, entry=number)


def _envelopes(live: LiveTournament) -> Alerts:
    t = live.t
    for number in knockouts.draws_due(t) if t.mystery else ():
        takers = [t.entries[taker].name for taker in knockouts.takers_of(t, number)]
        yield TournamentAlert("envelope", _text("envelope", name=t.entries[number].name, takers=takers), entry=number)


def _ties(live: LiveTournament) -> Alerts:
    t = live.t
    for tie in standings.ties_to_break(t):
        actions = [_action("draw", c.BreakTie(t.id, tuple(tie), "draw"))]
        if len(tie) == 2:
            for order in (tie, tie[::-1]):
                ranking = c.BreakTie(t.id, tuple(order), "best_hand")
                actions.append(_action("better_hand", ranking, name=t.entries[order[0]].name))
        text = _text("tie", names=[t.entries[n].name for n in tie[:10]])
        yield TournamentAlert("tie", text, False, tuple(actions))


def _housekeeping(live: LiveTournament) -> Alerts:
    t = live.t
    if t.phase == "registering" and t.is_scheduled and live.now_ms >= t.starts_at_ms - SHORT_FIELD_WARNING_MS:
        yield from (TournamentAlert("short_field", breach.message) for breach in night.start_breaches(t))
    when: Literal["opening", "closing"] = "closing" if t.phase == "finished" else "opening"
    if t.rules.inventory and t.phase != "cancelled" and not t.inventory.get(when):
        yield TournamentAlert("inventory", _text(f"{when}_inventory"))
    if (t.phase in ("finished", "cancelled") or (t.flight and t.phase == "bagged")) and not t.tables_closed:
        text = say(message("flights.free_tables")) if t.phase == "bagged" else _text("close_tables")
        action = _action("close_tables", c.CloseTournamentTables(t.id))
        yield TournamentAlert("close_tables", text, False, (action,))
