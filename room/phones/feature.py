"""A player's own phone: their lists, seats, results and hands."""

from pathlib import Path

from hands.cash.streams import CASH_GAME
from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import A_PLAYER, DESK, OWNER, SYSTEM_ONLY
from room.phones import following, projections
from room.phones.commands import asking, claims
from room.phones.streams import PHONE_POLICY, PHONES, RESERVATIONS
from room.phones.views import desk, games, mine
from room.players.streams import PLAYER

feature = Feature(
    streams=[PHONE_POLICY, PHONES, RESERVATIONS],
    commands=[
        command(claims.set_policy, roles=OWNER, about=PHONE_POLICY),
        command(claims.issue_code, roles=DESK, about=PHONES, on_the_wire=False),
        command(claims.claim, roles=SYSTEM_ONLY, about=PHONES),
        command(claims.sign_up, roles=SYSTEM_ONLY, about=PHONES),
        command(claims.sign_out, roles=SYSTEM_ONLY, about=PHONES),
        command(claims.revoke_phones, roles=DESK, about=PHONES),
        command(asking.join_list, roles=A_PLAYER, about=CASH_GAME),
        command(asking.leave_list, roles=A_PLAYER, about=CASH_GAME),
        command(asking.answer_call, roles=A_PLAYER, about=CASH_GAME),
        command(asking.reserve_place, roles=A_PLAYER, about=RESERVATIONS),
        command(asking.give_up_place, roles=A_PLAYER | DESK, about=RESERVATIONS),
        command(asking.exclude_myself, roles=A_PLAYER, about=PLAYER),
    ],
    reactions=[
        asking.honour_reservations,
        asking.give_up_places,
        claims.revoke_with_the_record,
        following.follow_list,
        following.follow_tournament,
        following.follow_day_two,
        following.tell_of_call,
        following.tell_of_cash_move,
        following.tell_of_seats,
    ],
    projectors=[projections.note_sitting],
    views=[
        view("my-phone", mine.my_phone, roles=A_PLAYER),
        view("phone-games", games.phone_games, roles=A_PLAYER, every_ms=3000),
        view("phone-tournaments", games.phone_tournaments, roles=A_PLAYER, every_ms=3000),
        view("phone-policy", desk.phone_policy, roles=DESK),
        view("player-phones", desk.player_phones, roles=DESK),
        view("reservations", desk.reservations, roles=DESK, every_ms=500),
    ],
    routes="room.phones.urls",
    messages=[Path(__file__).with_name("messages.toml")],
)
