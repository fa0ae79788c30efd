from room.server.bots.festival import play_festival
from tests.support.packs import Pack


def prove_festival(sim, players=6):
    """The bots check the books after each event. Here the pack must verify, and agree with them."""
    week = play_festival(sim, house="tda", players=players, irregular=0.01)
    pack = Pack.of(sim)

    assert len(week.events) == 8 and week.tickets_used_cents <= week.tickets_issued_cents
    assert pack.verify().problems == []
    main = [row for row in pack.table("prize-pools") if row["Game"].startswith("Main Event")]
    revenue, kept, paid = (sum(float(row[key]) for row in main) for key in ("Revenue", "Kept by the house", "Paid"))
    assert round(paid * 100) == round((revenue - kept) * 100) == week.main_pool_cents
    assert {row["In play"] for row in pack.table("chip-inventory")} == {"0"}
