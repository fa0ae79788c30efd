"""The check that every game makes before it takes a player."""

from room.kernel.work import Reader
from room.players.models import PlayerDetails
from room.players.rules.admission import check_may_play
from room.players.rules.player import Player
from room.players.streams import PLAYER


def admit_player(reader: Reader, id: str, minimum_age: int) -> Player:
    """Refuses with `not_found`, `banned`, `under_age` or `age_unchecked`. A minimum of 0 asks for no age."""
    player = reader.state(PLAYER, id)
    details = PlayerDetails.objects.filter(player=id).first() if minimum_age else None
    check_may_play(player, details.birth_date if details else None, minimum_age, reader.now_ms, reader.words())
    return player
