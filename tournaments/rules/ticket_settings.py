"""What a house allows with the tickets that its satellites give."""

from typing import Annotated, Literal

from msgspec import Meta

from room.kernel.rules.messages import Strict, about


class TicketRules(Strict):
    valid_days: Annotated[int, Meta(ge=0, le=3_650), about("Good for", "Days from when it is won. 0 for ever.")] = 365
    transferable: Annotated[bool, about("Transferable", "Its owner may sign it over to another player.")] = False
    cashable: Annotated[bool, about("Cashable", "Its owner may take its value in money.")] = False
    already_entered: Annotated[
        Literal["cash", "any_event", "keep"],
        about(
            "A winner who is already entered",
            "What they may do with the ticket.",
            cash="Take its value in money",
            any_event="Use it for any tournament",
            keep="Keep it for a later entry",
        ),
    ] = "cash"
    at_expiry: Annotated[
        Literal["lapse", "owed"],
        about(
            "When it expires",
            "What becomes of its value.",
            lapse="The house keeps it",
            owed="It is owed to the player in money",
        ),
    ] = "lapse"
