"""Waiting lists, and requests for a table change."""

from hands.cash import chairs
from hands.cash.rules import seating, waiting
from hands.cash.rules.commands import RequestTableChange, WithdrawTableChange
from hands.cash.rules.game import ChangeRequested
from hands.cash.streams import CASH_GAME
from room.kernel.rules.messages import Refusal
from room.kernel.work import Work
from room.players.admission import admit_player


def join_list(work: Work, command: waiting.JoinList) -> None:
    game = chairs.open_game(work, command.game)
    # A caller shows their ID when they take a seat.
    name = admit_player(work, command.player, 0 if command.phoned else game.rules.minimum_age).name
    tables = chairs.tables_of(work, game)
    for table in tables:
        sitter = table.sitters.get(command.player)
        if sitter and table.in_seat(sitter.seat, boxed=True) in (None, command.player):
            raise Refusal("already_seated.this_game", name=name, table=table.name)
    usable = [
        table for table in tables if not table.sitters.keys() & set(chairs.patron_of(work, command.player).kept_from)
    ]
    work.append(CASH_GAME, game.id, waiting.join(game, command, name, seating.open_seats(usable), work.now_ms))


def work_the_list(work: Work, command: waiting.ListCommand) -> None:
    game = chairs.open_game(work, command.game)
    open_seats = seating.open_seats(chairs.tables_of(work, game))
    work.append(CASH_GAME, game.id, *waiting.decide(game, command, open_seats, work.now_ms))


def put_name_back(work: Work, command: waiting.PutNameBack) -> None:
    game = chairs.open_game(work, command.game)
    seated = chairs.patron_of(work, command.player).table in game.tables
    work.append(CASH_GAME, game.id, *waiting.put_back(game, command, seated, work.now_ms))


def request_change(work: Work, command: RequestTableChange) -> None:
    cash = chairs.open_cash_table(work, command.table)
    name, game = cash.sitter(command.player).name, work.state(CASH_GAME, cash.game)
    if any(wanted.player == command.player for wanted in game.changes):
        raise Refusal("already_listed.change", name=name)
    if len(game.tables) < 2 or command.to_table == cash.id or command.to_table not in (None, *game.tables):
        raise Refusal("wrong_game.change", game=game.name)
    if len(game.changes) >= waiting.MAX_WAITING:
        raise Refusal("list_full.changes", most=waiting.MAX_WAITING)
    work.append(CASH_GAME, game.id, ChangeRequested(command.player, name, work.now_ms, command.to_table))


def withdraw_change(work: Work, command: WithdrawTableChange) -> None:
    cash = chairs.open_cash_table(work, command.table)
    if command.player not in cash.sitters or not chairs.end_change_request(work, cash.game, command.player):
        raise Refusal("not_listed.change")
