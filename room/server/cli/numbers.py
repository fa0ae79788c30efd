"""Numbers on their way in from the command line, and out to its JSON."""

import argparse
import re
from collections.abc import Callable


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        is_number = re.fullmatch(r"[0-9]{1,20}|[0-9]{1,3}(,[0-9]{3}){1,6}", text)
        if not (is_number and least <= (number := int(text.replace(",", ""))) <= most):
            raise argparse.ArgumentTypeError(f"“{text[:40]}” is not a whole number from {least:,} to {most:,}.")
        return number

    return read


def as_typed(cents: int) -> int | float:
    """1460, or 378.14."""
    return cents / 100 if cents % 100 else cents // 100
