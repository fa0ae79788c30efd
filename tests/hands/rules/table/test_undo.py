from random import Random

import pytest
from msgspec.structs import replace

from hands.rules.hand.games import GAMES
from hands.rules.hand.lineup import Levy, Stakes
from hands.rules.table import dealing, undo
from hands.rules.table.decide import play
from room.houses.files import SHIPPED
from room.kernel.rules.words import Words
from room.server.bots.player import choose
from tests.support.felt import NOW, after, table_of


def play_of(table):
    """All but the version, floor calls, what a redo needs, and the hand before, which an undone start uses up."""
    return replace(table, version=0, calls={}, undone=(), previous=None)


def undone(table):
    return after(table, undo.undo(table, NOW, Words()))


@pytest.mark.parametrize("seed", range(48))
def test_undoing_any_step_restores_the_state_before_it_and_every_event_conserves_chips(seed):
    random = Random(seed)
    stacks = {
        seat: random.choice((75, 200, 450, 1300, 6000)) for seat in random.sample(range(1, 11), random.randint(2, 7))
    }
    table = table_of(stacks, SHIPPED[seed % len(SHIPPED)], button=min(stacks))
    game = random.choice(list(GAMES)) if seed % 2 else "holdem"
    stakes = Stakes(100, 200, ante=25 * (seed % 3 == 0), game=game, bring_in=50, chip=25)
    terms = dealing.Terms(stakes, levies=(Levy("rake", basis_points=500),) * (seed % 4 == 0))

    for _ in range(3):
        if len(dealing.with_chips(table)) < 2:
            break
        states = [table, after(table, dealing.start(table, terms, NOW))]
        while (table := states[-1]).running:
            tap = choose(table.running.hand, "t", random, irregular=0.15, now_ms=NOW.now_ms)
            states.append(after(table, play(table, tap, NOW)))
            assert play_of(undone(states[-1])) == play_of(table)

        back = table
        for earlier in reversed(states[:-1]):
            back = undone(back)
            assert play_of(back) == play_of(earlier)
