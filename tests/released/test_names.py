import json
import subprocess
import sys
from pathlib import Path

from tests.released.names import broken

FOLDER = Path(__file__).parent


def python(code):
    done = subprocess.run([sys.executable, "-c", code], cwd=FOLDER.parents[1], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_every_name_of_a_release_can_be_imported_and_called_as_it_was():
    # In a process of its own, since serving installs an event loop.
    releases = sorted(map(str, FOLDER.glob("names-*.json")))
    found = python(
        "import json; from room.kernel.registry import load_django; load_django(); "
        "import room.server.event_loop; from tests.released.names import broken;"
        f"print(json.dumps([[*broken(json.load(open(file)))] for file in {releases}]))"
    )

    assert releases
    assert json.loads(found) == [[] for _ in releases]


def test_a_name_that_is_gone_or_takes_other_arguments_is_reported():
    found = list(broken({"room.rules.words": {"chips": ["amount", "unit"], "gone": None, "money": ["cents"]}}))

    assert [each.split(": ")[0] for each in found] == ["room.rules.words:chips", "room.rules.words:gone"]


def test_an_old_import_works_with_nothing_imported_before_it():
    code = "from hands.rules.hand.pots import pot_name; print(pot_name(0, 2))"

    assert python(code) == "the main pot\n"
