"""What a tournament asks of a table's next hand: its stakes, or that it wait."""

from math import gcd

from hands.rules.hand.games import GAMES
from hands.rules.hand.lineup import Stakes
from hands.rules.table.dealing import Terms
from tournaments.rules import balance, clock, hand_for_hand
from tournaments.rules.scene import Scene
from tournaments.rules.setup import TournamentGame
from tournaments.rules.structures import Level

_NOT_PLAYING = {
    "registering": "The tournament has not started.",
    "bagged": "The chips are bagged for the day.",
    "finished": "The tournament has finished.",
    "cancelled": "The tournament was cancelled.",
}


def game_at(scene: Scene, table: str | None, row: int) -> TournamentGame:
    """With no table, the game that goes with the level."""
    t, setup = scene.t, scene.t.setup
    turn = 0
    if setup.rotation == "level":
        turn = clock.number_of_row(t, row) - 1
    elif table in t.tables:
        felt = scene.felt(table)
        by_hands = (felt.hands_played + bool(felt.running)) // setup.hands_a_game
        turn = by_hands if setup.rotation == "hands" else t.tables[table].game or 0
    return setup.games[turn % len(setup.games)]


def _smallest_chip(scene: Scene, table: str, level: Level) -> int:
    """Pots are split in it. The blinds, or odd chips that a colour-up left, can keep a smaller one in play."""
    t = scene.t
    unit = gcd((t.tables.get(table) or t.broken[table]).chip_unit, level.small_blind, level.big_blind, level.ante)
    step = gcd(unit, *(occupant.stack for occupant in scene.felt(table).seats.values()))
    return max((chip.value for chip in t.setup.chips if step % chip.value == 0), default=unit)


def stakes_at(scene: Scene, table: str) -> Stakes:
    """Read as a hand starts, so a new level applies from the next hand."""
    t = scene.t
    row = clock.next_level_row(t, clock.current_row(scene))
    level, game = clock.level_in_row(t, row), game_at(scene, table, row)
    chip, for_the_table = _smallest_chip(scene, table, level), t.setup.ante_by == "big_blind"
    if GAMES[game.game].is_stud:
        # Stud has no big blind to ante for the table, so the players share that ante.
        ante = -(-level.ante // (t.setup.seats * chip)) * chip if for_the_table else level.ante
        bring_in = level.small_blind or level.big_blind
        return Stakes(0, 0, ante, 0, game.game, game.betting, bring_in, level.big_blind, chip=chip)
    ante = 0 if game.betting == "fixed_limit" else level.ante
    antes = (0, ante) if for_the_table else (ante, 0)
    return Stakes(level.small_blind, level.big_blind, *antes, game.game, game.betting, chip=chip)


def why_held(scene: Scene, table: str) -> str | None:
    t = scene.t
    if t.phase != "running":
        return _NOT_PLAYING[t.phase]
    if table not in t.tables:
        return "This table has broken."
    if clock.is_past_hard_stop(t, scene.now_ms):
        return "The hard stop has come. Leave the stacks for the floor to count."
    if clock.level_in_row(t, clock.current_row(scene)).is_break:
        return "The tournament is on a break."
    if t.is_qualifying and len(t.tables[table].seats) == 1:
        return "This table has its winner, who goes on to the championship round."
    if any(order.kind == "redraw" for order in t.orders):
        return "Seats are drawn again as soon as every table has finished its hand."
    if balance.final_table_is_due(scene):
        return "The final table is reached. Wait for the floor."
    if balance.is_halted(t, table):
        return "This table is too short to play. Wait for the floor to bring a player."
    if t.hand_for_hand and hand_for_hand.has_finished_round(scene, table):
        return "Hand-for-hand: wait for the other tables to finish."
    return None


def terms_at(scene: Scene, table: str) -> Terms:
    t, stakes = scene.t, stakes_at(scene, table)
    denominations = tuple(sorted(chip.value for chip in t.setup.chips if chip.value >= stakes.chip))
    return Terms(stakes, why_held(scene, table), last_two=t.remaining == 2, denominations=denominations)
