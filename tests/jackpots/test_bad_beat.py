import pytest

from hands.cash.rules.shifts import CountShift
from hands.cash.rules.spread import Spread, SpreadGame
from hands.rules.hand.commands import AwardPot, Fold
from hands.rules.table.commands import RuleVoid, RuleWinners, UndoTap
from jackpots.rules import commands as c
from tests.support.cash import CashGameRig
from tests.support.jackpots import ACES_FULL_BEATEN, BAD_BEAT, ONE_TWO, Pool, cards, deal

KINGS_FULL_BEATEN = ("Ks3s3d7c6h", "3h3c", "KhKd")


@pytest.fixture
def game(room):
    return CashGameRig(room, "windy-crest", ONE_TWO)


@pytest.fixture
def pool(room, game):
    return Pool(room, BAD_BEAT)


@pytest.fixture
def table(game):
    return game.table(6)


def play(table, *shown, raise_to=1000):
    deal(table.room, table.id, *shown, raise_to=raise_to)
    table.room.wait(seconds=30)


def ordinary_pot(table, raise_to=1000):
    deal(table.room, table.id, None, raise_to=raise_to)
    table.tap(AwardPot, (1,))


def shown_later(table, board, *holes, hand=1):
    return c.ShowJackpotHand(table.id, hand, cards(board), dict(enumerate(map(cards, holes), 1)))


def test_the_first_game_opens_the_jackpot_with_its_seed(room, pool):
    (meter,) = room.view("jackpot-meters")

    assert (meter.amount_cents, meter.qualifying) == (10_000, "Aces full or better beaten, both hole cards playing")
    assert pool.books.seed_owed_cents == 10_000


@pytest.mark.parametrize(("raise_to", "pot", "drop"), [(400, 1000, 0), (500, 1200, 100)])
def test_a_small_blind_is_dropped_only_from_a_pot_over_ten_dollars(pool, table, raise_to, pot, drop):
    ordinary_pot(table, raise_to)

    assert table.state.deal.result.pots[0].amount == pot
    assert pool.books.drops_cents == drop
    assert sum(table.stacks.values()) == 120_000 - drop


def test_omaha_pays_no_drop(room):
    table = CashGameRig(room, "windy-crest", Spread(100, 200, (SpreadGame("omaha"),))).table(4)
    ordinary_pot(table)

    assert Pool(room, BAD_BEAT).books.drops_cents == 0


def test_after_drops_of_130_the_host_has_100_back_and_the_pool_is_130(pool, table):
    pool.do(c.CollectDrop, 9950, "The kitchen table's box")
    assert (pool.books.repaid_cents, pool.books.pool_cents) == (9950, 10_000)

    ordinary_pot(table)
    pool.do(c.CollectDrop, 2950, "The kitchen table's box")

    assert (pool.books.repaid_cents, pool.books.pool_cents) == (10_000, 13_000)


def test_a_bad_beat_is_raised_approved_and_paid(room, pool, table):
    pool.stand_at(45_000)
    play(table, *ACES_FULL_BEATEN)
    (waiting,) = room.view("jackpot-waiting-claims")
    assert (waiting.standing, waiting.amount_cents, pool.books.pool_cents) == ("to_decide", 44_998, 45_000)
    assert pool.refused(c.PayJackpot, 1).code == "claim_not_approved"
    assert pool.refused(c.ApproveClaim, 1, "Why not", by=pool.cashier).code == "forbidden"

    pool.approve()
    slips = pool.pay()

    assert [(one.name, one.amount_cents) for one in slips[:3]] == [("Ben", 22_500), ("Ana", 11_250), ("Cy", 2812)]
    assert [(one.slip.number, one.slip.payer) for one in slips[:2]] == [(1, "Cashier"), (2, "Cashier")]
    assert pool.books.pool_cents == 2 + 10_000
    assert room.view("jackpot-waiting-claims") == []


def test_a_claim_is_never_approved_or_paid_twice(pool, table):
    play(table, *ACES_FULL_BEATEN)
    pool.approve()
    pool.pay(player=table.players[2])

    assert pool.refused(c.ApproveClaim, 1, "Again").code == "claim_decided"
    assert pool.refused(c.PayJackpot, 1, table.players[2]).message == "Ben has already been paid on claim 1."
    assert len(pool.pay()) == 5
    assert pool.refused(c.PayJackpot, 1).code == "already_paid"


def test_the_hand_and_the_amount_go_by_the_pool_when_the_hand_started(room, pool, table):
    pool.do(c.CollectDrop, 10_000, "Repays the seed")
    pool.stand_at(39_900)
    table.start()
    room.wait(seconds=5)
    pool.stand_at(70_000)
    play(table, *KINGS_FULL_BEATEN)
    play(table, *KINGS_FULL_BEATEN)
    pool.stand_at(90_000)
    pool.approve(2)

    assert pool.claim(1).line.unmet == [
        "With $399 in the pool, aces full or better must lose; Ben holds a full house, kings full of threes."
    ]
    assert pool.awards(2)[0] == 70_100 // 2


def test_a_near_miss_is_paid_only_by_setting_the_terms_aside(pool, table):
    play(table, *KINGS_FULL_BEATEN)
    assert pool.claim().line.standing == "near_miss"
    assert pool.refused(c.ApproveClaim, 1, "Close enough").code == "claim_unmet"

    pool.approve(override=True)

    assert pool.awards()[0] == 5000


def test_a_refusal_keeps_its_reason_and_moves_no_money(pool, table):
    play(table, *ACES_FULL_BEATEN)
    before = pool.books

    pool.do(c.RefuseClaim, 1, "They told each other what they held")

    assert pool.books == before
    assert pool.claim().decision.reason == "They told each other what they held"
    assert pool.refused(c.PayJackpot, 1).code == "claim_not_approved"


@pytest.mark.parametrize("approved", [False, True])
def test_undoing_the_hand_reverses_its_drop_and_withdraws_its_claim(pool, table, approved):
    pool.stand_at(45_000)
    before = pool.books
    play(table, *ACES_FULL_BEATEN)
    if approved:
        pool.approve()

    table.undo()

    assert pool.books == before
    assert pool.claim().line.standing == "withdrawn"


def test_voiding_an_earlier_hand_does_the_same(pool, table):
    before = pool.books
    play(table, *ACES_FULL_BEATEN)
    table.walk()

    table.do(RuleVoid, hand=1, reason="A fouled deck", override=True)

    assert pool.books == before
    assert pool.claim().line.standing == "withdrawn"


def test_a_paid_claim_is_reversed_only_by_a_ruling(pool, table):
    before = pool.books
    play(table, *ACES_FULL_BEATEN)
    pool.approve()
    pool.pay(from_drawer=True)
    assert table.refused(UndoTap, by=table.dealer).code == "claim_paid"
    assert table.refused(RuleVoid, hand=1, reason="A fouled deck").code == "claim_paid"
    assert pool.refused(c.ReverseClaim, 1, "A fouled deck", by=pool.cashier).code == "forbidden"

    pool.do(c.ReverseClaim, 1, "A fouled deck")
    table.do(RuleVoid, hand=1, reason="A fouled deck")

    assert pool.books == before


def test_a_jackpot_won_at_a_cash_table_is_paid_from_the_shift_and_opens_no_drawer(room, pool, table):
    play(table, *ACES_FULL_BEATEN)
    pool.approve()
    held = room.view("cash-shift").in_drawer_cents

    paid = sum(award.amount_cents for award in pool.pay(from_drawer=True))

    shift = room.view("cash-shift")
    assert (shift.paid_out_cents, shift.in_drawer_cents, shift.unexplained_cents) == (paid, held - paid, 0)
    assert paid > 0
    assert room.view("drawers").open == []

    room.do(CountShift(1, held - paid, held - paid), pool.cashier)
    assert room.view("cash-shift", shift=1).count.variance_cents == 0

    pool.do(c.ReverseClaim, 1, "A fouled deck")
    assert room.view("cash-shift").paid_out_cents == -paid
    assert room.view("cash-shift", shift=1).in_drawer_cents == held - paid


def test_a_drop_goes_back_even_when_the_pool_is_empty(pool, table):
    pool.do(c.CollectDrop, 10_000, "Repays the seed")
    ordinary_pot(table)
    pool.stand_at(0)

    table.undo()

    assert (pool.books.drops_cents, pool.books.pool_cents, pool.books.seed_owed_cents) == (0, 0, 100)


def test_the_jackpot_key_takes_the_cards_of_a_hand_won_by_tap(room, pool, table):
    ordinary_pot(table)
    assert [who.name for who in room.view("table-jackpots", table=table.id).last.seats] == ["Ana", "Ben"]
    table.start()

    (mistapped,) = room.do(shown_later(table, "AsKsKd7c2h", "KhKc", "AhQd"), table.dealer)
    (raised,) = room.do(shown_later(table, *ACES_FULL_BEATEN), table.dealer)

    assert (mistapped.qualifies, raised.qualifies) == (False, True)
    assert [line.claim for line in room.view("table-jackpots", table=table.id).last.claims] == [2]
    pool.approve(2)
    assert room.refused(shown_later(table, *ACES_FULL_BEATEN), table.dealer).code == "claim_decided"


@pytest.mark.parametrize(
    ("shown", "hand", "code"),
    [
        (("AsKsKd7c2h", "KhKc", "AsAd"), 1, "card_twice"),
        (("AsKsKd7c2h", "KhKc3c", "AhAd"), 1, "wrong_card_count"),
        (("AsKsKd7c2h", "KhKc"), 1, "no_loser"),
        (ACES_FULL_BEATEN, 7, "no_such_hand"),
    ],
)
def test_impossible_cards_are_refused(room, table, shown, hand, code):
    ordinary_pot(table)

    assert room.refused(shown_later(table, *shown, hand=hand), table.dealer).code == code


def test_the_jackpot_key_cannot_change_cards_that_the_hand_recorded(room, table):
    play(table, "AsKsKd7c2h", "KhKc", "AhQd")

    assert room.refused(shown_later(table, *ACES_FULL_BEATEN), table.dealer).code == "cards_differ"


def test_a_pot_awarded_to_the_wrong_player_qualifies_once_it_is_awarded_again(room, pool, table):
    deal(room, table.id, None, raise_to=1000)
    table.tap(AwardPot, (2,))
    room.do(shown_later(table, *ACES_FULL_BEATEN), table.dealer)
    assert pool.claim().line.unmet == ["Ana was not awarded the pot."]
    table.walk()

    table.do(RuleWinners, (1,), hand=1, reason="Four kings", override=True)

    assert [pool.claim(number).line.standing for number in (1, 2)] == ["withdrawn", "to_decide"]


def test_the_floor_enters_a_claim_for_a_table_with_no_tablet(room, game, pool):
    table = game.table(4, tapped=False)
    board, winner, loser = map(cards, ACES_FULL_BEATEN)
    players = tuple(table.players.values())
    claim = c.EnterClaim(table.id, board, players, {players[0]: winner, players[1]: loser}, pot_cents=4000)
    assert room.refused(claim, table.dealer).code == "forbidden"

    room.do(claim, pool.floor)
    pool.approve()

    assert pool.awards() == [5000, 2500, 1250, 1250]
    assert room.refused(claim, pool.floor).code == "claim_decided"


def two_tables_hit_at_once(game, pool):
    tables = [game.table(4), game.table(4)]
    pool.stand_at(40_000)
    for table in tables:
        table.start()
    for table in tables:
        play(table, *ACES_FULL_BEATEN)


def test_two_tables_that_hit_at_once_can_share(game, pool):
    two_tables_hit_at_once(game, pool)
    assert [line.claim for line in pool.claim().simultaneous] == [2]

    pool.approve(together=(2,))

    assert pool.awards(1) == pool.awards(2) == [10_000, 5000, 2500, 2500]
    assert pool.books.pool_cents == 10_000


def test_a_payout_above_the_pool_is_refused(game, pool):
    two_tables_hit_at_once(game, pool)
    pool.approve()

    refusal = pool.refused(c.ApproveClaim, 2, "Checked by replay")
    pool.approve(2, from_what_is_left=True)

    assert refusal.message == "This pays $400, and the pool holds $100. Add money, or pay from what is left."
    assert pool.awards(2) == [5000, 2500, 1250, 1250]


def test_a_rabbit_hunt_costs_a_dollar_a_street_and_can_be_taken_back(room, pool, table):
    table.start()
    assert table.refused(c.HuntRabbit, 1, 4, 1).code == "too_late"
    while table.state.running:
        table.tap(Fold, table.hand.to_act)
    before = pool.books

    table.tap(c.HuntRabbit, 1, 4, 2)

    assert (table.stacks[4], pool.books.rabbit_hunts_cents) == (19_800, 200)
    assert room.view("table-jackpots", table=table.id).rabbit.streets == 1
    assert table.refused(c.HuntRabbit, 1, 5, 2).message == "That hand has 1 street left to see."
    table.tap(c.VoidRabbitHunt, 1)
    assert (table.stacks[4], pool.books) == (20_000, before)
