"""A room's own qualifying hand, its share for the room, and its written clauses."""

from hands.cash.rules.spread import Spread
from jackpots.rules.commands import ApproveClaim, EnterClaim, PayJackpot
from jackpots.streams import JACKPOT
from room.server.lookups.story import StoryQuery, player_story
from tests.support.cash import CashGameRig, house_with
from tests.support.packs import Pack

BAD_BEAT = {
    "scale": [{"from_cents": 0, "hand": "aces_full_of_jacks"}],
    "table_percent": 15,
    "room_percent": 10,
    "seed_cents": 1000_00,
    "minimum_dealt_in": 2,
}


def test_aces_full_of_jacks_pays_the_other_tables_and_of_tens_pays_nobody(room):
    house = house_with(room, "tda", jackpots={"bad_beat": BAD_BEAT}, cash={"chips_from": "cage"})
    game = CashGameRig(room, house, Spread(200, 500))
    table, other = game.table(3, tapped=False), game.table((4, 5), tapped=False)
    room.wait(minutes=10)
    other.sit(6)

    def claim(rank, rags):
        hands = {table.players[1]: ("Ah", "Ad"), table.players[2]: (f"{rank}h", f"{rank}d")}
        board = ("As", f"{rank}s", f"{rank}c", *rags)
        entered = EnterClaim(
            table=table.id,
            dealt_in=tuple(table.players.values()),
            hands=hands,
            board=board,
            pot_cents=50_00,
            minutes_ago=5,
        )
        (raised,) = room.do(entered, game.floor)
        return room.state(JACKPOT, raised.jackpot).claim(raised.claim).verdict

    assert not claim("T", ("2c", "7d")).qualifies
    verdict = claim("J", ("3c", "8d"))

    assert verdict.qualifies
    assert [(award.name, award.amount_cents) for award in verdict.awards if award.share == "room"] == [
        ("Dee", 50_00),
        ("Eli", 50_00),
    ]
    room.do(ApproveClaim(f"{house}-bad-beat", 2, "Checked on camera"), game.floor)
    room.do(PayJackpot(f"{house}-bad-beat", 2, from_drawer=True), game.cashier)
    totals = player_story(room.reader(), StoryQuery(other.players[4])).totals
    assert [total.received_cents for total in totals if total.part == "jackpots"] == [50_00]
    # With chips from a cage, the desk's drawer pays it.
    assert room.view("cash-shift").paid_out_cents == 0


def test_a_written_clause_stands_in_the_rules_in_force(room):
    clause = {"number": "Other 11", "text": "Accounting keeps these records for two years."}
    table = CashGameRig(room, house_with(room, table={"written_clauses": [clause]})).table()

    assert room.view("table-rules", table=table.id).written_clauses[0].text == clause["text"]
    (row,) = [row for row in Pack.of(room).table("rule-sets") if row["Setting"].startswith("Written clauses")]
    assert row["Value"] == f"Clause: Other 11, Wording: {clause['text']}"
