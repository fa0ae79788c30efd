from hands.rules.hand import commands as hand
from room.comps.rules.account import GiveComps
from room.phones.views.hands import MyHandsQuery, my_hands
from room.players.rules.player import AddPlayer, ChangePlayer, MergePlayers, PersonalDetails
from tests.support.cash import CashGameRig
from tests.support.visitors import code_of, phone_of
from tests.tournaments.commands.test_satellites import SEAT, won


def test_a_replay_has_the_shown_cards_and_nothing_else_of_other_players(room):
    table = CashGameRig(room).table(3)
    ana, ben, cy = table.players.values()
    room.do(ChangePlayer(ben, "Ben Birchwood", details=PersonalDetails(email="ben@example.org")))
    table.start()
    phone, replay = phone_of(room, ana), f"/api/phone/replay/?table={table.id}&hand=1"
    assert code_of(phone.get(replay)) == "not_found"

    while table.hand.phase == "betting":
        seat = table.hand.to_act
        table.tap(hand.Call if table.hand.seats[seat].bet < table.hand.round.level.bet else hand.Check, seat)
    table.tap(hand.ShowCards, 3, ("7c", "2d"))
    table.undo()
    table.tap(hand.ReportCards, "exposed_by_dealer", 3, ("9h",), "Seen by the dealer alone")
    table.tap(hand.ShowCards, 2, ("As", "Ks"))
    table.tap(hand.AwardPot, (2,))
    response = phone.get(replay)

    assert [seat["cards"] for seat in response.json()["frames"][-1]["felt"]["seats"]] == [[], ["As", "Ks"], []]
    assert "Ben B. shows" in response.text
    for secret in ('"7c"', "7♣", '"9h"', "9♥", "dealer alone", "Birchwood", "Dealer", ben, cy):
        assert secret not in response.text
    assert code_of(phone_of(room, room.do(AddPlayer("Zoe")).player).get(replay)) == "not_found"
    assert "example.org" not in phone.get("/api/phone/data/").text
    assert phone_of(room, ben).get("/api/phone/data/").json()["email"] == "ben@example.org"


def test_hands_are_listed_across_sittings_and_merged_records_a_page_at_a_time(room):
    table = CashGameRig(room).table(3)
    room.shown.clear()
    first = table.players[3]

    def deal():
        room.wait(minutes=1)
        table.walk()
        room.wait(minutes=1)

    deal()
    deal()
    table.cash_out(3)
    deal()
    table.sit(3)
    deal()
    room.do(MergePlayers(first, table.players[3], "One person"))
    page = my_hands(room.reader(), table.players[3], MyHandsQuery(), 2)
    rest = my_hands(room.reader(), table.players[3], MyHandsQuery(page.earlier_ms), 2)

    assert ([it.hand for it in page.hands + rest.hands], rest.earlier_ms) == ([4, 2, 1], None)


def test_a_record_has_the_players_own_results_tickets_and_comps(room):
    night = won(room)
    winner, third = (night.t.entries[number].player for number in (1, 3))
    room.do(GiveComps(winner, 700, "Welcome"))
    mine, theirs = (phone_of(room, id).get("/api/phone/record/").json() for id in (winner, third))

    assert [(it["target"], it["open_cents"]) for it in mine["tickets"]] == [("Main Event", SEAT)]
    assert (mine["comps"]["balance_cents"], theirs["comps"]["balance_cents"], theirs["tickets"]) == (700, 0, [])
    assert [(it["place"], it["field"], it["prize_cents"]) for it in theirs["results"]] == [(3, 4, 30_000)]


def test_downloads_and_reads_are_limited(room):
    phone = phone_of(room, room.do(AddPlayer("Ana")).player)

    assert [phone.get("/api/phone/data/").status_code for _ in range(4)] == [200, 200, 200, 429]
    assert [phone.get("/api/phone/hands/").status_code for _ in range(61)][-2:] == [200, 429]
