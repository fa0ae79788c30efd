from datetime import date
from decimal import Decimal
from io import BytesIO
from typing import get_args

from openpyxl import load_workbook

from hands.cash.rules.waiting import JoinList, LeaveList, PutNameBack
from room.audit import listings
from room.audit.listings import Days
from room.kernel.log.rebuild import rebuild
from room.manager.month import month
from room.manager.rows import Figure
from room.players.rules.player import MergePlayers
from room.server.bots.past import play_past
from room.server.bots.simulation import Simulation
from room.staff.rules.staff import ConfigureRoom
from tests.support.cash import CashGameRig
from tests.support.packs import Pack
from tests.support.visitors import code_of, signed_in

HOUR_MS = 3_600_000


def january(room, first, last):
    return month(room.reader(), Days(first_day=date(2026, 1, first), last_day=date(2026, 1, last)))


def test_totals_equal_the_audit_reports_and_the_rows_behind_them(db, monkeypatch):
    room = Simulation()
    play_past(room, 4)
    figures, pack = january(room, 1, 9).chosen, Pack.of(room)

    def audited(table, column):
        return sum(Decimal(row[column]) for row in pack.table(table)) * 100

    assert figures.total.rake_cents == audited("rake", "Rake and time") > 0
    assert figures.total.fees_cents == audited("takings", "Fees") > 0
    assert figures.total.kept_cents - figures.total.overlay_cents == audited("prize-pools", "Kept by the house")
    assert figures.jackpots_cents[-1] > 0 == figures.jackpots_cents[0]
    assert rebuild(check=True) == []

    auditor, days = signed_in(room, "auditor"), "first_day=2026-01-01&last_day=2026-01-09"
    rows = {one: auditor.get(f"/api/manager/rows/?figure={one}&{days}").json() for one in get_args(Figure)}
    assert (rows["new"]["total"], rows["gave_up"]["total"]) == (figures.new_players, figures.total.gave_up)
    assert sum(row[3] for row in rows["dealers"]["rows"]) == sum(one.hands for one in figures.dealers) == 12
    assert sum(row[2] for row in rows["jackpots"]["rows"]) == figures.jackpots_cents[-1]
    sheet = load_workbook(BytesIO(auditor.get(f"/api/manager/xlsx/?figure=rake&{days}").content)).active
    assert sum(row[3] for row in list(sheet.values)[1:]) * 100 == figures.total.rake_cents
    monkeypatch.setattr(listings, "MAX_ROWS", 3)
    assert code_of(auditor.get(f"/api/manager/xlsx/?figure=rake&{days}")) == "too_large"


def test_seats_waits_players_and_dealers_by_the_rooms_clocks(room):
    room.do(ConfigureRoom("Room", "America/Chicago", "USD"))
    game = CashGameRig(room)
    cy, dee = game.person("Cy"), game.person("Dee")
    for player in (cy, dee):
        room.do(JoinList(game.id, player))
    room.do(LeaveList(game.id, cy))
    room.do(PutNameBack(game.id, cy))
    room.do(LeaveList(game.id, dee))
    table = game.table(2)
    for _ in range(5):
        table.walk()
        room.wait(minutes=2)
    table.start().undo()
    room.wait(minutes=20)
    table.sit(3, player=cy)
    room.wait(minutes=60)
    for seat in (1, 2, 3):
        table.cash_out(seat)
    room.wait(minutes=24 * 60)
    table.sit(1, player=dee)
    room.do(MergePlayers(dee, cy, "The same person"))

    friday = january(room, 2, 2)
    total, [dealer] = friday.chosen.total, friday.chosen.dealers
    assert (total.table_ms, total.seat_ms, total.filled_ms) == (1.5 * HOUR_MS, 13.5 * HOUR_MS, 4 * HOUR_MS)
    assert [(one.weekday, one.hour, one.table_ms) for one in friday.week] == [(4, 14, HOUR_MS), (4, 15, HOUR_MS / 2)]
    assert (total.seated, total.waited_ms, total.gave_up) == (1, HOUR_MS / 2, 1)
    assert (dealer.hands, dealer.hands_an_hour, dealer.corrections) == (5, 30, 1)
    saturday = january(room, 3, 3)
    assert saturday.before == friday.chosen
    assert [(it.new_players, it.returning_players, it.lapsed_players) for it in (saturday.before, saturday.chosen)] == [
        (3, 0, 0),
        (0, 1, 2),
    ]
