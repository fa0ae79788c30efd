"""What the rules speak in: commands go in, and events or a refusal come out."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Annotated, Any, ClassVar, dataclass_transform

from msgspec import Meta, Struct, field

# A thousand such stacks still add up exactly in a browser's numbers.
MAX_AMOUNT = 10**12
MAX_TIME_MS = 4_102_444_800_000  # the year 2100

Id = Annotated[str, Meta(pattern=r"^[a-z0-9][a-z0-9-]{0,39}$")]
Name = Annotated[str, Meta(min_length=1, max_length=100, pattern=r"^[^\x00-\x20][^\x00-\x1f]*$")]
Note = Annotated[str, Meta(max_length=1000, pattern=r"^[^\x00-\x08\x0b-\x1f]*$")]
Reason = Annotated[str, Meta(min_length=1, max_length=1000, pattern=r"^[^\x00-\x20][^\x00-\x08\x0b-\x1f]*$")]
Chips = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
Cents = Annotated[int, Meta(ge=0, le=MAX_AMOUNT)]
Count = Annotated[int, Meta(ge=0, le=1_000_000_000)]
TimeMs = Annotated[int, Meta(ge=0, le=MAX_TIME_MS)]


def about(title: str, description: str = "", /, **labels: str) -> Meta:
    """A setting's words for the owner's form and the rule sheet. `labels` name the values of a choice."""
    return Meta(title=title, description=description, extra_json_schema={"labels": labels} if labels else None)


Upcast = Callable[[dict[str, Any]], dict[str, Any]]


# Subclasses are frozen too; the decorator tells type checkers so.
@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Frozen(Struct, frozen=True):
    """A value: state, part of an event, or a view. Its dicts are replaced, never changed in place."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Strict(Struct, frozen=True, forbid_unknown_fields=True):
    """A value that comes from outside: part of a command, or a house's settings."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Command(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    """Something asked for, in the imperative: `class Fold(Command, tag="hand.fold")`."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Event(Struct, frozen=True, tag_field="type"):
    """Something that happened, with its outcome: `class Folded(Event, tag="hand.folded")`."""

    schema: ClassVar[int] = 1
    # upcasts[n] turns a stored payload of schema n into one of schema n + 1.
    upcasts: ClassVar[Mapping[int, Upcast]] = {}
    # False for an event that leaves play as it was, so that it turns nobody's tap stale.
    changes_play: ClassVar[bool] = True
    # True for an undo, a void, a recount or a ruling: the audit lists every one.
    is_correction: ClassVar[bool] = False


def type_name(message_type: type[Struct]) -> str:
    return str(message_type.__struct_config__.tag)


class Moment(Frozen):
    """The time and the luck that come in with a command, since the rules have neither."""

    now_ms: int
    seed: int = 0

    def random(self) -> Random:
        return Random(self.seed)


class Refusal(Exception):
    """A stable code for programs, and a sentence that says what is wrong and what would be right."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


class BrokenInvariant(Exception):
    """Chips or money do not add up. No command may commit this, and no pack may hold it."""
