"""The rules that each game was played under, and every amendment to a house's rules."""

from collections.abc import Iterator, Mapping
from typing import Any

import msgspec

from room.audit.book import Book, Column, Happened, sheet
from room.audit.reports.corrections import author, sentence
from room.houses import rules as houses
from room.houses.checks import checked
from room.houses.outline import Setting, outline_of
from room.houses.wording import told
from room.kernel.reports import Reports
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
    names = [_rule_set(book, title, rules) for title, rules in sections.items()]
    book.add(IN_FORCE, happened.body.server_time_ms, game, house, author(happened.body), ", ".join(names))


def _rule_set(book: Book, title: str, rules: Strict) -> str:
    text = msgspec.json.encode(rules)
    known: dict[str, str] = book.memos.setdefault((RULE_SETS, title), {})
    key = digest(text)
    if key not in known:
        known[key] = f"{title} #{len(known) + 1}"
        outline = outline_of("rules", type(rules))
        for setting, value in _settings(outline, checked(outline, msgspec.json.decode(text)), "", book.words):
            book.add(RULE_SETS, known[key], setting, value)
    return known[key]


def _settings(setting: Setting, value: Any, title: str, words: Words) -> Iterator[tuple[str, str]]:
    if setting.kind == "group" and value:
        for field in setting.fields:
            yield from _settings(field, value[field.key], f"{title} › {field.title}" if title else field.title, words)
    elif setting.kind == "list" and value and setting.item and setting.item.kind == "group":
        for row, entry in enumerate(value, 1):
            yield f"{title}, row {row}", told(setting.item, entry, words)
    else:
        yield title, told(setting, value, words)


def house_amended(book: Book, happened: Happened[houses.Houses]) -> None:
    body, event = happened.body, happened.event
    book.add(AMENDMENTS, body.server_time_ms, author(body), sentence(book, happened), None, None, None)
    for change in event.changes if isinstance(event, houses.HouseChanged) else ():
        house = event.edition.name
        book.add(AMENDMENTS, body.server_time_ms, author(body), house, change.title, change.before, change.after)


RULE_REPORTS = Reports(sheets=[IN_FORCE, AMENDMENTS, RULE_SETS], on_events={house_amended: houses.EVENTS})
