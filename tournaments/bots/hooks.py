"""Where a jackpot, say, joins in a simulated game."""

from collections.abc import Callable

from room.simulation import Simulation

# Given the tournament's id and the player's.
AFTER_ENTRY: list[Callable[[Simulation, str, str], None]] = []
AFTER_GAME: list[Callable[[Simulation], None]] = []
