import re
from pathlib import Path
from typing import get_args

from room.kernel.registry import registry
from room.kernel.rules.messages import type_name
from tournaments.rules.alerts import AlertCommand

SCREENS = Path(__file__).parents[2] / "frontend/src"


def test_every_command_for_a_person_can_be_sent_from_a_screen():
    source = "".join(file.read_text(encoding="utf-8") for file in SCREENS.rglob("*.tsx"))
    reachable = {*re.findall(r'"(\w+\.\w+)"', source), *map(type_name, get_args(AlertCommand))}
    offered = {
        name
        for name, handler in registry.handlers.items()
        if handler.roles and handler.command_type.__module__.startswith("tournaments.")
    }

    assert "tournament.create" in offered
    assert offered - reachable == set()
