"""`cardspeak payouts`: a house's prize table for a field."""

import argparse
from itertools import groupby

from room.houses.files import house_named
from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import money, ordinal
from room.server.cli.console import amount, print_json
from room.server.cli.numbers import as_typed, whole_number
from tournaments.rules.prizes import MAX_ENTRIES, prize_pool, prize_table
from tournaments.rules.settings import TournamentRules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--rules", default="tda", metavar="NAME", help="a house, or a house's file (default: tda)")
    parser.add_argument(
        "--entries", type=whole_number(2, MAX_ENTRIES), required=True, metavar="N", help="players, not counting rebuys"
    )
    parser.add_argument(
        "--revenue", type=amount, required=True, metavar="AMOUNT", help="buy-ins, rebuys and add-ons, without fees"
    )


def run(args: argparse.Namespace) -> int:
    house = house_named(args.rules)
    section = house.section(TournamentRules)
    event = next(iter(section.events), None)
    rules = (event and event.prizes) or section.prizes
    if event:
        if args.entries < event.min_entries:
            raise Refusal("too_few.payouts", house=house.name, min_entries=event.min_entries)
        if 0 < event.max_entries < args.entries:
            raise Refusal("entries_full.payouts", house=house.name, max_entries=event.max_entries)
    pool = prize_pool(rules, args.revenue)
    prizes = prize_table(rules, args.entries, pool)
    if args.json:
        print_json({"prize_pool": as_typed(pool), "prizes": [as_typed(cents) for cents in prizes]})
        return 0
    print(f"{'Prize pool':<20}{money(pool):>15}")
    for cents, alike in groupby(enumerate(prizes, 1), key=lambda prize: prize[1]):
        first, *rest = (ordinal(place) for place, _ in alike)
        print(f"{f'{first} to {rest[-1]}' if rest else first:<20}{money(cents):>15}")
    for prize in event.non_cash_prizes if event else ():
        print(f"{ordinal(prize.place):<20}{prize.name:>15}")
    return 0
