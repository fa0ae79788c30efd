"""Checks the personal details that staff type, before they go into the table outside the log."""

import re
from datetime import date

import msgspec

from room.kernel.rules.messages import Refusal
from room.players.names import tidy
from room.players.rules.player import PersonalDetails

OLDEST_BIRTH_DATE = date(1900, 1, 1)
EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s.]+")

Columns = dict[str, str | date | None]


def columns_for(details: PersonalDetails, today: date) -> Columns:
    given = {name: tidy(text) for name, text in msgspec.structs.asdict(details).items() if text is not None}
    if given.get("email") and not EMAIL.fullmatch(given["email"]):
        raise Refusal("bad_email", email=given["email"], field="email")
    columns: Columns = {**given}
    if "birth_date" in given:
        columns["birth_date"] = _birth_date(given["birth_date"], today) if given["birth_date"] else None
    return columns


def _birth_date(text: str, today: date) -> date:
    try:
        born = date.fromisoformat(text)
    except ValueError:
        raise Refusal("bad_birth_date.unreadable", typed=text, field="birth_date") from None
    if not OLDEST_BIRTH_DATE <= born <= today:
        raise Refusal("bad_birth_date.range", year=OLDEST_BIRTH_DATE.year, born=str(born), field="birth_date")
    return born
