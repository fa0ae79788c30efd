import pytest

from room.server.bots.tournament import play_tournament
from tests.support.formats import prove_format
from tests.support.meddler import Meddler
from tests.support.packs import Pack
from tests.support.tournament import event_of, prove_night
from tournaments.rules.structures import Level

HOUSES = ["tda", "assiniboia", "bgp", "jack", "stlouis-arc", "windy-crest"]


@pytest.mark.parametrize("house", HOUSES)
def test_a_seeded_night_places_every_entry_and_reconciles_to_the_unit(sim, house):
    setup = event_of(house)
    quick = tuple(
        Level(3, row.small_blind, row.big_blind, row.ante, row.is_break, row.colour_up_to) for row in setup.levels
    )
    night = play_tournament(sim, house=house, players=12, setup=event_of(house, levels=quick), irregular=0.02)

    prove_night(sim, night)
    assert Pack.of(sim).verify().problems == []


@pytest.mark.parametrize("house", HOUSES)
def test_any_command_at_any_time_is_carried_out_whole_or_refused(sim, house):
    meddler = Meddler(sim, house)
    meddler.meddle(150)
    meddler.play_out()

    assert len(meddler.accepted) > 5


@pytest.mark.parametrize("format", ["satellite", "mystery"])
def test_bots_play_a_format_whose_pack_verifies(sim, format):
    prove_format(sim, format, players=6)
