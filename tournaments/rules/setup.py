"""One event's set-up: its game, structure, chips, prices and prizes. A house ships some, and a template stores one."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta

from hands.rules.hand.games import GAMES, LIMIT_NAMES, BettingLimit, GameKey
from room.kernel.rules.messages import Name, Refusal, Strict, about
from tournaments.rules.prizes import MAX_ENTRIES, PrizeRules, check_prize_rules
from tournaments.rules.structures import MAX_LEVELS, Levels, check_levels, level_number

# A full field of such stacks, or of such prices, is still a number that a browser holds exactly.
MAX_STACK = 10**9
MAX_PRICE_CENTS = 10**9

Stack = Annotated[int, Meta(ge=0, le=MAX_STACK)]
Price = Annotated[int, Meta(ge=0, le=MAX_PRICE_CENTS)]
LevelNumber = Annotated[int, Meta(ge=0, le=MAX_LEVELS)]
Entries = Annotated[int, Meta(ge=0, le=MAX_ENTRIES)]
_Times = Annotated[int, Meta(ge=0, le=999)]
_GAME_NAMES = {key: game.name for key, game in GAMES.items()}


class TournamentGame(Strict):
    game: Annotated[GameKey, Meta(title="Game", extra_json_schema={"labels": _GAME_NAMES})] = "holdem"
    betting: Annotated[BettingLimit, Meta(title="Betting", extra_json_schema={"labels": LIMIT_NAMES})] = "no_limit"

    @property
    def name(self) -> str:
        return f"{LIMIT_NAMES[self.betting]} {GAMES[self.game].name}"


class ChipColour(Strict):
    value: Annotated[int, Meta(ge=1, le=MAX_STACK, title="Value")]
    colour: Annotated[Name, Meta(title="Colour")]
    per_stack: Annotated[int, Meta(ge=0, le=1000, title="In a starting stack")] = 0


class ChipOffer(Strict):
    limit: Annotated[_Times, about("How many", "The most that one entry may buy. 0 for none.")] = 0
    chips: Annotated[Stack, about("Chips", "What it buys. 0 for a starting stack.")] = 0
    price_cents: Annotated[Price, about("Price", "Counts as revenue, from which the prize pool comes.")] = 0
    fee_cents: Annotated[Price, about("Fee", "Paid on top, and kept by the house.")] = 0
    staff_cents: Annotated[Price, about("For the staff", "Paid on top, and due to the staff: a dealer add-on.")] = 0


class NonCashPrize(Strict):
    place: Annotated[int, Meta(ge=1, le=MAX_ENTRIES, title="Place")]
    name: Annotated[Name, Meta(title="Prize")]
    value_cents: Annotated[Price, about("Value", "For the slip and for tax reports. It is no part of the pool.")] = 0


class Championship(Strict):
    starting_stack: Annotated[int, Meta(ge=1, le=MAX_STACK, title="Starting stack")]
    levels: Annotated[Levels, Meta(title="Levels")]
    min_players: Annotated[
        int, Meta(ge=2, le=100), about("Fewest players", "Wild cards fill the round up to this many.")
    ] = 8


class MysteryBounties(Strict):
    from_level: Annotated[LevelNumber, about("From level", "A knockout earns an envelope from then. 0 for none.")] = 0
    from_players: Annotated[Entries, about("From players left", "Or from when this many remain. 0 for none.")] = 0
    drawn_by: Annotated[
        Literal["program", "staff"],
        about("Drawn by", program="Cardspeak, from a sealed order", staff="The player, from real envelopes"),
    ] = "program"


class Satellite(Strict):
    target: Annotated[Name, about("Target", "The name of the event that its seats are for.")]
    seat_cents: Annotated[int, Meta(ge=1, le=MAX_PRICE_CENTS), about("A seat", "The target's full price.")]
    milestone_stack: Annotated[Stack, about("Milestone", "Whoever reaches this stack wins a seat. 0 for none.")] = 0


class TournamentSetup(Strict):
    name: Annotated[Name, Meta(title="Name")]
    starting_stack: Annotated[int, Meta(ge=1, le=MAX_STACK, title="Starting stack")]
    levels: Annotated[Levels, Meta(title="Levels")]
    chips: Annotated[
        tuple[ChipColour, ...], Meta(max_length=20), about("Chips", "Each denomination, and how many a stack has.")
    ] = ()
    seats: Annotated[int, Meta(ge=2, le=10), about("Seats a table", "The final table has as many.")] = 9
    games: Annotated[
        tuple[TournamentGame, ...],
        Meta(min_length=1, max_length=20),
        about("Games", "One game, or several in the order that they rotate."),
    ] = (TournamentGame(),)
    rotation: Annotated[
        Literal["level", "hands", "dealers_choice"],
        about(
            "The game changes",
            "With more than one game.",
            level="With each level",
            hands="Every so many hands",
            dealers_choice="When the table chooses",
        ),
    ] = "level"
    hands_a_game: Annotated[int, Meta(ge=1, le=100), about("Hands a game", "When games rotate by hands.")] = 8
    ante_by: Annotated[
        Literal["big_blind", "everyone"],
        about("Antes", "Who posts a level's ante.", big_blind="The big blind, for the table", everyone="Every player"),
    ] = "big_blind"

    buy_in_cents: Annotated[Price, about("Buy-in", "Counts as revenue, from which the prize pool comes.")] = 0
    fee_cents: Annotated[Price, about("Fee", "Paid with each entry, and kept by the house.")] = 0
    bounty_cents: Annotated[Price, about("Bounty", "Paid with each entry, and won by whoever puts it out.")] = 0
    hospitality_cents: Annotated[
        Price, about("Hospitality", "Paid with a player's first entry of each calendar month.")
    ] = 0
    on_time_bonus_percent: Annotated[
        int, Meta(ge=0, le=100), about("On-time bonus", "Percent more chips for an entry paid before the start time.")
    ] = 0

    min_entries: Annotated[Entries, about("Fewest entries", "With fewer, the tournament does not start.")] = 2
    max_entries: Annotated[Entries, about("Most entries", "Re-entries count. 0 for no limit.")] = 0
    late_entry_level: Annotated[
        LevelNumber,
        about("Late entry through level", "Includes a break after that level. 0 closes entry at the start."),
    ] = 0
    alternates: Annotated[bool, about("Alternates", "When every seat is taken, entries wait in line for one.")] = False
    re_entries: Annotated[_Times, about("Re-entries", "How often a player who is out may enter again.")] = 0

    rebuy: Annotated[ChipOffer, Meta(title="Rebuys")] = ChipOffer()
    rebuy_level: Annotated[LevelNumber, about("Rebuys through level", "Includes a break after that level.")] = 0
    rebuy_stack: Annotated[Stack, about("Rebuy with at most", "0 allows a rebuy only to a player with no chips.")] = 0
    add_on: Annotated[ChipOffer, Meta(title="Add-ons")] = ChipOffer()
    add_on_level: Annotated[LevelNumber, about("Add-ons after level", "Sold in the break after that level.")] = 0
    bonus: Annotated[ChipOffer, about("Bonus buys", "Extra chips, sold before a player's first hand.")] = ChipOffer()

    prizes: Annotated[PrizeRules | None, about("Prizes", "Left out, the house's own apply.")] = None
    non_cash_prizes: Annotated[tuple[NonCashPrize, ...], Meta(max_length=500, title="Non-cash prizes")] = ()
    championship: Annotated[
        Championship | None,
        about("Championship round", "Makes it a shootout: each table plays to one winner, and the winners meet."),
    ] = None
    cause: Annotated[
        Name | None, about("In aid of", "Makes it a charity night, with gifts, sponsored seats and a total raised.")
    ] = None

    progressive_percent: Annotated[
        int, Meta(ge=0, le=100), about("Progressive", "The percent of a bounty that goes on its winner's head.")
    ] = 0
    mystery: Annotated[MysteryBounties | None, about("Mystery bounties", "The bounties go into envelopes.")] = None
    satellite: Annotated[Satellite | None, about("Satellite", "The prize pool pays seats in another event.")] = None
    takes_tickets_for: Annotated[
        str,
        Meta(max_length=100, pattern=r"^[^\x00-\x1f]*$"),
        about("Takes tickets for", "A target whose tickets enter it, besides those for its own name."),
    ] = ""

    @property
    def smallest_chip(self) -> int:
        return min((chip.value for chip in self.chips), default=1)


def check_setup(setup: TournamentSetup) -> None:
    check_levels(setup.levels)
    if setup.championship:
        check_levels(setup.championship.levels)
    if setup.prizes:
        check_prize_rules(setup.prizes)
    for problem in (*_problems(setup), *_award_problems(setup)):
        raise problem


def _award_problems(setup: TournamentSetup) -> Iterator[Refusal]:
    mystery, satellite = setup.mystery, setup.satellite
    if (mystery or setup.progressive_percent) and not setup.bounty_cents:
        yield Refusal("bad_setup.no_bounty")
    if mystery and setup.progressive_percent:
        yield Refusal("bad_setup.bounty_kind")
    if mystery and bool(mystery.from_level) == bool(mystery.from_players):
        yield Refusal("bad_setup.mystery_from")
    if mystery and 0 < mystery.from_level <= setup.late_entry_level:
        yield Refusal("bad_setup.mystery_level", level=setup.late_entry_level)
    if satellite and setup.championship:
        yield Refusal("bad_setup.shootout_satellite")
    if satellite and 0 < satellite.milestone_stack <= setup.starting_stack:
        yield Refusal("bad_setup.milestone")


def _problems(setup: TournamentSetup) -> Iterator[Refusal]:
    values = [chip.value for chip in setup.chips]
    handed_out = sum(chip.value * chip.per_stack for chip in setup.chips)
    breaks = {level_number(setup.levels, row) for row, level in enumerate(setup.levels) if level.is_break}
    tightest = min((GAMES[each.game] for each in setup.games), key=lambda game: game.most_players)
    if setup.seats > tightest.most_players:
        yield Refusal("bad_setup.seats", game=tightest.name, most=tightest.most_players)
    if len(set(values)) < len(values):
        yield Refusal("bad_setup.chip_twice")
    if handed_out not in (0, setup.starting_stack):
        yield Refusal("bad_setup.stack", chips=handed_out, stack=setup.starting_stack)
    if 0 < setup.max_entries < max(setup.min_entries, 2):
        yield Refusal("bad_setup.entries", fewest=setup.min_entries)
    if setup.rebuy.limit and not setup.rebuy_level:
        yield Refusal("bad_setup.rebuys")
    if setup.add_on.limit and setup.add_on_level not in breaks:
        yield Refusal("bad_setup.add_ons", level=setup.add_on_level)
    if setup.re_entries and not setup.late_entry_level:
        yield Refusal("bad_setup.re_entry")
    if setup.championship and setup.late_entry_level:
        yield Refusal("bad_setup.late_shootout")
    if setup.championship and setup.bounty_cents:
        yield Refusal("bad_setup.shootout_bounty")
