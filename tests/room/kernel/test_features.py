import pytest

from hands.streams import TABLE
from room.kernel.features import Feature, command
from room.kernel.registry import Registry, registry
from room.kernel.rules.roles import DEALING, FLOOR
from tests.room.kernel.purses import PURSE, Note, Pay


def pay_or_note(work: object, command: Pay | Note) -> int:
    return 0


def test_a_handlers_commands_and_answer_are_those_of_its_annotations():
    handlers = command(pay_or_note, roles=FLOOR, about=PURSE)

    assert [(each.command_type, each.answer_type) for each in handlers] == [(Pay, int), (Note, int)]


@pytest.mark.parametrize(("about", "problem"), [(PURSE, "must be about a table"), (TABLE, "must say which table")])
def test_a_dealers_command_must_be_about_their_table(about, problem):
    with pytest.raises(ValueError, match=problem):
        command(pay_or_note, roles=DEALING, about=about)


def test_two_features_cannot_declare_one_command():
    clashing = Registry()
    clashing.features = [
        Feature(commands=[command(pay_or_note, roles=roles, about=PURSE)]) for roles in (FLOOR, FLOOR | {"auditor"})
    ]

    with pytest.raises(ValueError, match="is declared twice"):
        assert clashing.handlers


def test_a_view_that_dealers_may_ask_of_a_table_is_about_it():
    views = [view for view in registry.views.values() if "dealer" in view.roles]
    of_a_table = [view for view in views if "table" in view.params_type.__struct_fields__]

    assert of_a_table
    assert [view.name for view in of_a_table if view.about is not TABLE] == []
