import re

from room.houses.files import house_from_file
from tests.support.settings_reference import PAGE, page


def test_the_reference_lists_todays_settings():
    assert PAGE.read_text(encoding="utf-8") == page(), "Run python -m tests.support.settings_reference"


def test_the_references_example_is_a_sound_house():
    (example,) = re.findall(r"```toml\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)

    assert house_from_file(example.encode(), "example").name == "Thursday rules"
