"""Each event in one plain sentence."""

from collections.abc import Sequence
from typing import assert_never

from room.kernel.rules.words import Words, chips, counted, listed, ordinal
from tournaments.rules import clock
from tournaments.rules.events import TournamentEvent, desk, night, play, seats
from tournaments.rules.sales import ITEM_NAMES
from tournaments.rules.state import ChipCause, DealMethod, Ending, PrizePayout, Seating, SeatingOrder, Tournament

CAUSE_NAMES: dict[ChipCause, str] = {
    "issued": "issued",
    "colour_up": "colour-up",
    "small_chips": "small chips forfeited",
    "out_of_view": "chips out of view forfeited",
    "refund": "evened up for a refund",
    "ruling": "a ruling",
    "championship": "championship stacks",
    "collected": "chips collected",
    "no_show": "no-show",
    "absent": "away too long",
    "disqualified": "disqualified",
    "forfeit": "stack forfeited",
}
DEAL_NAMES: dict[DealMethod, str] = {
    "icm": "a chop by ICM",
    "chips": "a chop by chips",
    "even": "an even chop",
    "agreed": "a chop at agreed figures",
    "bubble": "to pay the bubble",
}
ENDING_NAMES: dict[Ending, str] = {
    "last_standing": "with one player left",
    "chop": "in a chop",
    "hard_stop": "at the hard stop, ranked by chips",
    "floor": "by the floor's decision, ranked by chips",
}
_NAMED = 10


def describe(t: Tournament, event: TournamentEvent, words: Words) -> str:
    if isinstance(event, desk.DeskEvent):
        return _at_the_desk(t, event, words)
    if isinstance(event, seats.SeatEvent):
        return _in_the_seats(t, event, words)
    if isinstance(event, play.PlayEvent):
        return _in_play(t, event)
    return _through_the_night(t, event, words)


def row_name(t: Tournament, row: int) -> str:
    level, number = clock.level_in_row(t, row), clock.number_of_row(t, row)
    if level.is_break:
        return f"Break after level {number}"
    ante = f", ante {chips(level.ante)}" if level.ante else ""
    return f"Level {number}: {chips(level.small_blind)}/{chips(level.big_blind)}{ante}"


def table_name(t: Tournament, table: str) -> str:
    return (t.tables.get(table) or t.broken[table]).name


def seat_name(t: Tournament, table: str, seat: int) -> str:
    return f"{table_name(t, table)}, seat {seat}"


def order_words(t: Tournament, order: SeatingOrder) -> str:
    if order.entry and order.table and order.seat:
        return f"{t.entries[order.entry].name} moves to {seat_name(t, order.table, order.seat)}"
    return f"{table_name(t, order.table)} breaks" if order.table else "Seats are drawn again"


def seating_words(t: Tournament, seating: Seating) -> str:
    verb = "moves to" if seating.from_table else "sits at"
    if seating.from_table and seating.from_table != seating.table:
        verb = f"moves from {table_name(t, seating.from_table)} to"
    return f"{t.entries[seating.entry].name} {verb} {seat_name(t, seating.table, seating.seat)}"


def _some(parts: Sequence[str]) -> str:
    return "; ".join([*parts[:_NAMED], *[f"and {len(parts) - _NAMED:,} more"] * (len(parts) > _NAMED)])


def _stacks(t: Tournament, stacks: Sequence[play.EntryStack]) -> str:
    changes = [f"{t.entries[each.entry].name} {chips(each.before)} to {chips(each.after)}" for each in stacks]
    return _some(changes) or "no stack changes"


def _through_the_night(t: Tournament, event: night.NightEvent, words: Words) -> str:
    match event:
        case night.TournamentCreated():
            return f"{t.name} is created under the rules of {t.table_rules.name}."
        case night.TournamentEdited():
            fields = [
                name for name in t.setup.__struct_fields__ if getattr(t.setup, name) != getattr(event.setup, name)
            ]
            fields += ["start time"] * ((event.starts_at_ms, event.is_scheduled) != (t.starts_at_ms, t.is_scheduled))
            fields += ["league"] * (event.league != t.league)
            fields += ["most tables"] * (event.max_tables != t.max_tables)
            return (
                f"The set-up is edited: {listed([name.removesuffix('_cents').replace('_', ' ') for name in fields])}."
            )
        case night.TournamentStarted():
            return f"{t.name} starts with {counted(t.field, 'entry', 'entries')} at {counted(len(t.tables), 'table')}."
        case night.TournamentStartRetracted():
            return "The start is taken back, and entry is open again."
        case night.LevelClockSet():
            return _clock_words(t, event)
        case night.HardStopSet():
            at_ms = event.hard_stop_ms
            return "There is no hard stop." if at_ms is None else f"The hard stop is at {words.time(at_ms)}."
        case night.AnnouncementMade():
            return f"The displays announce: “{event.text}”" if event.text else "The announcement is taken down."
        case night.TournamentBagged():
            return f"Play ends for the day, and {counted(t.remaining, 'stack')} go into bags."
        case night.TournamentResumed():
            return "The bags are opened."
        case night.ChampionshipSet():
            return f"The championship round {'begins' if event.under_way else 'is taken back'}."
        case night.PrizeDealAgreed():
            deal = event.deal
            shares = [f"{t.entries[number].name} {words.money(cents)}" for number, cents in deal.shares_cents.items()]
            places = [f"{ordinal(n)} {words.money(cents)}" for n, cents in enumerate(deal.prizes_cents, 1) if cents]
            return f"All {len(deal.consents)} players agree {DEAL_NAMES[deal.method]}: {_some(shares + places)}."
        case night.PrizeDealVoided():
            return f"The deal is void: “{event.reason}”"
        case night.TournamentFinished():
            first = listed([placing.name for placing in event.result.placings if placing.place == 1][:_NAMED])
            return f"{t.name} ends {ENDING_NAMES[event.result.ending]}. First place: {first}."
        case night.TournamentReopened():
            return f"{t.name} is open again: “{event.reason}”"
        case night.TournamentCancelled():
            return f"{t.name} is cancelled: “{event.reason}”"
        case night.RuleSetAside():
            return f"The floor sets a rule aside. {event.rule} The reason: “{event.reason}”"
        case night.TournamentStepUndone():
            return f"Undone{' by a ruling' * event.by_ruling}: {event.before} The reason: “{event.reason}”"
    assert_never(event)


def _clock_words(t: Tournament, event: night.LevelClockSet) -> str:
    row = row_name(t, event.clock.row)
    minutes, seconds = divmod(max(clock.left_ms(event.clock, event.at_ms), 0) // 1000, 60)
    if event.cause in ("started", "level"):
        return f"{row}."
    happened = {
        "paused": "is paused",
        "resumed": "runs again",
        "adjusted": "is set",
        "final_table": "is shortened for the final table",
        "hard_stop": "stops at the hard stop",
        "ended": "stops",
        "undone": "is put back",
    }[event.cause]
    return f"The clock {happened}. {row}, with {minutes}:{seconds:02} left."


def _payout_words(payout: PrizePayout, words: Words) -> str:
    prize = [f"{words.money(payout.prize_cents)} for {ordinal(payout.place or 0)}"] * bool(payout.prize_cents)
    bounties = [f"{words.money(payout.bounty_cents)} in bounties"] * bool(payout.bounty_cents)
    return listed(prize + bounties + [each.name for each in payout.non_cash])


def _at_the_desk(t: Tournament, event: desk.DeskEvent, words: Words) -> str:
    if isinstance(event, desk.EntryMade):
        again = " again" * (event.player in t.entry_of)
        return f"{event.name} enters{again}, as entry {event.entry:,}{', and is not here yet' * event.prepaid}."
    entry = t.entries[event.entry]
    match event:
        case desk.EntryWithdrawn():
            why = {"refund": "is refunded", "void": "is void", "lapsed": "lapses, with no seat", "cancelled": "ends"}
            return f"{entry.name}'s entry {why[event.cause]}."
        case desk.EntryRestored():
            return f"{entry.name}'s entry stands again."
        case desk.EntryTransferred():
            return f"{entry.name} signs entry {event.entry:,} over to {event.name}."
        case desk.EntryMarked():
            marks = {
                "expected": ("has arrived", "is not here yet"),
                "locked": ("may be moved", "is locked in their seat"),
                "needs_access": ("can take any seat", "needs an accessible seat"),
                "has_league_id": ("showed no league ID", "showed a league ID"),
            }
            changes = [said[getattr(event, m)] for m, said in marks.items() if getattr(event, m) != getattr(entry, m)]
            return f"{entry.name} {listed(changes) or 'is marked as before'}."
        case desk.SaleMade():
            sale = event.sale
            paid = f"{words.money(sale.amount_cents)} by {sale.method}" if sale.amount_cents else "free"
            payer = f", paid by {words.name('player', sale.paid_by)}" if sale.paid_by else ""
            stack = f", {chips(sale.chips)} chips" * bool(sale.chips)
            return f"{entry.name}'s {ITEM_NAMES[sale.item]}: {paid}{payer}{stack}."
        case desk.SaleRefunded():
            return (
                f"{entry.name} gets back {words.money(event.sale.amount_cents)} for the {ITEM_NAMES[event.sale.item]}."
            )
        case desk.SaleVoided():
            item, cents = ITEM_NAMES[event.sale.item], event.sale.amount_cents
            return f"{entry.name}'s {item} of {words.money(cents)} is void: “{event.reason}”"
        case desk.PrizePaid():
            signed = listed(list(event.payout.signed_by))
            return f"{entry.name} is paid {_payout_words(event.payout, words)}, signed for by {signed}."
        case desk.PrizeTakenBack():
            return f"{entry.name} gives back {_payout_words(event.payout, words)}: “{event.reason}”"
    assert_never(event)


def _in_the_seats(t: Tournament, event: seats.SeatEvent, words: Words) -> str:
    match event:
        case seats.TournamentTableAdded():
            return f"{event.name} opens{'' if event.tapped else ', with no tablet'}."
        case seats.TournamentTableBroken():
            return f"{table_name(t, event.table)} is broken."
        case seats.TournamentTablesClosed():
            return "The tables close."
        case seats.TournamentTableArranged():
            unusable, accessible = (listed([*map(str, each)]) or "none" for each in (event.unusable, event.accessible))
            short = "" if event.may_halt else " It plays on however short it is."
            return f"{table_name(t, event.table)}: unusable seats, {unusable}; accessible seats, {accessible}.{short}"
        case seats.TournamentGameChosen():
            return f"{table_name(t, event.table)} plays {t.setup.games[(event.game or 0) % len(t.setup.games)].name}."
        case seats.EntriesSeated():
            return f"{_some([seating_words(t, seating) for seating in event.seatings])}."
        case seats.EntriesUnseated():
            leaving = [f"{t.entries[s.entry].name} leaves {seat_name(t, s.table, s.seat)}" for s in event.seatings]
            return f"{_some(leaving)}."
        case seats.PlayersKeptApart():
            pair = listed([words.name("player", player) for player in event.players])
            return f"{pair} are {'' if event.apart else 'no longer '}kept apart."
        case seats.SeatingOrdered():
            return f"{order_words(t, event.order)} when the hand ends."
        case seats.SeatingOrderEnded():
            return f"{'The hand is over' if event.carried_out else 'Called off'}: {order_words(t, event.order)}."
        case seats.FinalTableSet():
            return "The final table is reached." if event.reached else "It is no longer the final table."
    assert_never(event)


def _in_play(t: Tournament, event: play.PlayEvent) -> str:
    match event:
        case play.EntryBusted():
            bust, name = event.bust, t.entries[event.entry].name
            if bust.removal:
                return f"{name} is removed: {CAUSE_NAMES[bust.removal]}."
            hand = f" in hand {bust.hand}" if bust.hand else ""
            by = f", to {listed([t.entries[number].name for number in bust.by[:_NAMED]])}" if bust.by else ""
            return f"{name} busts{hand} at {table_name(t, bust.table)}{by}."
        case play.BustRetracted():
            return f"{t.entries[event.entry].name}'s bust is taken back: “{event.reason}”"
        case play.EntryRebought():
            return f"{t.entries[event.entry].name} plays on."
        case play.EntryEliminated():
            return f"{t.entries[event.entry].name} is out, which leaves {counted(t.remaining - 1, 'player')}."
        case play.EntryReturned():
            how = f"has a wild card, by {event.wild_card}" if event.wild_card else "is back in"
            return f"{t.entries[event.entry].name} {how}."
        case play.TieBroken():
            names = [t.entries[number].name for number in event.entries[:_NAMED]]
            if event.by == "undone":
                return f"{listed(names)} tie again."
            return f"The tie is broken by {event.by.replace('_', ' ')}: {', then '.join(names)}."
        case play.TournamentChipsChanged():
            reason = f" “{event.reason}”" if event.reason else ""
            return f"Chips in play change, {CAUSE_NAMES[event.cause]}: {_stacks(t, event.stacks)}.{reason}"
        case play.TournamentStacksCounted():
            return f"Counted: {_stacks(t, event.stacks)}."
        case play.TableColouredUp():
            verbs = {"race": "races off", "round_up": "rounds up", "face_value": "changes up", "undone": "goes back"}
            name, unit = table_name(t, event.table), chips(event.chip_unit)
            return f"{name} {verbs[event.method]} to {unit}s: {_stacks(t, event.stacks)}."
        case play.ChipInventoryCounted():
            counts = listed([f"{count:,} × {chips(value)}" for value, count in event.counts.items()])
            return f"The {event.when} chip inventory is {counts or 'taken back'}."
        case play.HandForHandSet():
            now, was = event.hand_for_hand, t.hand_for_hand
            if now is None or was is None:
                return f"Hand-for-hand play {'begins' if now else 'ends'}."
            return "Hand-for-hand: " + ("a table has finished." if now.round == was.round else "the next hand.")
    assert_never(event)
