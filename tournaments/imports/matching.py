"""Which of the room's players each player of a file is: by the file's id, then by name, and otherwise by asking."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from typing import Literal

from room.kernel.rules.messages import Frozen, Refusal
from room.players.names import search_key
from tournaments.imports.formats.results_sheet import NAME_ID
from tournaments.imports.rules.past import PastNight

NEW = "new"
# Before the file's id of someone else whom the same import adds.
SAME_AS = "same:"
MOST_CANDIDATES = 8
MOST_COMPARED = 100
_ALIKE = 0.85


class PlayerCandidate(Frozen):
    # What to answer in order to choose them.
    answer: str
    name: str
    in_room: bool
    league_id: str | None = None
    # To tell namesakes apart: the last night of theirs that was imported.
    last_played_ms: int | None = None


class PlayerMatch(Frozen):
    source_id: str
    name: str
    nights: int
    last_played_ms: int
    by: Literal["id", "name", "answer", "new", "doubt"]
    # None for someone new, and while in doubt.
    match: PlayerCandidate | None
    candidates: tuple[PlayerCandidate, ...] = ()


class _Index:
    """People by the beginnings of their names' words, so that nobody is compared with the whole room."""

    def __init__(self) -> None:
        self.by_answer: dict[str, PlayerCandidate] = {}
        self._by_name: defaultdict[str, list[PlayerCandidate]] = defaultdict(list)
        self._by_start: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, person: PlayerCandidate) -> None:
        key = _key(person.name)
        for start in () if key in self._by_name else {word[:3] for word in key.split()}:
            self._by_start[start].append(key)
        self._by_name[key].append(person)
        self.by_answer[person.answer] = person

    def namesakes(self, name: str) -> list[PlayerCandidate]:
        return self._by_name.get(_key(name), [])

    def alike(self, name: str) -> list[PlayerCandidate]:
        key = _key(name)
        near = {other: None for word in key.split() for other in self._by_start.get(word[:3], [])[:MOST_COMPARED]}
        return [person for other in near if other != key and _is_alike(key, other) for person in self._by_name[other]]


def _key(name: str) -> str:
    return " ".join(sorted(search_key(name).split()))


def _is_alike(one: str, other: str) -> bool:
    """A slip of the keys, a first name alone, or an initial. “Ana 1” and “Ana 2” were told apart on purpose."""
    if re.findall(r"\d", one) != re.findall(r"\d", other):
        return False
    shorter, longer = (name.split() for name in sorted((one, other), key=len))
    if all(word in longer or (len(word) == 1 and any(it[0] == word for it in longer)) for word in shorter):
        return True
    comparison = SequenceMatcher(None, one, other)
    return comparison.quick_ratio() >= _ALIKE and comparison.ratio() >= _ALIKE


def match_players(
    nights: Iterable[PastNight], room: Iterable[PlayerCandidate], links: Mapping[str, str], answers: Mapping[str, str]
) -> list[PlayerMatch]:
    """`links` are the matches of earlier imports. An answer is NEW, a player's id, or a candidate's."""
    index = _Index()
    for person in room:
        index.add(person)
    names: dict[str, str] = {}
    played: defaultdict[str, dict[int, int]] = defaultdict(dict)
    for number, night in enumerate(nights):
        for result in night.results:
            names[result.source_id], played[result.source_id][number] = result.name, night.played_at_ms
    has_an_id = {player for source, player in links.items() if not source.startswith(NAME_ID)}
    # The nights on which each person is spoken for. Nobody plays one twice.
    busy: defaultdict[str, set[int]] = defaultdict(set)
    matches = {}

    def certainty(source: str) -> tuple[bool, bool]:
        return source not in links, not any(person.in_room for person in index.namesakes(names[source]))

    for source in sorted(names, key=certainty):
        name, answer, by_name = names[source], answers.get(source), source.startswith(NAME_ID)
        namesakes = [it for it in index.namesakes(name) if busy[it.answer].isdisjoint(played[source])]
        # Two ids of one program are two people, unless their names are the very same.
        alike = [
            it
            for it in (index.alike(name) if source not in links else ())
            if busy[it.answer].isdisjoint(played[source]) and (by_name or it.answer not in has_an_id)
        ]
        by: Literal["id", "name", "answer", "new", "doubt"]
        if answer and (answer == NEW or answer in index.by_answer):
            by, match = "answer", index.by_answer.get(answer) if answer != NEW else None
        elif answer and not answer.startswith(SAME_AS):
            raise Refusal("not_found.stream", kind="player")
        elif links.get(source) in index.by_answer:
            by, match = "name" if by_name else "id", index.by_answer[links[source]]
        elif len(namesakes) == 1 and (by_name or namesakes[0].answer not in has_an_id):
            by, match = "name", namesakes[0]
        else:
            by, match = "doubt" if namesakes or alike else "new", None
        last_ms, candidates = max(played[source].values()), (*namesakes, *alike)[:MOST_CANDIDATES]
        matches[source] = PlayerMatch(source, name, len(played[source]), last_ms, by, match, candidates)
        if match is None and by != "doubt":
            index.add(match := PlayerCandidate(SAME_AS + source, name, False, None, last_ms))
        if match:
            busy[match.answer].update(played[source])
            has_an_id |= set() if by_name else {match.answer}
    return list(matches.values())
