"""The rules that each game was played under, and every amendment to a house's rules."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import msgspec

from room.audit.book import Book, Column, Happened, sheet
from room.audit.reports.corrections import author, said, sentence
from room.audit.wording import Worded
from room.houses import rules as houses
from room.houses.checks import checked
from room.houses.outline import Setting, outline_of
from room.houses.wording import changes_in, told
from room.kernel.reports import Reports
from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Strict
from room.kernel.rules.record import digest
from room.kernel.rules.words import Words

IN_FORCE = sheet(
    "rules-in-force",
    "Rules in force",
    "The rules",
    600,
    "Each game copies its rules when it is created. A second row for a game is an amendment.",
    Column("From", "time"),
    Column("Game"),
    Column("House"),
    Column("Set by"),
    Column("Rule sets"),
    when_empty="No game has been created.",
)
AMENDMENTS = sheet(
    "house-amendments",
    "Amendments to house rules",
    "The rules",
    610,
    "Changes to the room's own houses. They reach games created from then on.",
    Column("Decided", "time"),
    Column("Who"),
    Column("What happened"),
    Column("Setting"),
    Column("Before"),
    Column("After"),
)
RULE_SETS = sheet(
    "rule-sets",
    "Rule sets",
    "The rules",
    620,
    "Every setting of each set that is named under “Rules in force”.",
    Column("Set"),
    Column("Setting"),
    Column("Value"),
)


def rules_in_force(
    book: Book, happened: Happened[Any], game: str, house: str | None, sections: Mapping[str, Strict]
) -> None:
    """Games that share a set of rules share its rows."""
    payload = msgspec.json.decode(happened.body.payload)
    names = [_rule_set(book, title, rules, payload) for title, rules in sections.items()]
    book.add(IN_FORCE, happened.body.server_time_ms, game, house, author(happened.body), ", ".join(names))


def _rule_set(book: Book, title: str, rules: Strict, payload: Any) -> str:
    """It has no row for a setting that Cardspeak gained after the rules were stored, so that older packs agree."""
    text = msgspec.json.encode(rules)
    today = msgspec.json.decode(text)
    # An amendment stores only the sections that it changes.
    stored = max(_copies_of(rules, payload), key=len, default=None) or book.memos.get((RULE_SETS, text), today)
    book.memos[RULE_SETS, text] = stored
    known: dict[str, str] = book.memos.setdefault((RULE_SETS, title), {})
    newer = set(_paths(today)) - set(_paths(stored))
    key = digest(text + repr(sorted(newer)).encode())
    if key not in known:
        known[key] = f"{title} #{len(known) + 1}"
        outline = outline_of("rules", type(rules))
        for path, setting, value in _settings(outline, checked(outline, today), "", "", book.words):
            if not any(f"{path}.".startswith(f"{added}.") for added in newer):
                book.add(RULE_SETS, known[key], Worded(setting), value)
    return known[key]


def _copies_of(rules: Strict, payload: Any) -> Iterator[dict[str, Any]]:
    if isinstance(payload, dict):
        with suppress(msgspec.ValidationError):
            if msgspec.convert(payload, type(rules), str_keys=True) == rules:
                yield payload
        for part in payload.values():
            yield from _copies_of(rules, part)


def _paths(value: Any, path: str = "") -> Iterator[str]:
    yield path
    for key in value if isinstance(value, dict) else ():
        yield from _paths(value[key], f"{path}.{key}")


def _settings(setting: Setting, value: Any, path: str, title: str, words: Words) -> Iterator[tuple[str, str, str]]:
    if setting.kind == "group" and value:
        for field in setting.fields:
            under = f"{title} › {field.title}" if title else field.title
            yield from _settings(field, value[field.key], f"{path}.{field.key}", under, words)
    elif setting.kind == "list" and value and setting.item and setting.item.kind == "group":
        for row, entry in enumerate(value, 1):
            yield path, phrase("{title}, row {row}", title=title, row=row), told(setting.item, entry, words)
    else:
        yield path, title, told(setting, value, words)


def house_amended(book: Book, happened: Happened[houses.Houses]) -> None:
    body, event = happened.body, happened.event
    book.add(AMENDMENTS, body.server_time_ms, author(body), sentence(book, happened), None, None, None)
    for change in changes_in(happened.before, event, book.words) if isinstance(event, houses.HouseChanged) else ():
        house = event.edition.name
        cells = (said(book, text) for text in (change.title, change.before, change.after))
        book.add(AMENDMENTS, body.server_time_ms, author(body), house, *cells)


RULE_REPORTS = Reports(sheets=[IN_FORCE, AMENDMENTS, RULE_SETS], on_events={house_amended: houses.EVENTS})
