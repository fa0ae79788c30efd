"""The [cash] section of a house's rules."""

from typing import Annotated, Literal

from msgspec import Meta

from room.rules.messages import Cents, Strict

Minutes = Annotated[int, Meta(ge=0, le=24 * 60)]
BigBlinds = Annotated[int, Meta(ge=0, le=10_000)]

MINUTE_MS = 60_000
HOUR_MS = 60 * MINUTE_MS


def _says(title: str, description: str, **labels: str) -> Meta:
    return Meta(title=title, description=description, extra_json_schema={"labels": labels} if labels else None)


class CashRules(Strict):
    minimum_age: Annotated[
        int, Meta(ge=0, le=99), _says("Minimum age", "Nobody younger may sit in a cash game; 0 sets no age.")
    ] = 0
    minimum_buy_in_blinds: Annotated[
        BigBlinds, _says("Minimum buy-in", "In big blinds, for a game that posts no minimum of its own.")
    ] = 20
    maximum_buy_in_blinds: Annotated[
        BigBlinds, _says("Maximum buy-in", "In big blinds, for a game that posts no maximum of its own; 0 is no limit.")
    ] = 200
    short_stack: Annotated[
        Literal["plays", "must_rebuy"],
        _says(
            "Less than a big blind",
            "What happens to a player whose stack cannot cover the big blind.",
            plays="Plays on, all-in",
            must_rebuy="Is dealt out until they buy in again for the minimum",
        ),
    ] = "plays"
    return_minutes: Annotated[
        Minutes,
        _says(
            "Returning with less",
            "For this many minutes a player who quit a game must bring back all that they left with,"
            " and their session goes on.",
        ),
    ] = 60

    absent_players: Annotated[
        Literal["dealt_out", "dealt_in"],
        _says(
            "Absent players",
            "What happens to a seat whose player is away.",
            dealt_out="Dealt out, and owes the blinds it misses",
            dealt_in="Dealt in, and posts its blinds",
        ),
    ] = "dealt_out"
    new_player_posts: Annotated[
        bool, _says("New players post", "A new player posts a big blind, or waits for it, to be dealt in.")
    ] = False
    buying_the_button: Annotated[
        bool, _says("Buying the button", "A player between the button and the blinds may post both blinds alone.")
    ] = True
    free_seat_change_places: Annotated[
        int,
        Meta(ge=0, le=10),
        _says("Free seat change", "A player who moves more than this many places away from the big blind posts it."),
    ] = 2
    pick_up_after_missed_blinds: Annotated[
        int,
        Meta(ge=1, le=20),
        _says("Picking up", "After this many missed big blinds the floor is told that the player may be picked up."),
    ] = 3
    straddle: Annotated[
        Literal["none", "under_the_gun", "any_seat"],
        _says(
            "Straddles",
            "Who may post a live straddle of twice the largest blind.",
            none="Nobody",
            under_the_gun="The player left of the big blind",
            any_seat="Any player outside the blinds",
        ),
    ] = "under_the_gun"
    chopping_blinds: Annotated[
        bool, _says("Chopping blinds", "The blinds may take their money back when everyone else has folded.")
    ] = True
    running_it_twice: Annotated[
        bool, _says("Running it twice", "Players who are all-in may agree to deal the rest of the board twice.")
    ] = True
    bomb_pots: Annotated[
        bool, _says("Bomb pots", "A table may agree on a hand in which everyone antes and betting opens on the flop.")
    ] = True
    scoop_kills_at_blinds: Annotated[
        BigBlinds,
        _says("Kill in split games", "Scooping a pot of this many big blinds, or bring-ins, kills the next one."),
    ] = 10

    rake_basis_points: Annotated[
        int,
        Meta(ge=0, le=2000),
        _says("Rake", "Hundredths of a percent of each pot, rounded down to a chip: 1000 is 10%."),
    ] = 0
    rake_cap_cents: Annotated[Cents, _says("Rake cap", "The most that is raked from one hand; 0 is no cap.")] = 0
    no_flop_no_drop: Annotated[
        bool, _says("No flop, no drop", "A hand that ends in its first round of betting is not raked.")
    ] = True
    time_period_minutes: Annotated[
        int,
        Meta(ge=10, le=240),
        _says("Time collection", "Minutes between collections in a game that is raked by time."),
    ] = 30
    comp_cents: Annotated[Cents, _says("Comps", "What a player earns for each full hour of a session.")] = 0

    phone_in_minutes: Annotated[
        Minutes, _says("Phone-ins", "Minutes for which a name phoned in stays on a list; 0 takes no phone-ins.")
    ] = 60
    reserve_minutes: Annotated[
        int, Meta(ge=1, le=240), _says("Reserved seats", "Minutes for which the floor may hold a seat.")
    ] = 10
    table_change_minutes: Annotated[
        Minutes, _says("Table changes", "Minutes that a player waits between one table change and the next.")
    ] = 0
    new_table_minutes: Annotated[
        Minutes, _says("New tables", "Minutes that a new table runs before players from older ones may change to it.")
    ] = 0
    table_change_posts: Annotated[
        bool, _says("Posting after a table change", "A player who asks to change tables posts a big blind there.")
    ] = False
    hard_stop: Annotated[
        str,
        Meta(pattern=r"^(([01]?[0-9]|2[0-3]):[0-5][0-9])?$"),
        _says("Hard stop", "The time of day, like 03:30, after which no cash hand is dealt. Empty for none."),
    ] = ""
