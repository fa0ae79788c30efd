"""Reads a list against the room's own players, and turns it into one command."""

from typing import Annotated

from msgspec import Meta

from room.kernel.rules.messages import Count, Refusal, Strict
from room.kernel.work import Reader, wall_clock_ms
from room.players.duplicates import Known
from room.players.lists import ListAnswers, PlayerList, read_list
from room.players.models import PlayerDetails, PlayerListing
from room.players.rules.admission import today
from room.players.rules.player import AddPlayer, Age, ImportPlayers, PersonalDetails
from room.players.sheets import MAX_ROWS

Lines = Annotated[frozenset[Count], Meta(max_length=MAX_ROWS)]


class ListChoices(Strict):
    # The lines of the players to add; by default, of all who are no duplicate.
    lines: Lines | None = None
    # Whoever imports the list vouches that everyone on it has shown an ID of this age.
    id_seen_age: Age = 0


def read_against_the_room(file: bytes, answers: ListAnswers) -> PlayerList:
    reader = Reader(wall_clock_ms())
    born = dict(PlayerDetails.objects.exclude(birth_date=None).values_list("player", "birth_date"))
    known = (
        Known(name, league_id or None, {"birth_date": str(born[id])} if id in born else {}, id=id)
        for id, name, league_id in PlayerListing.objects.values_list("player", "name", "league_id")
    )
    return read_list(file, answers, known, today(reader.now_ms, reader.words()))


def import_of(listing: PlayerList, choices: ListChoices) -> ImportPlayers:
    for problem in listing.problems:
        if problem.weight == "question":
            raise Refusal("list_unclear", problem.message)
    players = tuple(
        AddPlayer(player.name, player.league_id, choices.id_seen_age, PersonalDetails(**player.details))
        for player in listing.players
        if (not player.duplicate if choices.lines is None else player.line in choices.lines)
    )
    if not players:
        raise Refusal("no_change.list")
    return ImportPlayers(players)
