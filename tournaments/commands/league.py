from msgspec.structs import replace

from room.kernel.features import on
from room.kernel.rules.messages import Frozen, Refusal
from room.kernel.work import Work
from room.players.people import kept_id, records_of
from tournaments.following import league_by_person
from tournaments.rules import league_scoring as scoring
from tournaments.rules.events.night import TournamentFinished, TournamentReopened
from tournaments.streams import LEAGUE, TOURNAMENT, all_leagues


class LeagueFoundedAs(Frozen):
    league: str


def found_league(work: Work, command: scoring.FoundLeague) -> LeagueFoundedAs:
    id = work.new_id()
    work.append(LEAGUE, id, scoring.found(command, all_leagues(work).values()))
    return LeagueFoundedAs(id)


def change_league(work: Work, command: scoring.ChangeLeague) -> None:
    work.append(LEAGUE, command.league, scoring.change(work.state(LEAGUE, command.league), command))


def start_season(work: Work, command: scoring.StartSeason) -> None:
    work.append(LEAGUE, command.league, scoring.start_season(work.state(LEAGUE, command.league), command))


def score_night(work: Work, command: scoring.ScoreNight) -> None:
    tournament = work.state(TOURNAMENT, command.tournament)
    if tournament.result is None:
        raise Refusal("not_finished", tournament=tournament.name)
    league = work.state(LEAGUE, command.league)
    at_ms = tournament.started_at_ms or tournament.starts_at_ms
    scored = scoring.score(league, command.tournament, tournament.name, at_ms, tournament.result.placings)
    work.append(LEAGUE, command.league, scored)


def withdraw_night(work: Work, command: scoring.WithdrawNight) -> None:
    league = work.state(LEAGUE, command.league)
    work.append(LEAGUE, command.league, scoring.withdraw(league, command.tournament, command.reason))


def correct_points(work: Work, command: scoring.CorrectPoints) -> None:
    command = replace(command, player=kept_id(work, command.player))
    work.append(LEAGUE, command.league, scoring.correct(league_by_person(work, command.league), command))


def set_bonus(work: Work, command: scoring.SetBonusPoints) -> None:
    league, kept = work.state(LEAGUE, command.league), kept_id(work, command.player)
    # The standings add the bonuses of their merged records to this one's.
    bonuses = scoring.season_numbered(league, command.season).bonuses
    own = command.points - sum(bonuses.get(other, 0) for other in records_of(work, kept)[1:])
    work.append(LEAGUE, command.league, scoring.set_bonus(league, replace(command, player=kept, points=own)))


@on(TournamentFinished)
def score_finished_night(work: Work, id: str, event: TournamentFinished) -> None:
    tournament = work.state(TOURNAMENT, id)
    # The same command may already have reopened it.
    if tournament.result is not None:
        for league_id, league in all_leagues(work).items():
            if league_id == tournament.league or league.season_of(id):
                score_night(work, scoring.ScoreNight(league_id, id))


@on(TournamentReopened)
def withdraw_reopened_night(work: Work, id: str, event: TournamentReopened) -> None:
    for league_id, league in all_leagues(work).items():
        if scoring.counts(league, id):
            work.append(LEAGUE, league_id, scoring.withdraw(league, id, event.reason))
