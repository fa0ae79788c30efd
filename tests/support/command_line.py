import json
import os
import subprocess
import sys
from pathlib import Path

from tests.sentences import heard

MANAGE = [sys.executable, str(Path(__file__).parents[2] / "manage.py")]


def environment(**extra):
    """A user's environment: the product's own settings, not the tests'."""
    return {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"} | extra


def cardspeak(*arguments, status=0, env=None, input=None):
    """Runs the command in a process of its own, and checks its exit status and that it showed no traceback."""
    command = [*MANAGE, *map(str, arguments)]
    done = subprocess.run(command, capture_output=True, text=True, env=environment(**env or {}), input=input)
    assert done.returncode == status, done.stderr
    assert "Traceback" not in done.stderr and "CARDSPEAK_TRACEBACK" not in done.stderr, done.stderr
    heard(done.stderr + done.stdout * bool(status))
    return done


def cardspeak_json(*arguments, **options):
    return json.loads(cardspeak(*arguments, "--json", **options).stdout)
