"""Reads a list against the room's own players, and records it a few players at a time, so that no table waits."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from hashlib import sha256
from itertools import count
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import replace

from room.kernel.rules.messages import Command, Count, Frozen, Refusal, Strict, message, say
from room.kernel.work import Reader, wall_clock_ms
from room.players.commands import PlayersImported
from room.players.duplicates import Known
from room.players.lists import ListAnswers, ListedPlayer, ListProblem, PlayerList, read_list
from room.players.models import PlayerDetails, PlayerListing
from room.players.names import alike, search_key
from room.players.people import person
from room.players.rules.admission import DAY_MS, ban_in_force, today
from room.players.rules.imports import WithdrawImport
from room.players.rules.player import DETAIL_NAMES, AddPlayer, Age, ChangePlayer, ImportPlayers, PersonalDetails
from room.players.sheets import MAX_ROWS
from room.players.streams import PLAYER_IMPORT
from room.players.usage import named_since

# The most that a tap can find ahead of it.
PLAYERS_A_COMMIT = 20
# The same file with the same choices, within this long, is a retry.
RETRY_MS = DAY_MS
# A word in more names than this, such as a common first name, finds no double by itself.
MOST_WITH_A_WORD = 25

Lines = Annotated[frozenset[Count], Meta(max_length=MAX_ROWS)]
Send = Callable[[Command], Any]


class ListChoices(Strict):
    # The lines of the players to add; by default, of all who are no duplicate.
    lines: Lines | None = None
    # Whoever imports the list vouches that everyone on it has shown an ID of this age.
    id_seen_age: Age = 0
    # The lines whose `updates` are made.
    update_lines: Lines = frozenset()


class ImportWithdrawal(Frozen):
    removed: int
    # They have since played, or been banned or merged.
    kept: int


def read_against_the_room(file: bytes, answers: ListAnswers) -> PlayerList:
    reader = Reader(wall_clock_ms())
    details = {
        row["player"]: {name: str(row[name]) for name in DETAIL_NAMES if row[name]}  # type: ignore[literal-required]
        for row in PlayerDetails.objects.values()
    }
    rows = PlayerListing.objects.order_by("merged_into", "player")
    known = [
        Known(name, league_id or None, details.get(id, {}), id=into or id)
        for id, into, name, league_id in rows.values_list("player", "merged_into", "name", "league_id")
    ]
    listing = _with_updates(read_list(file, answers, known, today(reader.now_ms, reader.words())), known)
    return _with_banned_doubles(_with_likely_doubles(listing, known), reader)


def _with_updates(listing: PlayerList, known: list[Known]) -> PlayerList:
    """A record is changed by its first line alone, and never where two people on file fit that line."""
    records: defaultdict[str | None, list[Known]] = defaultdict(list)
    by_name: defaultdict[frozenset[str], set[str | None]] = defaultdict(set)
    for one in known:
        records[one.id].append(one)
        by_name[_words(one.name)].add(one.id)
    players = []
    for listed in listing.players:
        own = records.pop(listed.on_file, None)
        if own and (listed.by_league_id or len(by_name[_words(listed.name)]) == 1):
            listed = replace(listed, updates=tuple(_updates(listed, own)), name_on_file=own[0].name)
        players.append(listed)
    return replace(listing, players=players)


def _words(name: str) -> frozenset[str]:
    return frozenset(search_key(name).split())


def _updates(listed: ListedPlayer, records: list[Known]) -> Iterator[str]:
    if all(_words(listed.name) != _words(one.name) for one in records):
        yield "name"
    if listed.league_id and not any(one.league_id for one in records):
        yield "league_id"
    for name, value in listed.details.items():
        held = next((one.details[name] for one in records if name in one.details), None)
        # A cashier may not learn a tax number by trying them.
        if value != held or name == "tax_number":
            yield name


def _with_likely_doubles(listing: PlayerList, known: list[Known]) -> PlayerList:
    """A name that is only like one on file is pointed out, and still added."""
    by_word = defaultdict(list)
    for one in known:
        for word in (key := search_key(one.name)).split():
            by_word[word].append((one.name, key))
    notes, noted = [], {problem.line for problem in listing.problems if problem.code == "duplicate"}
    for listed in listing.players:
        own = search_key(listed.name)
        near = (one for word in own.split() if len(by_word[word]) <= MOST_WITH_A_WORD for one in by_word[word])
        if listed.line not in noted and (like := next((name for name, key in near if alike(own, key)), None)):
            said = say(message("import.likely_double", line=listed.line, name=listed.name, other=like))
            notes.append(ListProblem("note", "likely_double", said, listed.line))
    return replace(listing, problems=listing.problems + notes)


def _with_banned_doubles(listing: PlayerList, reader: Reader) -> PlayerList:
    by_word = defaultdict(list)
    for id, name, key in PlayerListing.objects.filter(ever_banned=True).values_list("player", "name", "name_key"):
        if ban_in_force(person(reader, id), reader.now_ms):
            for word in key.split():
                by_word[word].append((name, key))
    players, notes = [], []
    for listed in listing.players:
        own = search_key(listed.name)
        if like := next((name for word in own.split() for name, key in by_word[word] if alike(own, key)), None):
            listed = replace(listed, banned_double=like)
            said = say(message("import.banned_double", line=listed.line, name=listed.name, other=like))
            notes.append(ListProblem("note", "banned_double", said, listed.line))
        players.append(listed)
    noted = {note.line for note in notes}
    others = [one for one in listing.problems if not (one.code == "likely_double" and one.line in noted)]
    return replace(listing, players=players, problems=others + notes)


def import_of(listing: PlayerList, choices: ListChoices) -> ImportPlayers:
    for problem in listing.problems:
        if problem.weight == "question":
            raise Refusal("list_unclear", problem.message)
    new = {
        one.line: AddPlayer(one.name, one.league_id, choices.id_seen_age, PersonalDetails(**one.details))
        for one in listing.players
        if (not one.duplicate if choices.lines is None else one.line in choices.lines)
    }
    changes = tuple(
        ChangePlayer(
            one.on_file,
            one.name if "name" in one.updates else None,
            one.league_id if "league_id" in one.updates else None,
            details=PersonalDetails(**one.details),
        )
        for one in listing.players
        if one.on_file and one.updates and one.line in choices.update_lines and one.line not in new
    )
    if not (new or changes):
        raise Refusal("no_change.list")
    return ImportPlayers(tuple(new.values()), changes, lines=tuple(new))


def record_import(
    file: bytes, file_name: str, answers: ListAnswers, choices: ListChoices, send: Send, now_ms: int
) -> PlayersImported:
    """Sent again, it adds only the lines that are still missing, and answers for the whole list."""
    id, reader = _import_id(file, answers, choices, now_ms), Reader(now_ms)
    so_far = reader.find(PLAYER_IMPORT, id)
    try:
        whole = import_of(read_against_the_room(file, answers), choices)
    except Refusal as refusal:
        if so_far is None or refusal.code != "no_change":
            raise
        whole = ImportPlayers(())
    for start in range(0, max(len(whole.players), len(whole.changes)), PLAYERS_A_COMMIT):
        part = slice(start, start + PLAYERS_A_COMMIT)
        send(ImportPlayers(whole.players[part], whole.changes[part], id, whole.lines[part], file_name))
    done = Reader(now_ms).state(PLAYER_IMPORT, id)
    return PlayersImported([player for _, player in sorted(done.added.items())], done.updated, id)


def _import_id(file: bytes, answers: ListAnswers, choices: ListChoices, now_ms: int) -> str:
    asked, reader = sha256(file + msgspec.json.encode([answers, choices], order="deterministic")), Reader(now_ms)
    ids = (f"{asked.hexdigest()[:24]}-{turn}" for turn in count(1))
    return next(
        id
        for id in ids
        if (earlier := reader.find(PLAYER_IMPORT, id)) is None
        or not (earlier.withdrawn or earlier.at_ms + RETRY_MS < now_ms)
    )


def withdraw(id: str, reason: str, send: Send) -> ImportWithdrawal:
    """Removes those whom the import added, unless a game has named them since. It may be sent again."""
    reader = Reader(wall_clock_ms())
    added = list(reader.state(PLAYER_IMPORT, id).added.values())
    played, until = named_since(next(reader.records(PLAYER_IMPORT, id)).body.logical_time, set(added))
    unused = [player for player in added if player not in played]
    for start in range(0, len(unused) or 1, PLAYERS_A_COMMIT):
        played, until = named_since(until, set(unused))
        unused[start:] = [player for player in unused[start:] if player not in played]
        send(WithdrawImport(id, reason, tuple(unused[start : start + PLAYERS_A_COMMIT]), until))
    removed = Reader(wall_clock_ms()).state(PLAYER_IMPORT, id).removed
    return ImportWithdrawal(removed, len(added) - removed)
