from hands.streams import TABLE
from jackpots.rules import commands as c
from tests.support.jackpots import ONE_CARD_ROYAL, ROYAL, Pool, deal
from tests.support.packs import Pack
from tests.support.tournament import Night
from tournaments.rules.commands import StartTournament


def test_a_royal_flush_is_in_the_ledger_and_among_the_winners_until_it_is_reversed(room):
    night = Night(room, "assiniboia", 6, start=False)
    pool = Pool(room, ROYAL)
    for entry in night.t.entries.values():
        pool.do(c.EnterJackpot, night.id, entry.player, by=pool.cashier)
    pool.stand_at(100_000)
    night.do(StartTournament)
    deal(room, night.tables[0], *ONE_CARD_ROYAL, seats=sorted(room.state(TABLE, night.tables[0]).seats)[:2])
    pool.approve()
    pool.pay()

    pack = Pack.of(room, subject=f"jackpot:{ROYAL}")

    assert pack.verify().ok
    ledger = [(row["In"], row["Out"], row["Holds"]) for row in pack.table("jackpot-ledger")]
    assert (ledger[0], ledger[-1]) == (("5.00", "", "5.00"), ("", "500.00", "500.00"))
    (winner,) = pack.table("winners")
    assert (winner["Prize"], winner["Paid"], winner["Buy-in"]) == ("500.00", "500.00", "5.00")
    assert winner["Player"] == pool.state.claims[1].awards[0].name
    assert [(row["Before"], row["After"]) for row in pack.table("corrections")] == [("pool $30", "pool $1,000")]
    assert Pack.of(room, subject=f"tournament:{night.id}").table("jackpot-ledger") == pack.table("jackpot-ledger")

    pool.do(c.ReverseClaim, 1, "The wrong card was entered")
    assert Pack.of(room).table("winners") == []
