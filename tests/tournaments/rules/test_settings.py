import pytest
from msgspec.structs import replace

from room.houses.files import house_named
from room.kernel.rules.messages import Refusal
from tournaments.rules.settings import TournamentRules
from tournaments.rules.setup import ChipOffer, TournamentGame, check_setup


def rules_of(house):
    return house_named(house).section(TournamentRules)


def test_the_base_is_a_freezeout_at_tables_of_nine_with_the_default_of_every_setting():
    rules = rules_of("tda")
    (event,) = rules.events

    assert replace(rules, events=()) == TournamentRules()
    assert house_named("tda").settings["tournament"].keys() == set(TournamentRules.__struct_fields__)
    assert (event.seats, event.rebuy.limit, event.add_on.limit, event.re_entries) == (9, 0, 0, 0)
    assert (rules.balance_within, rules.halt_short, rules.final_table_redraw, rules.hard_stop) == (1, 3, True, "")


@pytest.mark.parametrize(
    ("house", "silent_on"),
    [
        ("bgp", "chop_players chop_floor chop_signers hard_stop floor_may_end"),
        ("stlouis-arc", "minimum_age colour_up equal_stacks chop_players chop_floor hard_stop"),
        ("windy-crest", "minimum_age colour_up balance_within halt_short equal_stacks chop_players chop_floor prizes"),
    ],
)
def test_where_a_rulebook_is_silent_the_base_holds(house, silent_on):
    for setting in silent_on.split():
        assert getattr(rules_of(house), setting) == getattr(rules_of("tda"), setting)


def test_assiniboia_hands_out_the_chips_that_its_rulebook_lists():
    weekly, racing = (
        [(chip.value, chip.per_stack) for chip in e.chips if chip.per_stack] for e in rules_of("assiniboia").events
    )

    assert racing == [(100, 7), (200, 4), (500, 5), (1_000, 5), (2_000, 3)]
    assert weekly == [*racing, (5_000, 1)]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"starting_stack": 25_000}, "The chips in a stack come to 20,000, but the starting stack is 25,000."),
        ({"add_on": ChipOffer(1), "add_on_level": 3}, "there is none after level 3"),
        ({"rebuy": ChipOffer(1)}, "through which level rebuys"),
        ({"re_entries": 1}, "A re-entry is a late entry."),
        ({"min_entries": 10, "max_entries": 9}, "at least the fewest"),
        ({"games": (TournamentGame("razz", "fixed_limit"),)}, "Razz is dealt to at most 8 players."),
    ],
)
def test_a_set_up_that_cannot_be_played_is_refused(change, said):
    with pytest.raises(Refusal, match=said):
        check_setup(replace(rules_of("tda").events[0], **change))
