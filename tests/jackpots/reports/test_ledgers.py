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
    assert (*ledger[:2], ledger[-1]) == (("", "", "0.00"), ("5.00", "", "5.00"), ("", "500.00", "500.00"))
    (hand,) = pack.table("jackpot-hands")
    assert hand["Cards"].startswith("Board J♦ 10♦ Q♦ K♦ 3♣; ") and hand["Pool at the start"] == "1000.00"
    assert "6 players dealt in" in hand["Met"] and not hand["Not met"]
    (winner,) = pack.table("winners")
    assert (winner["Prize"], winner["Paid"], winner["Buy-in"]) == ("500.00", "500.00", "5.00")
    assert winner["Player"] == pool.state.claims[1].awards[0].name
    assert [(row["Before"], row["After"]) for row in pack.table("corrections")] == [("pool $30", "pool $1,000")]
    assert Pack.of(room, subject=f"tournament:{night.id}").table("jackpot-ledger") == pack.table("jackpot-ledger")

    assert Pack.of(room, subject=f"tournament:{night.id}").table("winners") == [winner]

    next_week = Pack.of(room, subject=f"tournament:{Night(room, 'assiniboia', 2, start=False).id}")
    assert next_week.table("winners") == []
    assert "whose pool stands at $500" in next_week.table("jackpot-ledger")[-1]["What happened"]

    pool.do(c.ReverseClaim, 1, "The wrong card was entered")
    pool.do(c.CountJackpot, 99_900, witness_player=winner["Player id"])
    pack = Pack.of(room)
    assert pack.table("winners") == []
    assert [(row["Before"], row["After"]) for row in pack.table("corrections")][-1] == (
        "claim paid; pool $500",
        "claim open; pool $1,000",
    )
    assert [(row["Over"], row["Witness"]) for row in pack.table("jackpot-counts")] == [
        ("-1.00", f"{winner['Player']} (player)")
    ]
