"""The translations: for each language, `room/locale` has a gettext catalog of the server's text and of the screens'."""

from pathlib import Path

import polib

from room.kernel.rules.language import Translations

LOCALE = Path(__file__).parents[1] / "locale"


def read_catalog(language: str) -> Translations:
    entries = polib.pofile(str(LOCALE / language / "server.po")).translated_entries()
    return {entry.msgid: entry.msgstr for entry in entries if not entry.msgid_plural} | {
        f"{entry.msgid}\0{entry.msgid_plural}": entry.msgstr_plural for entry in entries if entry.msgid_plural
    }
