"""The `[tournament]` section of a house's rules: what holds for all its events, and the events themselves."""

from typing import Annotated, Literal

from msgspec import Meta

from room.kernel.rules.messages import TIME_OF_DAY, Refusal, Strict, about
from tournaments.rules.points import PointsChart, check_chart
from tournaments.rules.prizes import PrizeRules, check_prize_rules
from tournaments.rules.setup import Stack, TournamentSetup, check_setup
from tournaments.rules.ticket_settings import TicketRules

_Minutes = Annotated[int, Meta(ge=0, le=100_000)]
_Players = Annotated[int, Meta(ge=0, le=10_000)]


class TournamentRules(Strict):
    minimum_age: Annotated[int, Meta(ge=0, le=99), about("Minimum age", "0 for no check at the desk.")] = 0
    entry_opens_minutes: Annotated[
        _Minutes, about("Entry opens", "Minutes before the start time that the desk opens. 0 for any time.")
    ] = 0
    prepay_closes_minutes: Annotated[
        _Minutes,
        about("Prepaying closes", "Minutes before the start time that a player who will be late must have paid."),
    ] = 0
    refunds: Annotated[
        Literal["until_start", "until_first_hand", "unless_prepaid"],
        about(
            "Refunds",
            "When a player may have their entry back.",
            until_start="Until the tournament starts",
            until_first_hand="Until they play their first hand",
            unless_prepaid="Until the tournament starts, unless they prepaid",
        ),
    ] = "until_start"
    transfers: Annotated[
        bool, about("Transfers", "An entry may be signed over to another player until the tournament starts.")
    ] = False
    forfeit_and_re_enter: Annotated[
        bool, about("Forfeit and re-enter", "Through the first break, a player may give up their chips to enter again.")
    ] = False
    alternates_lapse: Annotated[
        bool, about("Alternates lapse", "An alternate who has no seat when entry closes does not play.")
    ] = False

    no_show: Annotated[
        Literal["blinded_off", "minutes", "first_level", "first_break"],
        about(
            "No-shows",
            "When the floor is told to pull the chips of a player who has not arrived.",
            blinded_off="Like any absent player",
            minutes="After so many minutes",
            first_level="When the first level ends",
            first_break="When the first break ends",
        ),
    ] = "blinded_off"
    no_show_minutes: Annotated[_Minutes, about("No-show minutes", "Minutes of play, where no-shows go by minutes.")] = 0
    absence_minutes: Annotated[
        _Minutes, about("Absence", "Minutes of play away before the floor is told. 0: blinded off with no limit.")
    ] = 0
    leave_minutes: Annotated[_Minutes, about("Absence with leave", "The same, with the director's permission.")] = 0

    balance_within: Annotated[
        int, Meta(ge=1, le=9), about("Balance within", "The most players by which two tables may differ.")
    ] = 1
    halt_short: Annotated[
        int, Meta(ge=0, le=9), about("Halt when short by", "A table this many players short waits. 0 for never.")
    ] = 3
    halt_at_two_tables: Annotated[
        bool, about("Halt with two tables left", "Whether a short table also waits when only two remain.")
    ] = True
    broken_table_seats: Annotated[
        Literal["draw", "position"],
        about(
            "Seats from a broken table",
            "Where its players sit.",
            draw="Drawn at random",
            position="As near as possible to the position they had",
        ),
    ] = "draw"
    final_table_redraw: Annotated[bool, about("Final table redraw", "Everyone draws a new seat for it.")] = True
    final_table_minutes: Annotated[
        _Minutes, about("Final table levels", "Minutes a level at the final table. 0 keeps the structure's.")
    ] = 0
    extra_level_minutes: Annotated[
        _Minutes, about("Levels past the last", "Their minutes; blinds double each time. 0 keeps the last level's.")
    ] = 0

    hand_for_hand_players: Annotated[
        _Players, about("Hand-for-hand at", "It starts by itself with this many players left. 0: the floor calls it.")
    ] = 0
    busts_at_two_tables: Annotated[
        Literal["share", "stack"],
        about(
            "Busts at different tables",
            "How they rank in one hand of hand-for-hand play.",
            share="They share the places",
            stack="The bigger starting stack ranks higher",
        ),
    ] = "share"
    equal_stacks: Annotated[
        Literal["share", "best_hand"],
        about(
            "Equal stacks",
            "How players rank who start a hand with the same chips and bust in it.",
            share="They share the places; a spare unit goes nearest the button",
            best_hand="The best hand ranks higher, then a high card",
        ),
    ] = "share"

    colour_up: Annotated[
        Literal["race", "race_rounded_up", "round_up"],
        about(
            "Colour-up",
            "What odd chips become.",
            race="A race for their total, to the nearest chip; one chip a player",
            race_rounded_up="A race for their total, rounded up; one chip a player",
            round_up="Each player's are rounded up",
        ),
    ] = "race"
    face_value_above: Annotated[
        Stack, about("Face value only", "Above this big blind, a colour-up gives nothing for odd chips. 0 for never.")
    ] = 0
    inventory: Annotated[bool, about("Chip inventory", "Each tournament needs an opening and a closing count.")] = False

    chop_players: Annotated[_Players, about("Chop with at most", "The most players in a deal. 0 for any number.")] = 0
    chop_floor: Annotated[
        bool, about("Floor on a chop", "Nobody may take less than the next player out would have won.")
    ] = False
    chop_signers: Annotated[
        _Players, about("Signers of a chop", "This many, by chip count, sign for the money. 0: each signs their own.")
    ] = 0
    hard_stop: Annotated[
        str,
        Meta(pattern=TIME_OF_DAY),
        about("Hard stop", "The time of day, like 02:00, when play ends and chips rank the players. Empty for none."),
    ] = ""
    floor_may_end: Annotated[
        bool, about("The floor may end it", "At any time, with the players ranked by their chips.")
    ] = False

    prizes: Annotated[PrizeRules, about("Prizes", "For events that set none of their own.")] = PrizeRules()
    points: PointsChart = ()
    events: Annotated[
        tuple[TournamentSetup, ...], Meta(max_length=50), about("Events", "What a director picks from.")
    ] = ()
    tickets: Annotated[TicketRules, about("Tickets", "The seats that satellites give.")] = TicketRules()

    def __post_init__(self) -> None:
        try:
            check_prize_rules(self.prizes)
            check_chart(self.points)
            for setup in self.events:
                check_setup(setup)
        except Refusal as refusal:
            raise ValueError(refusal.message) from None
