"""The `[table]` section of a house's rules: the button, disputes and penalties."""

from typing import Annotated, Literal

from msgspec import Meta

from hands.rules.table.button import ButtonRule
from room.kernel.rules.messages import Strict, about

PenaltyKind = Literal["verbal", "written", "hands", "rounds", "minutes", "disqualification", "ban"]
Offence = Literal["out_of_turn", "exposed_card", "dodged_blind", "stalling", "conduct", "collusion", "other"]

TIME_OUT = ("hands", "rounds", "minutes")

PENALTY_NAMES: dict[PenaltyKind, str] = {
    "verbal": "Verbal warning",
    "written": "Written warning",
    "hands": "Missed hands",
    "rounds": "Missed rounds",
    "minutes": "Minutes away",
    "disqualification": "Disqualification",
    "ban": "Ban",
}
OFFENCE_NAMES: dict[Offence, str] = {
    "out_of_turn": "Acting out of turn",
    "exposed_card": "Exposing a card",
    "dodged_blind": "Dodging a blind",
    "stalling": "Stalling",
    "conduct": "Conduct",
    "collusion": "Collusion or cheating",
    "other": "Another offence",
}


_Kind = Annotated[PenaltyKind, Meta(title="Penalty", extra_json_schema={"labels": PENALTY_NAMES})]
_Offence = Annotated[Offence, Meta(extra_json_schema={"labels": OFFENCE_NAMES})]
_Clause = Annotated[str, Meta(max_length=80)]


class PenaltyStep(Strict):
    kind: _Kind
    count: Annotated[int, Meta(ge=0, le=600, title="How many", description="Hands, rounds or minutes.")] = 0

    def __post_init__(self) -> None:
        if self.kind in TIME_OUT and not self.count:
            raise ValueError(f"say how many {self.kind}")


class WrittenClause(Strict):
    number: Annotated[str, Meta(min_length=1, max_length=80), about("Clause", "Its number or name in the rulebook.")]
    text: Annotated[str, Meta(min_length=1, max_length=600), about("Wording")]


class Clauses(Strict):
    """Where the house's own rulebook speaks of each dispute."""

    pot: Annotated[_Clause, Meta(title="A disputed pot")] = "TDA 21"
    amount: Annotated[_Clause, Meta(title="The size of a bet")] = "TDA 45 to 49, 53 and 54"
    out_of_turn: Annotated[_Clause, Meta(title="Action out of turn")] = "TDA 55"
    exposed_card: Annotated[_Clause, Meta(title="An exposed card")] = ""
    misdeal: Annotated[_Clause, Meta(title="A misdeal")] = "TDA 38 and 40"
    dead_hand: Annotated[_Clause, Meta(title="A dead or mucked hand")] = ""
    clock: Annotated[_Clause, Meta(title="The clock")] = "TDA 31"
    chips: Annotated[_Clause, Meta(title="Hidden or missing chips")] = ""
    conduct: Annotated[_Clause, Meta(title="Conduct and penalties")] = "TDA 74"


class TableRules(Strict):
    button: Annotated[
        ButtonRule,
        about(
            "Button",
            "How the button and the blinds move when a player leaves.",
            dead="Dead button: the big blind moves on, and the button or small blind may be dead",
            moving="Moving button: it goes to the next player, and both blinds are always posted",
        ),
    ] = "dead"
    first_button: Annotated[
        Literal["drawn", "first_seat", "last_seat", "high_card"],
        about(
            "First button",
            "Where the button starts at a new table.",
            drawn="A seat drawn at random",
            first_seat="Seat 1",
            last_seat="The dealer's right",
            high_card="The highest card; ties draw again",
        ),
    ] = "drawn"

    all_in_hands_tabled: Annotated[
        Literal["tournaments", "always", "never"],
        about(
            "All-in hands face up",
            "Where nobody may muck at a showdown with a player all-in.",
            tournaments="In tournaments",
            always="In every game",
            never="Nowhere",
        ),
    ] = "tournaments"
    disputes_close: Annotated[
        Literal["next_hand", "hand_end"],
        about(
            "Disputes close",
            "After this, a ruling on a hand needs the floor's override.",
            next_hand="When the next hand starts",
            hand_end="When the hand ends",
        ),
    ] = "next_hand"

    penalty_steps: Annotated[
        tuple[PenaltyStep, ...],
        Meta(
            min_length=1,
            max_length=20,
            title="Penalty steps",
            description="What a first, second and later offence earns. The floor may choose another.",
        ),
    ] = (
        PenaltyStep("verbal"),
        PenaltyStep("hands", 1),
        PenaltyStep("rounds", 1),
        PenaltyStep("rounds", 2),
        PenaltyStep("disqualification"),
    )
    penalties_start: Annotated[
        Literal["after_the_hand", "at_once"],
        about(
            "Penalties start",
            "When a penalty given to a player in a hand begins.",
            after_the_hand="When the hand ends",
            at_once="At once: the hand is dead",
        ),
    ] = "after_the_hand"
    offences_count_days: Annotated[
        int,
        Meta(ge=1, le=3650, title="Offences count for", description="Days for which a penalty raises the next step."),
    ] = 1
    warned_first: Annotated[
        tuple[_Offence, ...],
        Meta(
            max_length=7,
            title="Warned first",
            description="Offences that earn a warning the first time, and time away from the table each time after.",
        ),
    ] = ()
    disqualifying: Annotated[
        tuple[_Offence, ...],
        Meta(max_length=7, title="Disqualifying", description="Offences whose first step is disqualification."),
    ] = ("collusion",)
    dodged_blinds: Annotated[
        Literal["penalty", "posts_both"],
        about(
            "Dodged blinds",
            "What a player who dodges a blind owes.",
            penalty="A warning or a penalty",
            posts_both="Both blinds in the next hand, and a penalty",
        ),
    ] = "penalty"
    hidden_chips_found_late: Annotated[
        Literal["kept", "removed"],
        about(
            "Hidden chips found late",
            "Chips that were hidden in an all-in and turn up after the next hand has started.",
            kept="They stay with their player",
            removed="They leave play",
        ),
    ] = "kept"
    clauses: Annotated[
        Clauses, Meta(title="Rulebook clauses", description="Shown to the floor beside each kind of dispute.")
    ] = Clauses()
    written_clauses: Annotated[
        tuple[WrittenClause, ...],
        Meta(max_length=40),
        about("Written clauses", "Rules that staff apply, and that Cardspeak does not enforce."),
    ] = ()
