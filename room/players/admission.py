"""The check that every game makes before it takes a player."""

from room.kernel.rules.messages import Refusal
from room.kernel.work import Reader
from room.players.doubles import Banned
from room.players.people import details_of, name_of, person, records_of
from room.players.rules.admission import check_may_play
from room.players.rules.merging import require_current
from room.players.rules.player import Player


def admit_player(reader: Reader, id: str, minimum_age: int) -> Player:
    """Gives the person across all their records. A minimum of 0 asks for no age.

    Refuses with `not_found`, `player_withdrawn`, `banned`, `under_age`, `age_unchecked` or `banned_double`.
    """
    player = person(reader, id)
    require_current(player)
    details = details_of(records_of(reader, id)) if minimum_age else None
    check_may_play(player, details.birth_date if details else None, minimum_age, reader.now_ms, reader.words())
    if doubles := Banned(reader).like(id):
        raise Refusal("banned_double", name=player.name, other_name=name_of(reader, doubles[0]), other=doubles[0])
    return player
