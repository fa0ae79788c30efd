"""The tablet draws taps before the server answers. Whenever it names the next player, the rules must agree."""

import subprocess
from pathlib import Path
from random import Random

import msgspec

from hands.hosting import rules_at_table
from hands.rules.hand import commands as c
from hands.rules.hand import engine
from hands.rules.hand.lineup import Stakes
from hands.rules.table import dealing
from hands.rules.table import events as e
from hands.rules.table.decide import play
from hands.rules.table.evolve import begin, fold
from hands.rules.table.felt import felt_of
from hands.rules.table.occupant import Occupant
from room.houses.files import house_named
from room.kernel.rules.messages import Moment
from tests.support.programs import program

FRONTEND = Path(__file__).parents[2] / "frontend"
TAPS_AHEAD = 6
GAMES = [("holdem", "no_limit"), ("omaha", "pot_limit"), ("holdem", "fixed_limit"), ("triple_draw", "fixed_limit")]

FORESEE = """
import { text } from "node:stream/consumers";
import { runnerImport } from "vite";
const { outlook } = (await runnerImport("./src/dealer/foresee.ts")).module;
const cases = JSON.parse(await text(process.stdin));
console.log(JSON.stringify(cases.map(([view, taps]) => outlook(view, taps.map((command) => ({ command }))))));
"""


def dealt(random, rules):
    table = begin(e.TableOpened("t", "Table", 9, e.TableHost("plain", "plain"), rules, "chips", True))
    seats = sorted(random.sample(range(1, 10), random.randint(2, 7)))
    stacks = (random.choice([50, 150, 700, 5000, 5000, 20_000]) for _ in seats)
    taken = [e.SeatTaken(seat, Occupant(f"p{seat}", "Ana", f"p{seat}", next(stacks))) for seat in seats]
    table = fold(table, [*taken, e.ButtonPlaced(seats[0], "by_hand")])
    game, betting = random.choice(GAMES)
    return fold(table, dealing.start(table, dealing.Terms(Stakes(100, 200, game=game, betting=betting)), Moment(0)))


def any_tap(random, options):
    turn = options.turns[0]
    taps = [(c.Check if turn.check else c.Call)("t", turn.seat)] * 6 + [c.Fold("t", turn.seat)]
    taps += [c.FoldTo("t", random.choice(options.fold_to))]
    taps += [c.CheckRound("t")] * options.check_round
    taps += [c.Raise("t", turn.seat, turn.raise_to.minimum)] * 2 if turn.raise_to else []
    taps += [c.AllIn("t", turn.seat)] if turn.all_in else []
    return random.choice(taps)


def seen(table):
    view = {"felt": felt_of(table, 0), "pad": {"options": engine.options(table.deal.hand), "next_hand": None}}
    return msgspec.json.decode(msgspec.json.encode(view))


def what_a_tap_depends_on(felt, options):
    turn = {key: each[key] for each in options["turns"][:1] for key in ("seat", "check", "call")}
    return turn, felt["hand"]["street"], [(seat["stack"], seat["bet"], seat["status"]) for seat in felt["seats"]]


def test_taps_drawn_ahead_of_the_server_never_light_the_wrong_seat():
    random, rules = Random(1), rules_at_table(house_named("tda"))
    cases, truths = [], []
    for _ in range(120):
        table, taps = dealt(random, rules), []
        views = [seen(table)]
        while table.deal.hand.phase == "betting":
            taps.append(any_tap(random, engine.options(table.deal.hand)))
            table = fold(table, play(table, taps[-1], Moment(0)))
            since = max(0, len(taps) - random.randint(1, TAPS_AHEAD))
            cases.append((views[since], taps[since:]))
            views.append(seen(table))
            truths.append(views[-1])

    node = [program("node"), "--input-type=module", "--eval", FORESEE]
    done = subprocess.run(node, input=msgspec.json.encode(cases), stdout=subprocess.PIPE, cwd=FRONTEND, check=True)
    foreseen = [pair for pair in zip(msgspec.json.decode(done.stdout), truths, strict=True) if not pair[0]["blind"]]
    assert len(foreseen) > len(cases) / 3
    for drawn, truth in foreseen:
        assert what_a_tap_depends_on(drawn["felt"], drawn["options"]) == what_a_tap_depends_on(
            truth["felt"], truth["pad"]["options"]
        )
