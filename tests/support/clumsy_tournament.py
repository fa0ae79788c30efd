from collections import Counter

from room.server.bots.clumsy_tournament import ClumsyDesk
from tests.support.packs import Pack


def prove_clumsy_nights(sim, seeds):
    """Gives the slips that were made."""
    slips = Counter()
    for seed in seeds:
        careful = ClumsyDesk(sim, seed, slip_rate=0).play()
        clumsy = ClumsyDesk(sim, seed, slip_rate=0.4)
        assert clumsy.play() == careful, seed
        slips += clumsy.slips
    assert Pack.of(sim).verify().problems == []
    return slips
