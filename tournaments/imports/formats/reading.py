"""What a file turns out to hold, whatever its format."""

from typing import Annotated, Literal, TypeVar

import msgspec
from msgspec import Meta

from room.kernel.rules.messages import Frozen, Note, Refusal, Strict
from room.players.names import MAX_NAME, tidy
from tournaments.imports.rules.past import FileName, PastNight
from tournaments.rules.setup import TournamentSetup

T = TypeVar("T")

MAX_NIGHTS = 2_000


class FileQuestion(Frozen):
    """Its answer goes in the field of `SheetAnswers` that it is about."""

    about: Literal["sheet", "dates", "decimal", "cells", "first_night"]
    message: str
    # For the sheet: those that the file has.
    choices: tuple[str, ...] = ()


class Unclear(Exception):
    def __init__(self, question: FileQuestion) -> None:
        self.question = question


class FileReading(Strict):
    file: FileName
    # Empty for a tournament that had not finished, or while there is a question.
    nights: Annotated[tuple[PastNight, ...], Meta(max_length=MAX_NIGHTS)] = ()
    template: TournamentSetup | None = None
    # Things to check, which stop nothing.
    notes: tuple[str, ...] = ()
    question: FileQuestion | None = None
    # Why the file's own formula gave no points.
    formula_fault: Note | None = None


def name_in(text: str) -> str:
    return "".join(letter for letter in tidy(text) if letter >= " ").strip()[:MAX_NAME].strip()


def within_limits(value: T) -> T:
    """A struct that we put together is held to its types' limits only once it is read back."""
    try:
        return msgspec.json.decode(msgspec.json.encode(value), type=type(value))
    except msgspec.ValidationError as error:
        raise Refusal("damaged.value", detail=str(error)[:200]) from None
