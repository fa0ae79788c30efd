"""A person, across all their records. Other features follow a corrected name or a merge through here."""

from room.kernel.work import Reader
from room.players.models import PlayerDetails, PlayerListing
from room.players.rules.merging import as_one
from room.players.rules.player import DETAIL_NAMES, Player, PlayerChanged, PlayerMerged, PlayerUnmerged
from room.players.streams import PLAYER

# After one of these, every record in `records_of` goes by `name_of`.
NAME_EVENTS = (PlayerChanged, PlayerMerged, PlayerUnmerged)


def kept_id(reader: Reader, id: str) -> str:
    return reader.peek(PLAYER, id).merged_into or id


def name_of(reader: Reader, id: str) -> str:
    return reader.peek(PLAYER, kept_id(reader, id)).name


def records_of(reader: Reader, id: str) -> tuple[str, ...]:
    """The kept one first. An id that is no player's stands alone."""
    if reader.version(PLAYER, id) == 0:
        return (id,)
    kept = kept_id(reader, id)
    return (kept, *reader.peek(PLAYER, kept).absorbed)


def person(reader: Reader, id: str) -> Player:
    """With the bans, the check of age and the league ID of any of their records."""
    return as_one([reader.state(PLAYER, record) for record in records_of(reader, id)])


def details_of(records: tuple[str, ...]) -> PlayerDetails | None:
    """Each detail from the first record that has it."""
    rows = sorted(PlayerDetails.objects.filter(player__in=records), key=lambda row: records.index(row.player))
    for row in rows[1:]:
        for name in DETAIL_NAMES:
            setattr(rows[0], name, getattr(rows[0], name) or getattr(row, name))
    return rows[0] if rows else None


def merges() -> dict[str, str]:
    """The kept record of each merged one. A view that uses it watches all players."""
    return dict(PlayerListing.objects.filter(merged_into__gt="").values_list("player", "merged_into"))


def listed_records_of(id: str) -> list[str]:
    """As `records_of`, for where there is no reader."""
    merged = merges()
    kept = merged.get(id, id)
    return [kept, *(record for record, into in merged.items() if into == kept)]
