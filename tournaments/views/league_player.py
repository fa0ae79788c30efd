"""One player's page in a league. Money is shown only to someone who holds the player's key."""

from typing import Annotated

from django.utils.crypto import constant_time_compare, salted_hmac
from msgspec import Meta

from room.kernel.rules.messages import Frozen, Id, Refusal, Strict
from room.kernel.work import Reader
from room.players.people import merges
from room.players.streams import PLAYER
from tournaments.following import league_by_person
from tournaments.rules.league import LeagueNight, Played, standings
from tournaments.rules.league_scoring import SeasonNumber, season_numbered
from tournaments.rules.night_points import facts_of
from tournaments.rules.points import kept
from tournaments.streams import LEAGUE, TOURNAMENT

MOST_NIGHTS_LISTED = 1_000


class PlayerInLeague(Strict):
    league: Id
    player: Id


class LeaguePlayerParams(PlayerInLeague):
    # By default, every season.
    season: SeasonNumber | None = None
    key: Annotated[str, Meta(max_length=64)] = ""


class PlayerKey(Frozen):
    key: str


class PlayerNight(Frozen):
    tournament: str
    name: str
    played_at_ms: int
    entries: int
    place: int | None
    # With the night's weight.
    points: float
    knockouts: float | None
    cashed: bool
    # None without the key, and where the cost or the prize was not recorded.
    profit_cents: int | None


class PlayerSeason(Frozen):
    name: str
    rank: int
    points: float
    played: int


class LeaguePlayer(Frozen):
    name: str
    league_name: str
    season_names: list[str]
    # The latest first, as are the nights.
    seasons: list[PlayerSeason]
    nights: list[PlayerNight]
    played: int
    wins: int
    cashes: int
    knockouts: float
    shows_money: bool
    # Over the nights whose money is known.
    profit_cents: int | None
    nights_without_money: int


def league_player_key(reader: Reader, params: PlayerInLeague) -> PlayerKey:
    reader.state(LEAGUE, params.league)
    return PlayerKey(_key(params))


def _key(params: PlayerInLeague) -> str:
    return salted_hmac("league-player", f"{params.league}/{params.player}", algorithm="sha256").hexdigest()[:24]


def league_player(reader: Reader, params: LeaguePlayerParams) -> LeaguePlayer:
    league, player = league_by_person(reader, params.league), merges().get(params.player, params.player)
    if not any(player in it.bonuses or any(player in n.points() for n in it.nights.values()) for it in league.seasons):
        raise Refusal("not_found.league_player", league=league.name)
    shows_money = constant_time_compare(params.key, _key(params))
    seasons, nights = [], []
    for season in [season_numbered(league, params.season)] if params.season else reversed(league.seasons):
        played = [(id, it) for id, it in reversed(season.by_date()) if it.counts and player in it.points()]
        nights += [_night(reader, id, night, player, shows_money) for id, night in played]
        rows = standings(season) if played or player in season.bonuses else ()
        seasons += [PlayerSeason(season.name, it.rank, it.points, it.played) for it in rows if it.player == player]
    profits = [night.profit_cents for night in nights if night.profit_cents is not None]
    return LeaguePlayer(
        name=reader.state(PLAYER, player).name,
        league_name=league.name,
        season_names=[season.name for season in league.seasons],
        seasons=seasons,
        nights=nights[:MOST_NIGHTS_LISTED],
        played=len(nights),
        wins=sum(night.place == 1 for night in nights),
        cashes=sum(night.cashed for night in nights),
        knockouts=kept(sum(night.knockouts or 0 for night in nights)),
        shows_money=shows_money,
        profit_cents=sum(profits) if profits else None,
        nights_without_money=len(nights) - len(profits) if shows_money else 0,
    )


def _night(reader: Reader, id: str, night: LeagueNight, player: str, shows_money: bool) -> PlayerNight:
    result = next((result for result in night.results if result.player == player), None)
    played = result.played if result else Played()
    # Version 0.1.0 recorded places and points alone.
    if night.field is None and (t := reader.state(TOURNAMENT, id)).result:
        played = facts_of(t)[0].get(player, played)
    profit = None
    if shows_money and played.cost_cents is not None and played.prize_cents is not None:
        profit = played.prize_cents + played.other_cents - played.cost_cents
    place, points = (result.place or None) if result else None, kept(night.points()[player] * night.weight)
    cashed = bool(played.prize_cents)
    return PlayerNight(
        id, night.name, night.played_at_ms, night.entries, place, points, played.knockouts, cashed, profit
    )
