from typing import Annotated

from msgspec import Meta

from room.commands.players import add_player
from room.models import PlayerDetails, PlayerListing
from room.players.duplicates import Known
from room.players.lists import ListAnswers, PlayerList, read_list
from room.players.sheets import MAX_ROWS
from room.registry import handles
from room.rules.admission import today
from room.rules.messages import Command, Count, Frozen, Refusal
from room.rules.player import AddPlayer, Age, PersonalDetails
from room.rules.roles import DESK
from room.work import Reader, Work

Lines = Annotated[frozenset[Count], Meta(max_length=MAX_ROWS)]


class ImportPlayers(Command, tag="player.import"):
    file: bytes
    answers: ListAnswers = ListAnswers()
    # By line: players to leave out, and seeming duplicates to add all the same.
    leave_out: Lines = frozenset()
    keep: Lines = frozenset()
    # Whoever imports the list vouches that everyone on it has shown an ID of this age.
    id_seen_age: Age = 0


class PlayersImported(Frozen):
    added: int


def read_against_the_room(reader: Reader, file: bytes, answers: ListAnswers) -> PlayerList:
    born = dict(PlayerDetails.objects.exclude(birth_date=None).values_list("player", "birth_date"))
    known = (
        Known(name, league_id or None, {"birth_date": str(born[id])} if id in born else {})
        for id, name, league_id in PlayerListing.objects.values_list("player", "name", "league_id")
    )
    return read_list(file, answers, known, today(reader.now_ms, reader.words()))


@handles(ImportPlayers, roles=DESK, on_the_wire=False)
def import_players(work: Work, command: ImportPlayers) -> PlayersImported:
    listing = read_against_the_room(work, command.file, command.answers)
    for problem in listing.problems:
        if problem.weight == "question":
            raise Refusal("list_unclear", problem.message)
    chosen = [
        player
        for player in listing.players
        if player.line not in command.leave_out and (player.line in command.keep or not player.duplicate)
    ]
    if not chosen:
        raise Refusal("no_change", "There is nobody new in this list.")
    for player in chosen:
        add_player(
            work, AddPlayer(player.name, player.league_id, command.id_seen_age, PersonalDetails(**player.details))
        )
    return PlayersImported(len(chosen))
