import copy
import json
from pathlib import Path

import pytest

from tests.released.shapes import breaking_changes, current_shapes

RELEASES = sorted(Path(__file__).parent.glob("*/shapes.json"))


@pytest.fixture(scope="module")
def shapes():
    return current_shapes()


def test_nothing_that_a_release_promised_is_broken(shapes):
    assert RELEASES
    for release in RELEASES:
        assert breaking_changes(json.loads(release.read_text()), shapes) == [], release.parent.name


def event(shapes, name):
    return shapes["stored"]["parts"][name]


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        (lambda s: event(s, "StaffAdded")["properties"].pop("login"), "event staff.added 1.login is gone"),
        (lambda s: event(s, "StaffAdded")["required"].append("age"), "event staff.added 1.age is now required"),
        (lambda s: event(s, "StaffAdded")["properties"]["role"]["enum"].remove("dealer"), "no longer takes 'dealer'"),
        (lambda s: s["stored"]["shapes"].pop("event room.founded 1"), "event room.founded 1 is gone"),
        (lambda s: s["parts"]["Command"]["oneOf"].pop(), "POST /api/commands/ body.command no longer takes"),
        (lambda s: s["parts"]["AddStaff"]["properties"]["name"].update(maxLength=9), ".name has a tighter maxLength"),
        (lambda s: s["parts"]["SentCommand"]["properties"]["preview"].update(default=True), "has another default"),
        (lambda s: s["parts"]["StaffRow"]["properties"]["name"].update(type="integer"), "[].name may now be integer"),
        (lambda s: s["written"]["shapes"].pop("GET /api/tables/"), "GET /api/tables/ is gone"),
        (lambda s: s["listed"]["cardspeak serve"].remove("--demo"), "cardspeak serve no longer takes --demo"),
        (lambda s: s["listed"]["view staff"].remove("auditor"), "view staff no longer takes auditor"),
    ],
)
def test_a_breaking_change_is_named(shapes, change, expected):
    changed = copy.deepcopy(shapes)
    change(changed)

    assert any(expected in found for found in breaking_changes(shapes, changed))


def test_additions_break_nothing(shapes):
    changed = copy.deepcopy(shapes)
    event(changed, "StaffAdded")["properties"]["age"] = {"type": "integer", "default": 0}
    changed["parts"]["StaffRow"]["properties"]["age"] = {"type": "integer"}
    changed["parts"]["AddStaff"]["properties"]["name"]["maxLength"] = 500

    assert breaking_changes(shapes, changed) == []
