from jackpots.streams import JACKPOT
from room.server.bots.simulation import Simulation
from room.server.bots.tournament import play_tournament
from tests.support.jackpots import ROYAL
from tests.support.season import Season


def test_over_a_season_money_in_is_paid_plus_repaid_plus_balance_after_every_event(db):
    season = Season(seed=1)

    season.play(steps=25)

    happened = season.audit()
    kinds = ("drop_taken", "drop_reversed", "rabbit_hunted", "claim_withdrawn", "claim_reversed", "paid")
    assert all(happened[f"jackpot.{kind}"] for kind in kinds) and happened["shared"], happened


def test_a_simulated_night_feeds_its_houses_pool(db):
    sim = Simulation(seed=1)

    play_tournament(sim, house="assiniboia", players=10)

    jackpot = sim.state(JACKPOT, ROYAL)
    (game,) = jackpot.games.values()
    assert jackpot.books.fees_cents == 500 * len(game.entries) > 0
