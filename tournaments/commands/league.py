from msgspec.structs import replace

from room.kernel.features import on
from room.kernel.rules.messages import Frozen, Refusal
from room.kernel.work import Work
from room.players.people import kept_id, records_of
from room.players.streams import PLAYER
from tournaments.commands.tournament import edit_tournament, enter
from tournaments.flighted import with_its_flights
from tournaments.following import league_by_person
from tournaments.rules import league_final
from tournaments.rules import league_scoring as scoring
from tournaments.rules.commands import EditTournament, EnterTournament
from tournaments.rules.events.awards import EnvelopeDrawn
from tournaments.rules.events.corrections import ResultCorrected
from tournaments.rules.events.night import TournamentFinished, TournamentReopened
from tournaments.rules.night_points import facts_of
from tournaments.streams import LEAGUE, TOURNAMENT, all_leagues


class LeagueFoundedAs(Frozen):
    league: str


class Finalist(Frozen):
    player: str
    name: str
    chips: int


class FinalStacks(Frozen):
    finalists: list[Finalist]


def found_league(work: Work, command: scoring.FoundLeague) -> LeagueFoundedAs:
    id = work.new_id()
    work.append(LEAGUE, id, scoring.found(command, all_leagues(work).values()))
    return LeagueFoundedAs(id)


def change_league(work: Work, command: scoring.ChangeLeague) -> None:
    work.append(LEAGUE, command.league, scoring.change(work.state(LEAGUE, command.league), command))


def start_season(work: Work, command: scoring.StartSeason) -> None:
    work.append(LEAGUE, command.league, scoring.start_season(work.state(LEAGUE, command.league), command))


def score_night(work: Work, command: scoring.ScoreNight) -> None:
    league = work.state(LEAGUE, command.league)
    if again := scoring.score_imported(league, command.tournament, lambda id: work.peek(PLAYER, id).name):
        work.append(LEAGUE, command.league, again)
    else:
        _score_played(work, command.league, command.tournament, regardless=False)


def _score_played(work: Work, league: str, id: str, *, regardless: bool) -> None:
    t = with_its_flights(work, work.state(TOURNAMENT, id))
    if t.result is None:
        raise Refusal("not_finished.league", tournament=t.name)
    at_ms, placings = t.started_at_ms or t.starts_at_ms, t.result.placings
    scored = scoring.score(work.state(LEAGUE, league), id, t.name, at_ms, placings, facts_of(t), regardless=regardless)
    work.append(LEAGUE, league, scored)


def weigh_night(work: Work, command: scoring.WeighNight) -> None:
    work.append(LEAGUE, command.league, scoring.weigh(work.state(LEAGUE, command.league), command))


def set_final(work: Work, command: league_final.SetFinal) -> FinalStacks:
    t = work.state(TOURNAMENT, command.tournament)
    final = league_final.set_final(league_by_person(work, command.league), command, t)
    work.append(LEAGUE, command.league, final)
    if t.league != command.league:
        starts_at_ms = t.starts_at_ms if t.is_scheduled else None
        edit_tournament(work, EditTournament(t.id, t.setup, starts_at_ms, command.league, t.max_tables))
    work.preload(PLAYER, final.stacks)
    for player in final.stacks if command.seat_now else ():
        enter(work, EnterTournament(t.id, player))
    return FinalStacks([Finalist(id, work.peek(PLAYER, id).name, chips) for id, chips in final.stacks.items()])


def drop_final(work: Work, command: league_final.DropFinal) -> None:
    work.append(LEAGUE, command.league, league_final.drop_final(work.state(LEAGUE, command.league), command))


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


@on(TournamentFinished, ResultCorrected, EnvelopeDrawn)
def score_finished_night(work: Work, id: str, event: TournamentFinished | ResultCorrected | EnvelopeDrawn) -> None:
    tournament = work.state(TOURNAMENT, id)
    # The same command may already have reopened it.
    if tournament.result is not None:
        for league_id, league in all_leagues(work).items():
            if scoring.follows_result(league, id, named=league_id == tournament.league and not league.final_at(id)):
                _score_played(work, league_id, id, regardless=True)


@on(TournamentReopened)
def withdraw_reopened_night(work: Work, id: str, event: TournamentReopened) -> None:
    for league_id, league in all_leagues(work).items():
        if scoring.counts(league, id):
            work.append(LEAGUE, league_id, scoring.withdraw(league, id, event.reason, reopened=True))
