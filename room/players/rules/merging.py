"""Several records of one person. A merge moves nothing: readers look the others up, so it can always be undone."""

from collections.abc import Sequence

from msgspec.structs import replace

from room.kernel.rules.messages import Refusal
from room.players.rules.player import MergePlayers, Player, PlayerMerged

MAX_RECORDS = 20


def as_one(records: Sequence[Player]) -> Player:
    """The kept record comes first, and gives the name."""
    return replace(
        records[0],
        league_id=next((record.league_id for record in records if record.league_id), None),
        id_seen_age=max(record.id_seen_age for record in records),
        bans=tuple(ban for record in records for ban in record.bans),
        told_apart_from=tuple(other for record in records for other in record.told_apart_from),
    )


def require_current(player: Player) -> None:
    if player.withdrawn:
        raise Refusal("player_withdrawn", name=player.name)


def merge(double: Player, kept: Player, command: MergePlayers) -> PlayerMerged:
    if command.player == command.into:
        raise Refusal("same_record")
    for record in (double, kept):
        require_current(record)
        if record.merged_into:
            raise Refusal("already_merged.record", name=record.name)
    if double.absorbed:
        raise Refusal("already_merged.holds_others", name=double.name)
    if len(kept.absorbed) + 1 >= MAX_RECORDS:
        raise Refusal("too_many.records", most=MAX_RECORDS)
    return PlayerMerged(command.into, kept.name, command.reason)
