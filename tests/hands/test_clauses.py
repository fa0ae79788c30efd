import re
from pathlib import Path

import pytest

from room.houses.files import SHIPPED, house_named
from room.kernel.registry import registry

DOCS = Path(__file__).parents[2] / "docs"


def settings_named(text):
    return set(re.findall(rf"`({'|'.join(registry.rule_sections)})\.(\w+)`", text))


@pytest.mark.parametrize("page", ["clauses.md", "floor.md"])
def test_every_setting_that_the_manual_names_exists(page):
    named = settings_named((DOCS / page).read_text(encoding="utf-8"))

    assert named
    assert {
        (section, name)
        for section, name in named
        if name not in registry.rule_sections[section].settings.__struct_fields__
    } == set()


@pytest.mark.parametrize("house", SHIPPED[1:])
def test_every_way_in_which_a_house_differs_at_the_table_is_traced_to_a_clause(house):
    page = (DOCS / "clauses.md").read_text(encoding="utf-8")
    own = page.partition(f"(`{house}`)")[2].partition("\n## ")[0] + "".join(re.findall(rf"\| `{house}`.*", page))
    base, settings = house_named("tda").settings, house_named(house).settings

    differing = {
        (section, name)
        for section in ("hand", "table")
        for name, value in settings[section].items()
        if value != base[section][name] and name != "clauses"
    }

    assert differing - settings_named(own) == set()
