"""The room's players: found by name or league ID, and each one's record."""

from datetime import date, datetime, timedelta
from typing import Annotated
from zoneinfo import ZoneInfo

from django.db.models import Case, Q, When
from msgspec import Meta

from room.kernel.rules.messages import Count, Frozen, Id, Strict
from room.kernel.work import Reader
from room.players.models import PlayerDetails, PlayerListing
from room.players.names import search_key
from room.players.rules.admission import age_on, ban_in_force, today
from room.players.rules.player import Ban
from room.players.streams import PLAYER

MAX_SEARCH_WORDS = 6


class PlayerSearch(Strict):
    search: Annotated[str, Meta(max_length=100, pattern=r"^[^\x00-\x1f]*$")] = ""
    offset: Count = 0
    limit: Annotated[int, Meta(ge=1, le=200)] = 50


class OnePlayer(Strict):
    player: Id


class FoundPlayer(Frozen):
    id: str
    name: str
    league_id: str | None
    # By the birth date on file.
    age: int | None
    id_seen_age: int
    ban: Ban | None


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


class PlayerTaxNumber(Frozen):
    tax_number: str


def players(reader: Reader, params: PlayerSearch) -> FoundPlayers:
    """Each word typed must be somewhere in the name. Names that begin that way come first."""
    reader.watch_all(PLAYER)
    wanted = search_key(params.search)
    in_name = Q(*(Q(name_key__contains=word) for word in wanted.split()[:MAX_SEARCH_WORDS]))
    rows = PlayerListing.objects.filter(in_name | Q(league_key__startswith=wanted))
    rank = Case(
        When(name_key__startswith=wanted, then=0),
        When(league_key=wanted, then=0),
        When(name_key__contains=f" {wanted}", then=1),
        default=2,
    )
    ranked = rows.order_by(rank, "name_key", "player").values_list("player", flat=True)
    ids = list(ranked[params.offset : params.offset + params.limit])
    reader.preload(PLAYER, ids)
    born = dict(PlayerDetails.objects.filter(player__in=ids).values_list("player", "birth_date"))
    return FoundPlayers([_found(reader, id, born.get(id)) for id in ids], rows.count())


def player_file(reader: Reader, params: OnePlayer) -> PlayerFile:
    bans = reader.state(PLAYER, params.player).bans
    kept = PlayerDetails.objects.filter(player=params.player).first()
    details = kept or PlayerDetails()
    return PlayerFile(
        _found(reader, params.player, details.birth_date),
        bans,
        kept is not None,
        details.birth_date,
        details.email,
        details.phone,
        details.address,
        bool(details.tax_number),
    )


def player_tax_number(reader: Reader, params: OnePlayer) -> PlayerTaxNumber:
    """A cashier may take a tax number down, but not read it back."""
    reader.state(PLAYER, params.player)
    details = PlayerDetails.objects.filter(player=params.player).first()
    return PlayerTaxNumber(details.tax_number if details else "")


def _found(reader: Reader, id: str, birth_date: date | None) -> FoundPlayer:
    player, words = reader.state(PLAYER, id), reader.words()
    ban, age = ban_in_force(player, reader.now_ms), None
    if ban and ban.until_ms:
        reader.stale_at(ban.until_ms)
    if birth_date:
        day = today(reader.now_ms, words)
        age = age_on(day, birth_date)
        midnight = datetime.combine(day + timedelta(days=1), datetime.min.time(), ZoneInfo(words.time_zone))
        reader.stale_at(int(midnight.timestamp() * 1000))
    return FoundPlayer(id, player.name, player.league_id, age, player.id_seen_age, ban)
