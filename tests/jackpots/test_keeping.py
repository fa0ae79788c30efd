import pytest

from jackpots.rules import commands as c
from room.players.rules.player import AddPlayer
from room.staff.countersigning import countersignature
from tests.support.cash import CashGameRig
from tests.support.jackpots import ACES_FULL_BEATEN, BAD_BEAT, ONE_TWO, Pool, deal, own_house

OUR_TERMS = 'extends = "windy-crest"\n[jackpots.bad_beat]\n'


@pytest.fixture
def pool(room):
    CashGameRig(room, "windy-crest", ONE_TWO)
    return Pool(room, BAD_BEAT)


def test_a_count_records_its_witness_and_its_variance_and_moves_no_money(room, pool):
    proof = countersignature(pool.cashier.staff, pool.floor.staff, room.now_ms)

    count = pool.do(c.CountJackpot, 9900, proof)

    assert (count.counter, count.witness, count.counted_cents - count.expected_cents) == ("Director", "Cashier", -100)
    assert pool.books.pool_cents == 10_000
    assert pool.do(c.CountJackpot, 10_000, witness_player=room.do(AddPlayer("Ana")).player).witness == "Ana"


def test_a_witness_who_is_the_counter_is_refused(room, pool):
    own_signature = countersignature(pool.floor.staff, pool.floor.staff, room.now_ms)
    as_a_player = room.do(AddPlayer("DIRECTOR")).player

    assert pool.refused(c.CountJackpot, 10_000, own_signature).code == "same_signer"
    assert pool.refused(c.CountJackpot, 10_000, witness_player=as_a_player).code == "same_signer"
    assert pool.refused(c.CountJackpot, 10_000).code == "no_witness"


def test_money_leaves_with_a_reason_and_never_more_than_the_pool(room, pool):
    assert pool.refused(c.AdjustJackpot, -10_001, "Too much").code == "above_pool"
    room.wait(minutes=1)

    pool.do(c.AdjustJackpot, -100, "The count was short")

    line = room.view("jackpot-ledger", jackpot=BAD_BEAT).lines[0]
    assert (line.sentence, line.amount_cents) == ("The pool is adjusted from $100 to $99: “The count was short”", -100)
    assert [cents for _, cents in room.view("jackpot-history", jackpot=BAD_BEAT)] == [10_000, 9900, 9900]


def test_new_terms_are_dated_and_never_touch_a_game_already_created(room):
    house = own_house(room, OUR_TERMS + "drop_small_blinds = 1")
    old_table = CashGameRig(room, house, ONE_TWO).table(4)
    room.wait(minutes=5)
    own_house(room, OUR_TERMS + "drop_small_blinds = 3", house)
    new_table = CashGameRig(room, house, ONE_TWO, name="Second game").table(4, name="Cash 2")

    for table in (old_table, new_table):
        deal(room, table.id, "AsKs9d7c2h", "KhQc", "4h3d", raise_to=1000)

    assert [table.state.deal.result.levied for table in (old_table, new_table)] == [100, 300]
    first, second = Pool(room, f"{house}-bad-beat").state.editions
    assert second.from_ms - first.from_ms == 300_000


def test_the_reserve_starts_the_next_pool_before_the_host_lends_again(room):
    house = own_house(room, OUR_TERMS + "reserve_percent = 20")
    table = CashGameRig(room, house, ONE_TWO).table(4)
    pool = Pool(room, f"{house}-bad-beat")
    pool.do(c.CollectDrop, 10_000 + 30_000, "A week's boxes")
    assert (pool.books.pool_cents, pool.books.reserve_cents) == (34_000, 6000)
    deal(room, table.id, *ACES_FULL_BEATEN, raise_to=1000)
    before = pool.books

    pool.approve()

    assert (pool.books.pool_cents, pool.books.reserve_cents, pool.books.seed_owed_cents) == (10_080, 0, 3980)
    pool.do(c.ReverseClaim, 1, "Approved too soon")
    assert pool.books == before


def test_a_closed_jackpot_hands_its_money_on_and_takes_no_more(room, pool):
    owner, house = room.staff("owner"), own_house(room, OUR_TERMS + "seed_cents = 0")
    CashGameRig(room, house, ONE_TWO, name="Ours")
    heir = Pool(room, f"{house}-bad-beat")
    pool.stand_at(25_000)
    assert pool.refused(c.CloseJackpot, "New rules", BAD_BEAT, by=owner).code == "jackpot_closed"

    pool.do(c.CloseJackpot, "New rules", heir.id, by=owner)

    assert (pool.books.balance_cents, heir.books.pool_cents, heir.books.seed_owed_cents) == (0, 25_000, 10_000)
    assert [meter.jackpot for meter in room.view("jackpot-meters")] == [heir.id]
    table = CashGameRig(room, "windy-crest", ONE_TWO, name="Later").table(4)
    deal(room, table.id, *ACES_FULL_BEATEN, raise_to=1000)
    assert (pool.books.drops_cents, pool.state.claims) == (0, {})
    pool.do(c.ReopenJackpot, by=owner)
    pool.do(c.SeedJackpot, 5000, "Again")
    assert [one.pool_cents for one in room.view("jackpots") if one.house == "windy-crest"] == [5000]


def test_a_jackpot_with_a_claim_waiting_cannot_close(room, pool):
    table = CashGameRig(room, "windy-crest", ONE_TWO, name="Second game").table(4, name="Cash 2")
    deal(room, table.id, *ACES_FULL_BEATEN, raise_to=1000)

    assert pool.refused(c.CloseJackpot, "Enough", by=room.staff("owner")).code == "claim_waiting"
