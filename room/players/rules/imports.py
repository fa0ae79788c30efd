"""One list's import: which line became which player, so that a retry adds nobody twice and it can be withdrawn."""

from typing import assert_never, get_args

from msgspec.structs import replace

from room.kernel.rules.messages import Command, Event, Frozen, message
from room.kernel.rules.words import Words
from room.players.rules.player import Player


class PlayerImport(Frozen):
    name: str
    at_ms: int
    by: str
    # By line.
    added: dict[int, str] = {}
    updated: int = 0
    withdrawn: bool = False
    removed: int = 0


class WithdrawImport(Command, tag="player_import.withdraw"):
    player_import: str
    reason: str
    # Some of those whom no game had named by this logical time.
    players: tuple[str, ...]
    unused_until: int


class ImportBegun(Event, tag="player_import.begun"):
    file_name: str
    at_ms: int
    by: str


class LinesImported(Event, tag="player_import.lines_imported"):
    added: dict[int, str]
    updated: int


class ImportWithdrawn(Event, tag="player_import.withdrawn"):
    is_correction = True

    reason: str


class ImportedPlayersRemoved(Event, tag="player_import.players_removed"):
    count: int


ImportEvent = ImportBegun | LinesImported | ImportWithdrawn | ImportedPlayersRemoved
EVENTS = get_args(ImportEvent)


def may_remove(player: Player) -> bool:
    """A record that the floor has acted on stays."""
    return not (player.withdrawn or player.bans or player.merged_into or player.absorbed)


def begin(event: ImportBegun) -> PlayerImport:
    return PlayerImport(event.file_name, event.at_ms, event.by)


def evolve(state: PlayerImport, event: ImportEvent) -> PlayerImport:
    match event:
        case ImportBegun():
            return begin(event)
        case LinesImported():
            return replace(state, added=state.added | event.added, updated=state.updated + event.updated)
        case ImportWithdrawn():
            return replace(state, withdrawn=True)
        case ImportedPlayersRemoved():
            return replace(state, removed=state.removed + event.count)
    assert_never(event)


def describe(state: PlayerImport, event: ImportEvent, words: Words) -> str:
    match event:
        case ImportBegun():
            return words.say(message("import.begun", file=state.name))
        case LinesImported():
            return words.say(message("import.lines", file=state.name, added=len(event.added), updated=event.updated))
        case ImportWithdrawn():
            return words.say(message("import.withdrawn", file=state.name, reason=event.reason))
        case ImportedPlayersRemoved():
            return words.say(message("import.removed", file=state.name, removed=event.count))
    assert_never(event)
