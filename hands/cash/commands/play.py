"""Choices between hands, and the time clock."""

from hands import hosting
from hands.cash import chairs
from hands.cash.rules import choices, time_played
from hands.cash.rules import commands as c
from hands.cash.streams import CASH_PLAYER, CASH_TABLE
from hands.rules.table.events import PlayerCameBack
from hands.streams import TABLE
from room.kernel.work import Work


def _draw_for_the_button(work: Work, id: str) -> None:
    """A straddle on a table's first hand needs to know where the button is."""
    table = work.state(TABLE, id)
    if table.tapped and table.button.last is None and table.button.placed is None:
        hosting.place_button(work, id)


def come_in(work: Work, command: c.ChooseComingIn) -> None:
    cash = chairs.open_cash_table(work, command.table)
    seat = cash.sitter(command.player).seat
    if command.how == "straddles":
        _draw_for_the_button(work, cash.id)
    table = work.state(TABLE, cash.id)
    work.append(CASH_TABLE, cash.id, choices.come_in(cash, table, command))
    if table.seats[seat].standing.away_since_ms is not None:
        work.append(TABLE, cash.id, PlayerCameBack(seat, command.player))


def correct_dues(work: Work, command: c.CorrectDues) -> None:
    work.append(CASH_TABLE, command.table, choices.correct_dues(chairs.open_cash_table(work, command.table), command))


def choose_game(work: Work, command: c.ChooseMixGame) -> None:
    cash = chairs.open_cash_table(work, command.table)
    work.append(CASH_TABLE, cash.id, choices.choose_game(cash, work.state(TABLE, cash.id), command))


def call_bomb_pot(work: Work, command: c.CallBombPot) -> None:
    cash = chairs.open_cash_table(work, command.table)
    work.append(CASH_TABLE, cash.id, choices.call_bomb_pot(cash, command, work.words()))


def set_clock(work: Work, command: time_played.SetTimeClock) -> None:
    chairs.open_cash_table(work, command.table).sitter(command.player)
    patron = chairs.patron_of(work, command.player)
    work.append(CASH_PLAYER, command.player, time_played.set_clock(patron, command.running, work.now_ms))


def correct_time(work: Work, command: time_played.CorrectTimePlayed) -> None:
    patron = chairs.patron_of(work, command.player)
    work.append(CASH_PLAYER, command.player, time_played.correct(patron, command, work.now_ms))
