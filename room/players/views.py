"""The room's players: found by name or league ID, and each one's record."""

from datetime import date, datetime, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from django.db.models import Case, Q, When
from msgspec import Meta

from room.kernel.features import NoParams
from room.kernel.models import Stream
from room.kernel.rules.messages import Count, Frozen, Id, Strict
from room.kernel.rules.streams import split_stream
from room.kernel.work import Reader
from room.players.doubles import Banned, likely_doubles
from room.players.models import PlayerDetails, PlayerListing
from room.players.names import search_key
from room.players.people import details_of, name_of, person, records_of
from room.players.rules.admission import age_on, ban_in_force, today
from room.players.rules.player import Ban
from room.players.streams import PLAYER, PLAYER_IMPORT

MAX_SEARCH_WORDS = 6
MOST_IMPORTS = 10


class PlayerSearch(Strict):
    search: Annotated[str, Meta(max_length=100, pattern=r"^[^\x00-\x1f]*$")] = ""
    offset: Count = 0
    limit: Annotated[int, Meta(ge=1, le=200)] = 50


class OnePlayer(Strict):
    player: Id


class NameTyped(Strict):
    name: Annotated[str, Meta(max_length=100, pattern=r"^[^\x00-\x1f]*$")]


class NamedPlayer(Frozen):
    id: str
    name: str


class FoundPlayer(Frozen):
    id: str
    name: str
    league_id: str | None
    # By the birth date on file.
    age: int | None
    id_seen_age: int
    ban: Ban | None
    # A banned player whom this may be. They enter no game until the floor merges the two or tells them apart.
    banned_double: NamedPlayer | None = None


class FoundPlayers(Frozen):
    players: list[FoundPlayer]
    total: int


class PlayerFile(Frozen):
    player: FoundPlayer
    bans: tuple[Ban, ...]
    has_details: bool
    birth_date: date | None
    email: str
    phone: str
    address: str
    has_tax_number: bool
    # If the record asked for is merged, the one that is kept. All else here is the person's, across their records.
    merged_into: NamedPlayer | None
    absorbed: list[NamedPlayer]
    doubles: list[FoundPlayer]
    withdrawn: bool
    country: str


class ImportListed(Frozen):
    id: str
    file_name: str
    at_ms: int
    by: str
    added: int
    updated: int
    withdrawn: bool
    removed: int


class PlayerTaxNumber(Frozen):
    tax_number: str


def players(reader: Reader, params: PlayerSearch) -> FoundPlayers:
    """Each word typed must be somewhere in the name. Names that begin that way come first."""
    reader.watch_all(PLAYER)
    wanted = search_key(params.search)
    in_name = Q(*(Q(name_key__contains=word) for word in wanted.split()[:MAX_SEARCH_WORDS]))
    matches = in_name | Q(league_key__startswith=wanted)
    by_a_merged_record = PlayerListing.objects.filter(matches, merged_into__gt="").values("merged_into")
    rows = PlayerListing.objects.filter(matches | Q(player__in=by_a_merged_record), merged_into="")
    rank = Case(
        When(name_key__startswith=wanted, then=0),
        When(league_key=wanted, then=0),
        When(name_key__contains=f" {wanted}", then=1),
        default=2,
    )
    ranked = rows.order_by(rank, "name_key", "player").values_list("player", flat=True)
    ids = list(ranked[params.offset : params.offset + params.limit])
    return FoundPlayers(_all_found(reader, ids), rows.count())


def player_file(reader: Reader, params: OnePlayer) -> PlayerFile:
    reader.watch_all(PLAYER)
    whole, (id, *absorbed) = person(reader, params.player), records_of(reader, params.player)
    kept = details_of((id, *absorbed))
    details = kept or PlayerDetails()
    return PlayerFile(
        _found(reader, params.player, details.birth_date, Banned(reader)),
        whole.bans,
        kept is not None,
        details.birth_date,
        details.email,
        details.phone,
        details.address,
        bool(details.tax_number),
        None if id == params.player else NamedPlayer(id, whole.name),
        [NamedPlayer(other, reader.peek(PLAYER, other).name) for other in absorbed],
        _all_found(reader, list(dict.fromkeys(Banned(reader).like(id) + likely_doubles(reader, whole.name, of=id)))),
        whole.withdrawn,
        details.country,
    )


def player_doubles(reader: Reader, params: NameTyped) -> list[FoundPlayer]:
    """Those on file whom a new player of this name may be."""
    reader.watch_all(PLAYER)
    return _all_found(reader, likely_doubles(reader, params.name))


def player_imports(reader: Reader, params: NoParams) -> list[ImportListed]:
    """The latest first."""
    reader.watch_all(PLAYER_IMPORT)
    streams = Stream.objects.filter(kind=PLAYER_IMPORT.name, version__gt=0).order_by("-logical_time", "name")
    ids = [split_stream(name)[1] for name in streams.values_list("name", flat=True)[:MOST_IMPORTS]]
    return [
        ImportListed(id, one.name, one.at_ms, one.by, len(one.added), one.updated, one.withdrawn, one.removed)
        for id in ids
        for one in [reader.peek(PLAYER_IMPORT, id)]
    ]


def player_tax_number(reader: Reader, params: OnePlayer) -> PlayerTaxNumber:
    """A cashier may take a tax number down, but not read it back."""
    reader.state(PLAYER, params.player)
    details = details_of(records_of(reader, params.player))
    return PlayerTaxNumber(details.tax_number if details else "")


def _all_found(reader: Reader, ids: list[str]) -> list[FoundPlayer]:
    reader.preload(PLAYER, ids)
    records, banned = {id: records_of(reader, id) for id in ids}, Banned(reader)
    rows = PlayerDetails.objects.filter(player__in=[one for each in records.values() for one in each])
    born = dict(rows.values_list("player", "birth_date"))
    return [_found(reader, id, next(filter(None, map(born.get, records[id])), None), banned) for id in ids]


def _found(reader: Reader, id: str, birth_date: date | None, banned: Banned) -> FoundPlayer:
    player, words = person(reader, id), reader.words()
    ban, age = ban_in_force(player, reader.now_ms), None
    if ban and ban.until_ms:
        reader.stale_at(ban.until_ms)
    if birth_date:
        day = today(reader.now_ms, words)
        age = age_on(day, birth_date)
        midnight = datetime.combine(day + timedelta(days=1), datetime.min.time(), ZoneInfo(words.time_zone))
        reader.stale_at(int(midnight.timestamp() * 1000))
    double = next((NamedPlayer(other, name_of(reader, other)) for other in ([] if ban else banned.like(id))), None)
    return FoundPlayer(id, player.name, player.league_id, age, player.id_seen_age, ban, double)
