from room.models import PlayerListing
from room.players.names import search_key
from room.registry import projects
from room.rules.player import Player, PlayerAdded, PlayerChanged
from room.rules.record import Record


@projects(PlayerAdded, PlayerChanged)
def list_player(record: Record, player: Player) -> None:
    league_id = player.league_id or ""
    PlayerListing(
        stream=record.body.stream,
        player=record.id,
        name=player.name,
        league_id=league_id,
        name_key=search_key(player.name),
        league_key=search_key(league_id),
    ).save(force_insert=isinstance(record.event, PlayerAdded))
