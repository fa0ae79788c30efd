"""A dealer, a floor and a table of players that play through the real command path."""

from hands.bots.dealer import Steer, play_hand

__all__ = ["Steer", "play_hand"]
