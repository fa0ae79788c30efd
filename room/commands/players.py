from room.registry import handles
from room.rules.messages import Frozen
from room.rules.player import AddPlayer, PlayerAdded
from room.rules.roles import DESK
from room.streams.player import PLAYER
from room.work import Work


class PlayerId(Frozen):
    player: str


@handles(AddPlayer, roles=DESK)
def add_player(work: Work, command: AddPlayer) -> PlayerId:
    id = work.new_id()
    work.append(PLAYER, id, PlayerAdded(command.name.strip()))
    return PlayerId(id)
