"""What needs the director now, each with the commands that would settle it."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import Literal

from room.kernel.rules.messages import Frozen
from room.kernel.rules.words import chips, counted, listed, ordinal
from tournaments.rules import balance, clock, colour_up, entries, hand_for_hand, night, sales, shootout, standings
from tournaments.rules import commands as c
from tournaments.rules.absences import Absence, absence_of
from tournaments.rules.scene import Lookout, Scene
from tournaments.rules.sentences import order_words, seat_name

MAX_OF_A_KIND = 20
SHORT_FIELD_WARNING_MS = 5 * clock.MINUTE_MS
PENALTY_SERVED_SHOWN_MS = 3 * clock.MINUTE_MS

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


def alerts(scene: Lookout) -> list[TournamentAlert]:
    """The urgent first."""
    sources: list[Callable[[Lookout], Alerts]] = []
    if scene.t.phase == "running" and clock.is_past_hard_stop(scene.t, scene.now_ms):
        # No more hands are dealt, so seats, absences and chips no longer matter.
        sources += (_hard_stop, _rebuys)
    elif scene.t.phase == "running":
        sources += (_seating, _rebuys, _alternates, _absences, _hand_for_hand, _colour_up, _championship, _penalties)
    sources += (_ties, _housekeeping)
    found = [alert for source in sources for alert in islice(source(scene), MAX_OF_A_KIND)]
    return sorted(found, key=lambda alert: not alert.urgent)


def next_alert_ms(scene: Lookout) -> int | None:
    """The soonest that time alone can raise one, other than by the level clock."""
    if scene.t.phase == "registering":
        warning_ms = scene.t.starts_at_ms - SHORT_FIELD_WARNING_MS
        return warning_ms if warning_ms > scene.now_ms else None
    waits = [absence.left_ms for _, absence in _absent(scene) if absence.left_ms and not absence.overdue]
    times_ms = [scene.now_ms + wait for wait in waits if len(scene.t.play_times_ms) % 2]
    for _, ends_at_ms in _sent_off(scene):
        times_ms.append(ends_at_ms if scene.now_ms < ends_at_ms else ends_at_ms + PENALTY_SERVED_SHOWN_MS)
    return min(times_ms, default=None)


def _hard_stop(scene: Scene) -> Alerts:
    text = "The hard stop has come. When the last hands end, count the stacks and rank the players."
    yield TournamentAlert("hard_stop", text, True, (AlertAction("Rank by chips", c.EndByChips(scene.t.id)),))


def _seating(scene: Scene) -> Alerts:
    t = scene.t
    for order in t.orders:
        text = f"{order_words(t, order)} when the hand ends."
        yield TournamentAlert("waiting_on_a_hand", text, table=order.table, entry=order.entry)
    table, is_final = balance.table_to_break(t), balance.final_table_is_due(scene)
    if is_final and t.rules.final_table_redraw:
        if not any(order.kind == "redraw" for order in t.orders):
            action = AlertAction("Draw the final table", c.RedrawSeats(t.id))
            yield TournamentAlert("final_table", f"{t.remaining} players are left: the final table.", True, (action,))
        return
    # The bubble's last round is played out before the tables are combined.
    if table and not (t.hand_for_hand and t.remaining <= t.hand_for_hand.until_players):
        name = t.tables[table].name
        action = AlertAction(f"Break {name}", c.BreakTournamentTable(t.id, table))
        urgent = is_final or any(balance.is_halted(t, each) for each in t.tables)
        yield TournamentAlert("break_table", f"The other tables have room for {name}.", urgent, (action,), table)
        if not entries.entry_is_open(scene):
            return
    yield from (_move(scene, advice) for advice in balance.advise(scene, MAX_OF_A_KIND))


def _move(scene: Scene, advice: balance.Advice) -> TournamentAlert:
    t, to_table, first = scene.t, advice.to_table, advice.entries[0]
    source, is_halted = t.tables[advice.from_table].name, balance.is_halted(t, advice.to_table)
    halted = f" {t.tables[to_table].name} is halted until then." * is_halted
    if not advice.button_known:
        text = f"Move the next big blind from {source} to {t.tables[to_table].name}.{halted}"
        actions = tuple(AlertAction(t.entries[n].name, c.MoveEntry(t.id, n, to_table)) for n in advice.entries)
        return TournamentAlert("balance", text, is_halted, actions, advice.from_table)
    entry, seat = t.entries[first], balance.worst_seat(scene, first, to_table)
    assert seat is not None
    text = f"Move {entry.name} from {source}, seat {entry.seat}, to {seat_name(t, to_table, seat)}.{halted}"
    action = AlertAction("Move", c.MoveEntry(t.id, first, to_table, seat))
    return TournamentAlert("balance", text, is_halted, (action,), advice.from_table, first)


def _rebuys(scene: Scene) -> Alerts:
    t = scene.t
    for number in t.felted:
        entry = t.entries[number]
        nth = entry.bought("rebuy") + 1
        actions = (
            AlertAction("Rebuy", c.BuyTournamentChips(t.id, number, "rebuy", nth)),
            AlertAction("Out", c.DeclineRebuy(t.id, number)),
        )
        if sales.may_buy(scene, entry, "rebuy"):
            text = f"{entry.name} has no chips, and may take a {ordinal(nth)} rebuy."
            yield TournamentAlert("rebuy", text, True, actions, entry.table, number)


def _alternates(scene: Scene) -> Alerts:
    t = scene.t
    if number := entries.next_alternate(t):
        name = t.entries[number].name
        action = AlertAction(f"Seat {name}", c.SeatAlternate(t.id, number))
        yield TournamentAlert(
            "alternate", f"A seat is free, and {name} is next in line.", True, (action,), entry=number
        )
    elif t.waiting and not t.is_qualifying and t.max_tables != len(t.tables):
        action = AlertAction("Open a table", c.AddTournamentTable(t.id))
        yield TournamentAlert(
            "alternate", f"Waiting for a seat: {counted(len(t.waiting), 'player')}.", False, (action,)
        )


def _absent(scene: Lookout) -> Iterator[tuple[int, Absence]]:
    rules = scene.t.rules
    has_limits = rules.absence_minutes or rules.leave_minutes or rules.no_show != "blinded_off"
    for table in scene.tables_with_absences() if has_limits else ():
        for occupant in scene.felt(table).seats.values():
            if occupant.standing.away_since_ms is not None:
                number = int(occupant.entry)
                if absence := absence_of(scene, scene.t.entries[number]):
                    yield number, absence


def _absences(scene: Lookout) -> Alerts:
    t = scene.t
    for number, absence in _absent(scene):
        if absence.overdue:
            entry, is_no_show = t.entries[number], absence.cause == "no_show"
            actions = [AlertAction("Pull the chips", c.RemoveEntry(t.id, number, absence.cause))]
            actions += [AlertAction("Has arrived", c.MarkEntry(t.id, number, arrived=True))] * is_no_show
            missing = "has not arrived" if is_no_show else "is still away"
            text = f"{entry.name} {missing}. Chips are pulled {absence.limit}."
            yield TournamentAlert("absence", text, False, tuple(actions), entry.table, number)


def _sent_off(scene: Lookout) -> Iterator[tuple[int, int]]:
    """Each entry whose timed penalty is running or has just run out, and when it ends."""
    for table in scene.tables_with_absences():
        for occupant in scene.felt(table).seats.values():
            if (ends_at_ms := occupant.standing.out_until_ms) and scene.now_ms < ends_at_ms + PENALTY_SERVED_SHOWN_MS:
                yield int(occupant.entry), ends_at_ms


def _penalties(scene: Lookout) -> Alerts:
    for number, ends_at_ms in _sent_off(scene):
        name = scene.t.entries[number].name
        if scene.now_ms < ends_at_ms:
            yield TournamentAlert("penalty", f"{name} is on a penalty.", entry=number, ends_at_ms=ends_at_ms)
        else:
            yield TournamentAlert("penalty", f"The penalty is over: {name} may play again.", entry=number)


def _hand_for_hand(scene: Scene) -> Alerts:
    t, play = scene.t, scene.t.hand_for_hand
    if play:
        playing = hand_for_hand.still_playing(scene)
        names = [t.tables[table].name for table in playing]
        text = f"Hand-for-hand: waiting for {listed(names) if 0 < len(names) <= 5 else counted(len(names), 'table')}."
        untapped = any(not scene.felt(table).tapped for table in playing)
        actions = [AlertAction("Next hand", c.FinishRound(t.id, play.round))] * untapped
        actions.append(AlertAction("End hand-for-hand", c.SetHandForHand(t.id, False)))
        yield TournamentAlert("hand_for_hand", text, untapped, tuple(actions))
    elif hand_for_hand.is_possible(t) and not entries.entry_is_open(scene) and not balance.final_table_is_due(scene):
        paid = len(standings.prizes_cents(t))
        if paid and t.remaining == paid + 1:
            action = AlertAction("Go hand-for-hand", c.SetHandForHand(t.id, True))
            yield TournamentAlert(
                "hand_for_hand", f"The bubble: {paid + 1:,} left, and {paid:,} paid.", False, (action,)
            )


def _colour_up(scene: Scene) -> Alerts:
    t, unit = scene.t, colour_up.unit_due(scene)
    due = [id for id, table in t.tables.items() if table.chip_unit < unit]
    if due and t.remaining > 1:
        where = "every table" if len(due) == len(t.tables) else counted(len(due), "more table")
        action = AlertAction("Colour up", c.ColourUp(t.id, unit))
        yield TournamentAlert("colour_up", f"Colour up to {chips(unit)}s at {where}.", False, (action,))


def _championship(scene: Scene) -> Alerts:
    t = scene.t
    if not t.is_qualifying or shootout.tables_playing(t):
        return
    if due := shootout.wild_cards_due(t):
        action = AlertAction("Draw a wild card", c.GiveWildCard(t.id, shootout.wild_cards_given(t) + 1))
        text = f"Every table has its winner. Draw or auction {counted(due, 'more championship seat')}."
    else:
        action, text = AlertAction("Start the championship", c.StartChampionship(t.id)), "The championship is ready."
    yield TournamentAlert("championship", text, True, (action,))


def _ties(scene: Scene) -> Alerts:
    t = scene.t
    for tie in standings.ties_to_break(t):
        actions = [AlertAction("Draw for it", c.BreakTie(t.id, tuple(tie), "draw"))]
        if len(tie) == 2:
            for order in (tie, tie[::-1]):
                label = f"{t.entries[order[0]].name} had the better hand"
                actions.append(AlertAction(label, c.BreakTie(t.id, tuple(order), "best_hand")))
        text = f"{listed([t.entries[n].name for n in tie[:10]])} tie. The best hand ranks higher, then a high card."
        yield TournamentAlert("tie", text, False, tuple(actions))


def _housekeeping(scene: Scene) -> Alerts:
    t = scene.t
    if t.phase == "registering" and t.is_scheduled and scene.now_ms >= t.starts_at_ms - SHORT_FIELD_WARNING_MS:
        yield from (TournamentAlert("short_field", breach.message) for breach in night.start_breaches(t))
    when: Literal["opening", "closing"] = "closing" if t.phase == "finished" else "opening"
    if t.rules.inventory and t.phase != "cancelled" and not t.inventory.get(when):
        yield TournamentAlert("inventory", f"Count the chips for the {when} inventory.")
    if t.phase in ("finished", "cancelled") and not t.tables_closed:
        text = "Close the tables once the result is beyond dispute. Play cannot be reopened after that."
        action = AlertAction("Close the tables", c.CloseTournamentTables(t.id))
        yield TournamentAlert("close_tables", text, False, (action,))
