"""What a jackpot refuses that no night in the other tests runs into."""

from jackpots.rules import commands as c
from tests.support.cash import CashGameRig
from tests.support.jackpots import ACES_FULL_BEATEN, BAD_BEAT, ONE_TWO, Pool, cards, deal


def entered(table, **facts):
    board, *holes = map(cards, ACES_FULL_BEATEN)
    players = tuple(table.players.values())
    return c.EnterClaim(table.id, board, players, dict(zip(players, holes, strict=False)), **facts)


def test_a_claim_needs_its_pot_and_a_table_that_plays_for_a_jackpot(room):
    table = CashGameRig(room, "tda", ONE_TWO).table(2)

    assert room.refused(entered(table)).code == "pot_missing"
    assert room.refused(entered(table, pot_cents=10_000)).code == "no_jackpot"


def test_a_claim_is_reversed_once_decided_and_pays_only_those_whom_it_awards(room):
    game = CashGameRig(room, "windy-crest", ONE_TWO)
    table, pool = game.table(6), Pool(room, BAD_BEAT)
    deal(room, table.id, *ACES_FULL_BEATEN, raise_to=1000)
    assert table.refused(c.VoidRabbitHunt, 1).code == "no_rabbit_hunt"
    assert pool.refused(c.ReverseClaim, 1, "A slip.").code == "claim_undecided"

    held = pool.books.pool_cents
    pool.stand_at(0)
    assert pool.refused(c.ApproveClaim, 1, "Seen.", from_what_is_left=True).code == "nothing_to_pay"

    pool.stand_at(held)
    pool.approve()
    assert pool.refused(c.PayJackpot, 1, game.person("Zoe")).code == "no_award"
