"""A table played through its pure rules, with no database."""

from hands.hosting import rules_at_table
from hands.rules.hand.commands import Fold
from hands.rules.hand.lineup import Stakes
from hands.rules.table import dealing, state
from hands.rules.table import events as e
from hands.rules.table.decide import play
from hands.rules.table.evolve import begin, evolve
from hands.rules.table.occupant import Occupant
from room.houses.files import house_named
from room.kernel.rules.messages import Moment

NOW = Moment(1_000_000)
TERMS = dealing.Terms(Stakes(100, 200, chip=25))


def after(table, events):
    """Checks conservation after every event."""
    for event in events:
        table = evolve(table, event)
        state.check(table)
    return table


def sit(seat, stack=5000):
    return Occupant(f"p{seat}", f"Player {seat}", f"e{seat}", stack)


def table_of(seats, house="tda", button=1, size=10):
    """`seats` is seat numbers, or stacks by seat."""
    stacks = seats if isinstance(seats, dict) else dict.fromkeys(seats, 5000)
    rules = rules_at_table(house_named(house))
    table = begin(e.TableOpened("t", "Table 1", size, e.TableHost("plain", "h"), rules, "chips", True))
    table = after(table, [e.SeatTaken(seat, sit(seat, stack)) for seat, stack in stacks.items()])
    return after(table, [e.ButtonPlaced(button, "by_hand")] if button else [])


def dealt(table, terms=TERMS):
    return after(table, dealing.start(table, terms, NOW))


def folded_round(table):
    table = dealt(table)
    while table.running:
        table = after(table, play(table, Fold("t", table.running.hand.to_act), NOW))
    return table


def without(table, seat):
    who = table.seats[seat]
    return after(table, [e.SeatLeft(seat, who.player, who.stack, "bust")])
