from room.kernel.rules.messages import Frozen, Refusal, message
from room.kernel.work import Work
from room.players.commands import add_player
from room.players.rules.player import AddPlayer
from tournaments.commands.league import found_league
from tournaments.imports.models import ImportedNight
from tournaments.imports.rules import past
from tournaments.imports.rules.scoring import league_named, scored, season_for
from tournaments.imports.streams import IMPORTED
from tournaments.rules.league import NightRemoved, NightScored
from tournaments.rules.league_scoring import FoundLeague, add_season
from tournaments.streams import LEAGUE, all_leagues


class ImportedPlayers(Frozen):
    # The room's player for each of the file's.
    players: dict[str, str]


def import_tournament(work: Work, command: past.ImportTournament) -> ImportedPlayers:
    night, id = command.night, past.stream_id(command.night)
    held = work.find(IMPORTED, id)
    if held and not held.withdrawn and not past.replaces(night, held.night.saved_at_ms, held.night.digest()):
        return ImportedPlayers(held.players)
    players = {
        result.source_id: command.players.get(result.source_id) or add_player(work, AddPlayer(result.name)).player
        for result in night.results
    }
    league, season = _season(work, command) if night.league_name else (None, None)
    if held and held.league and (held.league, work.state(LEAGUE, held.league).season_of(id)) != (league, season):
        _leave_league(work, id, held.league)
    work.append(IMPORTED, id, past.TournamentImported(night, command.file, command.batch, players, league))
    if league and season:
        scoring, field = work.state(LEAGUE, league).seasons[season - 1].scoring, night.field()
        results = scored(night, [players[result.source_id] for result in night.results], scoring)
        counted = NightScored(season, id, night.name, night.played_at_ms, field.players, results, field, True)
        work.append(LEAGUE, league, counted)
    return ImportedPlayers(players)


def _season(work: Work, command: past.ImportTournament) -> tuple[str, int]:
    """Founds the league, or adds the season, if the room does not have it."""
    night = command.night
    assert night.league_name is not None
    season_name = night.season_name or work.words().say(message("history.first_season"))
    id = league_named(all_leagues(work), night.league_name)
    if id is None:
        return found_league(work, FoundLeague(night.league_name, season_name, command.scoring)).league, 1
    league = work.state(LEAGUE, id)
    if number := season_for(league, night):
        return id, number
    added = add_season(league, season_name, command.scoring, night.played_at_ms)
    work.append(LEAGUE, id, added)
    return id, added.season


def _leave_league(work: Work, id: str, league: str) -> None:
    if season := work.state(LEAGUE, league).season_of(id):
        work.append(LEAGUE, league, NightRemoved(season, id))


def withdraw_import(work: Work, command: past.WithdrawHistory) -> None:
    rows = ImportedNight.objects.filter(batch=command.batch).order_by("played_at_ms", "id")
    ids = [id for id in rows.values_list("id", flat=True) if command.only in (None, id)]
    work.preload(IMPORTED, ids)
    for id in ids:
        held = work.state(IMPORTED, id)
        if not held.withdrawn:
            work.append(IMPORTED, id, past.HistoryWithdrawn(command.reason))
            if held.league:
                _leave_league(work, id, held.league)
    if not work.appended:
        raise Refusal("not_found.history")
