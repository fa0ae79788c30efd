"""The [cash] section of a house's rules."""

from itertools import pairwise
from typing import Annotated, Literal

from msgspec import Meta

from room.kernel.rules.messages import TIME_OF_DAY, Cents, Strict, about

Minutes = Annotated[int, Meta(ge=0, le=24 * 60)]
BigBlinds = Annotated[int, Meta(ge=0, le=10_000)]

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS


ChipsFrom = Literal["drawer", "cage", "unrecorded"]


class RakeCap(Strict):
    players: Annotated[int, Meta(ge=2, le=10), about("With at most this many dealt in")]
    cap_cents: Annotated[Cents, about("Rake cap", "The most that is raked from such a hand; 0 is no rake.")]


class CashRules(Strict):
    minimum_age: Annotated[
        int, Meta(ge=0, le=99), about("Minimum age", "Nobody younger may sit in a cash game; 0 sets no age.")
    ] = 0
    minimum_buy_in_blinds: Annotated[
        BigBlinds, about("Minimum buy-in", "In big blinds, for a game that posts no minimum of its own.")
    ] = 20
    maximum_buy_in_blinds: Annotated[
        BigBlinds, about("Maximum buy-in", "In big blinds, for a game that posts no maximum of its own; 0 is no limit.")
    ] = 200
    short_stack: Annotated[
        Literal["plays", "must_rebuy"],
        about(
            "Less than a big blind",
            "What happens to a player whose stack cannot cover the big blind.",
            plays="Plays on, all-in",
            must_rebuy="Is dealt out until they buy in again for the minimum",
        ),
    ] = "plays"
    return_minutes: Annotated[
        Minutes,
        about(
            "Returning with less",
            "For this many minutes a player who quit a game must bring back all that they left with,"
            " and their session goes on.",
        ),
    ] = 60

    absent_players: Annotated[
        Literal["dealt_out", "dealt_in"],
        about(
            "Absent players",
            "What happens to a seat whose player is away.",
            dealt_out="Dealt out, and owes the blinds it misses",
            dealt_in="Dealt in, and posts its blinds",
        ),
    ] = "dealt_out"
    new_player_posts: Annotated[
        bool, about("New players post", "A new player posts a big blind, or waits for it, to be dealt in.")
    ] = False
    buying_the_button: Annotated[
        bool, about("Buying the button", "A player between the button and the blinds may post both blinds alone.")
    ] = True
    free_seat_change_places: Annotated[
        int,
        Meta(ge=0, le=10),
        about("Free seat change", "A player who moves more than this many places away from the big blind posts it."),
    ] = 2
    pick_up_after_missed_blinds: Annotated[
        int,
        Meta(ge=1, le=20),
        about("Picking up", "After this many missed big blinds the floor is told that the player may be picked up."),
    ] = 3
    straddle: Annotated[
        Literal["none", "under_the_gun", "any_seat"],
        about(
            "Straddles",
            "Who may post a live straddle of twice the largest blind.",
            none="Nobody",
            under_the_gun="The player left of the big blind",
            any_seat="Any player outside the blinds",
        ),
    ] = "under_the_gun"
    chopping_blinds: Annotated[
        bool, about("Chopping blinds", "The blinds may take their money back when everyone else has folded.")
    ] = True
    running_it_twice: Annotated[
        bool, about("Running it twice", "Players who are all-in may agree to deal the rest of the board twice.")
    ] = True
    bomb_pots: Annotated[
        bool, about("Bomb pots", "A table may agree on a hand in which everyone antes and betting opens on the flop.")
    ] = True
    scoop_kills_at_blinds: Annotated[
        BigBlinds,
        about("Kill in split games", "Scooping a pot of this many big blinds, or bring-ins, kills the next one."),
    ] = 10

    rake_basis_points: Annotated[
        int,
        Meta(ge=0, le=2000),
        about("Rake", "Hundredths of a percent of each pot, rounded down to a chip: 1000 is 10%."),
    ] = 0
    rake_cap_cents: Annotated[Cents, about("Rake cap", "The most that is raked from one hand; 0 is no cap.")] = 0
    short_handed_caps: Annotated[
        tuple[RakeCap, ...],
        Meta(max_length=9),
        about("Rake caps by players", "The first row that fits a hand takes the place of the rake cap."),
    ] = ()
    no_flop_no_drop: Annotated[
        bool, about("No flop, no drop", "A hand that ends in its first round of betting is not raked.")
    ] = True
    time_period_minutes: Annotated[
        int,
        Meta(ge=10, le=240),
        about("Time collection", "Minutes between collections in a game that is raked by time."),
    ] = 30
    comp_cents: Annotated[Cents, about("Comps", "What a player earns for each full hour of a session.")] = 0

    chips_from: Annotated[
        ChipsFrom,
        about(
            "Where chips come from",
            "Without the room's own drawer, each table has a bank with fills, credits and a count.",
            drawer="The cash room's own drawer",
            cage="A cage: players bring chips and walk off with them",
            unrecorded="Not recorded: seats and time alone",
        ),
    ] = "drawer"
    tip_keys_cents: Annotated[
        tuple[Annotated[int, Meta(ge=1, le=100_000)], ...],
        Meta(max_length=3),
        about("Tip keys", "The tips that the dealer can record with one tap after a pot."),
    ] = ()
    food_from_stacks: Annotated[
        bool, about("Food and drink", "Chips that a player spends on food or drink can be recorded.")
    ] = False
    hourly_allowance_cents: Annotated[
        Cents,
        about(
            "Allowance for chips off the table",
            "How short a stack may come up for each hour begun in the seat, as tips and food that nobody tapped;"
            " 0 is no allowance.",
        ),
    ] = 0

    phone_in_minutes: Annotated[
        Minutes, about("Phone-ins", "Minutes for which a name phoned in stays on a list; 0 takes no phone-ins.")
    ] = 60
    reserve_minutes: Annotated[
        int, Meta(ge=1, le=240), about("Reserved seats", "Minutes for which the floor may reserve a seat.")
    ] = 10
    table_change_minutes: Annotated[
        Minutes, about("Table changes", "Minutes that a player waits between one table change and the next.")
    ] = 0
    new_table_minutes: Annotated[
        Minutes, about("New tables", "Minutes that a new table runs before players from older ones may change to it.")
    ] = 0
    table_change_posts: Annotated[
        bool, about("Posting after a table change", "A player who asks to change tables posts a big blind there.")
    ] = False
    hard_stop: Annotated[
        str,
        Meta(pattern=TIME_OF_DAY),
        about("Hard stop", "The time of day, like 03:30, after which no cash hand is dealt. Empty for none."),
    ] = ""

    def __post_init__(self) -> None:
        if any(fewer.players >= more.players for fewer, more in pairwise(self.short_handed_caps)):
            raise ValueError("its rake caps must rise in players from row to row")

    @property
    def uses_drawer(self) -> bool:
        return self.chips_from == "drawer"

    @property
    def asks_amounts(self) -> bool:
        return self.chips_from != "unrecorded"

    @property
    def expects_tips(self) -> bool:
        return bool(self.tip_keys_cents or self.hourly_allowance_cents)
