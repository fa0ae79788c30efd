"""A sentence for each of a cash table's events."""

from typing import assert_never

from hands.cash.rules import table_events as e
from hands.cash.rules.sitters import CashTable, ComingIn, Dues, HowJoined, KillButton
from room.kernel.rules.messages import in_a_row, message
from room.kernel.rules.words import Words, counted, listed
from room.money.rules.counting import variance

_JOINS: dict[HowJoined, str] = {
    "new": "takes",
    "table_change": "changes tables to",
    "must_move": "comes from the must-move table to",
    "table_break": "comes from a broken table to",
    "floor": "is moved by the floor to",
    "restored": "is back in",
}
_COMES_IN: dict[ComingIn, str] = {
    "waits": "will post nothing extra",
    "posts": "will post to come in",
    "buys_button": "will buy the button",
    "posts_next_hand": "is dealt in without posting, and must post the hand after",
    "behind_button": "will come in behind the button",
}


def owes(dues: Dues, kill: KillButton) -> str:
    blinds = "both blinds" if dues.big and dues.small else "the big blind" if dues.big else "the small blind"
    owed = listed([blinds] * (dues.big or dues.small) + ["a kill"] * kill.held) or "nothing"
    return f"owing {owed}" + " with a leg up" * kill.leg_up


def describe(table: CashTable, event: e.CashTableEvent, words: Words) -> str:
    if isinstance(event, e.PlayEvent):
        return _play(table, event, words)
    if isinstance(event, e.SeatEvent):
        return _seats(event, words)
    if isinstance(event, e.MoneyEvent):
        return _money(event, words)
    if isinstance(event, e.SpendingEvent):
        return _spending(event, words)
    if isinstance(event, e.BankEvent):
        return _bank(event, words)
    match event:
        case e.CashTableOpened():
            return f"{event.name} opens for {words.name('cash_game', event.game)}."
        case e.CashTableAdjusted():
            kind, tapped = "must-move" if event.must_move else "main", "tapped" if event.tapped else "not tapped"
            return f"{table.name} is a {kind} table of {event.seats} seats, and its hands are {tapped}."
        case e.CashTableGameChanged():
            return f"With every player's agreement, {table.name} changes to {words.name('cash_game', event.game)}."
        case e.CashTableClosed():
            return f"{table.name} closes."
        case e.CashRuleSetAside():
            rules = words.say(in_a_row(event.rules))
            return f"For {words.name('player', event.player)} the floor sets this aside: {rules} “{event.reason}”"
    assert_never(event)


def _play(table: CashTable, event: e.PlayEvent, words: Words) -> str:
    match event:
        case e.CashHandDealt():
            missed = [words.name("player", p) for p, dues in event.effect.dues.items() if dues.big or dues.small]
            return f"Hand {event.hand} is dealt" + f", with blinds owed by {listed(missed)}" * bool(missed) + "."
        case e.CashHandTakenBack():
            return f"Hand {event.hand} is taken back, and the blinds are owed as before it."
        case e.CashHandCounted():
            buttons = [
                f" {words.name('player', player)} {'has the kill' if kill.due else 'has a leg up'}."
                for player, kill in event.kills.items()
                if kill.due or kill.leg_up
            ]
            raked = f"is raked {words.money(event.rake_cents)}" if event.rake_cents else "is not raked"
            return f"Hand {event.hand} {raked}.{''.join(buttons)}"
        case e.CashHandUncounted():
            return f"Hand {event.hand} is reopened, and its rake of {words.money(event.rake_cents)} goes back."
        case e.ComingInChosen():
            choice = "will straddle" if event.straddles else _COMES_IN[event.coming_in]
            return f"{words.name('player', event.player)} {choice}."
        case e.DuesCorrected():
            before, after = owes(event.dues_before, event.kill_before), owes(event.dues_after, event.kill_after)
            return f"{words.name('player', event.player)} goes from {before} to {after}: “{event.reason}”"
        case e.MixGameChosen():
            game = table.spread.games[event.game].name
            return f"Seat {event.chooser} chooses {game} for {counted(event.hands, 'hand')}."
        case e.BombPotCalled():
            if not event.ante_cents:
                return "The bomb pot is called off."
            return f"The next hand is a bomb pot, for {words.money(event.ante_cents)} each."
    assert_never(event)


def _seats(event: e.SeatEvent, words: Words) -> str:
    match event:
        case e.SitterJoined():
            brought = f" with {words.money(event.brought_cents)}" * bool(event.brought_cents)
            return f"{event.sitter.name} {_JOINS[event.how]} seat {event.sitter.seat}{brought}."
        case e.SeatReserved():
            until_ms = event.reservation.until_ms
            until = "they give up the kill" if until_ms is None else words.time(until_ms)
            return f"Seat {event.seat} is reserved for {event.reservation.name} until {until}."
        case e.SitterRenamed():
            return f"The table now shows the name {event.name}."
        case e.SeatReleased():
            return f"Seat {event.seat} is no longer reserved."
    name = words.name("player", event.player)
    match event:
        case e.SitterLeft() if event.picked_up_for is not None:
            return f"{name} is picked up: “{event.picked_up_for}”"
        case e.SitterLeft():
            return f"{name} leaves the table."
        case e.SitterMovedOut():
            return f"{name} takes {words.money(event.taken_cents)} to {words.name('table', event.to_table)}."
        case e.SitterChangedSeat():
            return f"{name} moves to seat {event.seat}, {owes(event.dues, KillButton())}."
        case e.ChipsBoxed():
            return f"{name}'s {words.money(event.amount_cents)} goes under a box, to be played over."
        case e.ChipsUnboxed():
            return f"{name}'s {words.money(event.amount_cents)} is back in play."
    assert_never(event)


def _money(event: e.MoneyEvent, words: Words) -> str:
    match event:
        case e.TimeCollected():
            total, players = sum(event.paid_cents.values()), counted(len(event.paid_cents), "player")
            return f"Time is collected: {words.money(total)} from {players}."
        case e.TimeGivenBack():
            return f"Time of {words.money(sum(event.paid_cents.values()))} is given back: “{event.reason}”"
        case e.RakeBoxCounted():
            return f"The rake for this shift is counted at {words.money(event.rake_cents_after)}."
        case e.CashOpeningCorrected():
            source = words.name("table", event.other_table) if event.other_table else f"shift {event.shift}"
            return f"The table's balance from {source} is {_more_or_less(event.amount_cents, words)}."
        case e.EarlierLeviesReturned():
            cents = words.money(event.rake_cents + event.drops_cents)
            return f"The {cents} that goes back for hand {event.hand} comes out of shift {event.shift}."
        case e.DropBoxCounted():
            return f"By the drop box, the table's jackpot drops are {_more_or_less(event.amount_cents, words)}."
        case e.CashShiftTurned():
            return f"Shift {event.shift} ends with {words.money(event.books.on_tables_cents)} on the table."
    name = words.name("player", event.player)
    match event:
        case e.CashChipsCrossed():
            way, other = "from" if event.amount_cents > 0 else "to", words.name("table", event.other_table)
            return (
                f"By a ruling on a hand that {name} played, {words.money(abs(event.amount_cents))} goes {way} {other}."
            )
        case e.CashChipsCorrected() if event.leaves:
            return f"{name} is no longer at the table."
        case e.CashChipsCorrected():
            return f"{name}'s chips on the books are {_more_or_less(event.amount_cents, words)}."
        case e.CashHandOwed():
            return (
                f"{name} has left, so their {words.money(abs(event.amount_cents))} from the hand is settled in money."
            )
        case e.CashBoughtIn():
            return f"{name} buys in for {words.money(event.amount_cents)}."
        case e.CashedOut() if event.picked_up_for is not None:
            return f"{name}'s {words.money(event.amount_cents)} is picked up: “{event.picked_up_for}”"
        case e.CashedOut():
            return f"{name} cashes out {words.money(event.amount_cents)}."
        case e.CashBuyInVoided():
            return f"{name}'s buy-in of {words.money(event.amount_cents)} is voided: “{event.reason}”"
        case e.CashOutVoided():
            return f"{name}'s cash-out of {words.money(event.amount_cents)} is voided: “{event.reason}”"
        case e.CashReceiptCorrected():
            before, after = words.money(event.amount_cents_before), words.money(event.amount_cents_after)
            what = "buy-in" if event.is_buy_in else "cash-out"
            if event.voided:
                return f"{name}'s {what} of {before} is voided: “{event.reason}”"
            if event.moved_to:
                return f"{name}'s {what} of {before} becomes {event.moved_to_name}'s, of {after}: “{event.reason}”"
            return f"{name}'s {what} is corrected from {before} to {after}: “{event.reason}”"
    assert_never(event)


def _spending(event: e.SpendingEvent, words: Words) -> str:
    match event:
        case e.TipBoxCounted():
            return f"The tip box for this shift is counted at {words.money(event.counted_cents)}."
        case e.ChipsOffTable():
            cents, names = sum(event.cents.values()), listed([words.name("player", who) for who in event.cents])
            if cents < 0:
                return f"{words.money(-cents)} is no longer booked as chips off the table for {names}."
            return f"{words.money(cents)} is booked as chips off the table, within the allowance of {names}."
    name, amount = words.name("player", event.spending.player), words.money(event.spending.amount_cents)
    is_tip = event.spending.on == "tip"
    if isinstance(event, e.ChipsSpent):
        return f"{name} tips {amount}." if is_tip else f"{name} spends {amount} on food or drink."
    what = f"tip of {amount}" if is_tip else f"{amount} for food or drink"
    return f"{name}'s {what} is taken back: “{words.say(event.reason)}”"


def _bank(event: e.BankEvent, words: Words) -> str:
    if isinstance(event, e.BankCounted):
        found = words.say(variance(event.variance_cents, message("variance.in_balance")))
        return f"The bank is counted at {words.money(event.counted_cents)}, {found}."
    what = f"{'fill' if event.slip.amount_cents > 0 else 'credit'} of {words.money(abs(event.slip.amount_cents))}"
    if isinstance(event, e.BankMoved):
        return f"The bank has a {what}, on slip {event.slip.number}."
    return f"The bank's {what}, on slip {event.slip.number}, is voided: “{event.reason}”"


def _more_or_less(cents: int, words: Words) -> str:
    return f"{words.money(abs(cents))} {'more' if cents >= 0 else 'less'}"
