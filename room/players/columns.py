"""What each column of a list holds: by its heading, or else by what is in it."""

import re
from collections import Counter
from typing import Literal

from room.players.details import EMAIL
from room.players.names import search_key
from room.players.sheets import Row

ColumnUse = Literal[
    "name", "first", "middle", "last", "league_id", "birth_date", "email", "phone", "address", "tax_number", "skip"
]
NAME_PARTS: tuple[ColumnUse, ...] = ("first", "middle", "last")
MAX_TITLE_ROWS = 30

_HEADINGS: dict[ColumnUse, str] = {
    "name": "name, names, full name, player, players, member, members, entrant, entrants, participant, patron, guest,"
    " customer, attendee, display name, last first, first last, last name first name, first and last name, nom,"
    " nom complet, joueur, nombre, nombre completo, jugador, nome, spieler, naam",
    "first": "first, first name, fname, given, given name, given names, forename, prenom, vorname, voornaam",
    "middle": "middle, middle name, middle initial",
    "last": "last, last name, lname, surname, family, family name, nom de famille, apellido, apellidos, nachname,"
    " cognome, sobrenome, achternaam",
    "league_id": "league id, league, league number, league no, league #, member id, member number, member no,"
    " member #, membership, membership id, membership number, card number, player id, player number",
    "birth_date": "birth date, date of birth, dob, born, birthday, date de naissance, fecha de nacimiento,"
    " geburtsdatum",
    "email": "email, email address, mail, courriel, correo",
    "phone": "phone, phone number, telephone, tel, mobile, mobile number, mobile phone, cell, cell phone,"
    " telefon, telefono",
    "address": "address, street address, home address, mailing address, adresse, direccion",
    "tax_number": "tax number, tax id, tin, ssn, sin",
}
_USE_BY_HEADING = {
    heading.replace(" ", ""): use for use, headings in _HEADINGS.items() for heading in headings.split(",")
}
_TITLE = re.compile(
    r"^#|^//|:|\b(players|members|list|roster|league|tournament|poker|sign.?ups?|report|exported|generated|totals?)\b"
    r"|\b(19|20)\d\d\b",
    re.IGNORECASE,
)
_FOOTER = re.compile(
    r"# \w|//|\(?\d+ (players|rows|records|entries)|(grand )?totals?\b"
    r"|(sum|count|notes?|source|exported|generated|printed|end of)\b\s*(:|\d|on |by |list|report)|page \d",
    re.IGNORECASE,
)


def use_of(heading: str) -> ColumnUse:
    key = re.sub(r"\(.*\)|[ :*/]", "", search_key(heading)).removeprefix("#")
    unowned = re.sub("^(players?|members?|your|contact)", "", key)
    return _USE_BY_HEADING.get(key) or _USE_BY_HEADING.get(unowned, "skip")


def uses_by_heading(header: Row) -> list[ColumnUse]:
    uses = [use_of(cell) for cell in header.cells]
    # Beside a first name, "Name" or "Nom" is the last name; beside a last name, "Nombre" is the first.
    if uses.count("name") == 1 and ("first" in uses) != ("last" in uses):
        uses[uses.index("name")] = "last" if "first" in uses else "first"
    if "first" in uses and "last" in uses:
        uses = ["skip" if use == "name" else use for use in uses]
    return uses


def find_header(rows: list[Row]) -> Row | None:
    """Of the top rows that head a column of names, the one that heads most: a title may say “Players” too."""
    known = {row: [use for use in map(use_of, row.cells) if use != "skip"] for row in rows[:MAX_TITLE_ROWS]}
    naming = [row for row, uses in known.items() if {"name", *NAME_PARTS} & set(uses) and not _is_data(row, rows)]
    if naming:
        return max(naming, key=lambda row: (len(set(known[row])), len(row.cells)))
    # Headings in words that we do not know still differ from the figures and addresses below them.
    top, *below = without_titles(rows) or rows
    if len(top.cells) > 1 and below and all(is_name(cell) for cell in top.cells if cell):
        kinds = (_kind(below, column) for column, cell in enumerate(top.cells) if cell)
        if any(kind in ("email", "phone", "figures") for kind in kinds):
            return top
    return None


def _is_data(row: Row, rows: list[Row]) -> bool:
    """Gary Player and Christopher Guest are no headings."""
    known = sum(use_of(cell) != "skip" for cell in row.cells)
    if known > 1:
        return False
    if any(EMAIL.fullmatch(cell) or cell.isdigit() for cell in row.cells):
        return True
    above = [other for other in rows[:MAX_TITLE_ROWS] if other.line < row.line]
    return len(row.cells) > 1 and any(len(other.cells) == len(row.cells) and not is_title(other) for other in above)


def is_title(row: Row) -> bool:
    return bool(_TITLE.search(next(filter(None, row.cells))))


def without_titles(rows: list[Row]) -> list[Row]:
    """Drops the lines above a list that has no header: those that read like a title, or stand alone above a table."""
    filled = [sum(map(bool, row.cells)) for row in rows]
    usual = Counter(filled).most_common(1)[0][0]
    for place, row in enumerate(rows[:MAX_TITLE_ROWS]):
        set_apart = place + 1 < len(rows) and rows[place + 1].line > row.line + 1
        if not (is_title(row) or (filled[place] == 1 < usual and set_apart)):
            return rows[place:]
    return []


def is_name(text: str) -> bool:
    letters = sum(map(str.isalpha, text))
    return letters > sum(map(str.isdigit, text)) and "@" not in text and not re.match(r"=|#[A-Z/]+[!?A]", text)


def _kind(rows: list[Row], column: int) -> str:
    def kind(cell: str) -> str:
        if is_name(cell):
            return "words" if " " in cell else "word"
        if EMAIL.fullmatch(cell):
            return "email"
        return "phone" if re.fullmatch(r"\+[\d ().-]{8,}|\(?\d{3}\)?[ .-]?\d{3}[ .-]\d{4}", cell) else "figures"

    kinds = Counter(kind(cell) for row in rows[:500] if (cell := row.cell(column)))
    return kinds.most_common(1)[0][0] if kinds else "empty"


def uses_by_content(rows: list[Row]) -> list[ColumnUse]:
    """Names no name column where more than one reading is likely."""
    kinds = [_kind(rows, column) for column in range(max(len(row.cells) for row in rows))]
    uses: list[ColumnUse] = ["skip"] * len(kinds)
    contacts: tuple[ColumnUse, ...] = ("email", "phone")
    for use in contacts:
        if kinds.count(use) == 1:
            uses[kinds.index(use)] = use
    texts = [column for column, kind in enumerate(kinds) if kind in ("word", "words")]
    if len(texts) == 1 or (texts and kinds[texts[0]] == "words" and kinds.count("words") == 1):
        uses[texts[0]] = "name"
    elif len(texts) == 2 and texts[1] == texts[0] + 1 and "words" not in kinds:
        uses[texts[0]], uses[texts[1]] = "first", "last"
    return uses


def is_footer(row: Row) -> bool:
    first = next(filter(None, row.cells))
    return bool(_FOOTER.match(first))
