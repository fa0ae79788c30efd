from room.kernel.features import on
from room.kernel.rules.record import Record
from room.players.models import PlayerListing
from room.players.names import search_key
from room.players.rules.player import (
    Player,
    PlayerAdded,
    PlayerBanned,
    PlayerChanged,
    PlayerMerged,
    PlayerUnmerged,
    PlayerWithdrawn,
)


@on(PlayerAdded, PlayerChanged, PlayerBanned, PlayerMerged, PlayerUnmerged)
def list_player(record: Record, player: Player) -> None:
    if player.unnamed and not player.bans:
        return
    league_id = player.league_id or ""
    PlayerListing(
        stream=record.body.stream,
        player=record.id,
        name=player.name,
        league_id=league_id,
        name_key=search_key(player.name),
        league_key=search_key(league_id),
        merged_into=player.merged_into or "",
        ever_banned=bool(player.bans),
    ).save(force_insert=isinstance(record.event, PlayerAdded))


@on(PlayerWithdrawn)
def unlist_player(record: Record, player: Player) -> None:
    PlayerListing.objects.filter(player=record.id).delete()
