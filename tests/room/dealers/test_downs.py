from io import BytesIO

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import load_workbook

from hands.cash.rules.commands import CloseCashTable
from room.dealers.rules.downs import AddDown, CorrectDown, ShareTips, shares
from room.dealers.rules.rotation import PushDealers, SetRotation, Stop
from room.dealers.streams import ROTATION
from room.kernel.rules.messages import Refusal
from room.kernel.rules.roles import Actor
from room.staff import signing_in
from room.staff.commands.access import MoveDevice, SignIn, SignOut
from tests.support.cash import CashGameRig
from tests.support.tournament import Night
from tests.support.visitors import signed_in


@pytest.fixture
def dealers(room):
    return [room.staff("dealer", name=name).staff for name in ("Dee", "Eli", "=Fay")]


def tablet_at(room, table):
    code, _ = signing_in.issue_pairing_code(room.staff("owner"), table)
    device = signing_in.paired_device(signing_in.pair(signing_in.Visitor("127.0.0.1"), code, None))
    return Actor("system", "Cardspeak", device=device)


def tap_in(room, tablet, dealer):
    room.do(SignIn(dealer, "pin", "127.0.0.1", f"token-{dealer}"), tablet)


def payroll(room, **days):
    lines = room.view("payroll", **days).dealers
    return {line.name: (line.cash_downs, line.tournament_downs, line.tips_cents) for line in lines}


def test_pushes_move_everyone_on_and_make_the_downs_of_tables_with_no_tablet(room, dealers):
    game = CashGameRig(room)
    one, two = game.table(tapped=False).id, game.table(tapped=False).id
    stops = tuple(map(Stop, (one, two, None), dealers))
    assert room.refused(PushDealers(0)).code == "no_rotation"
    assert room.refused(SetRotation(0, stops * 2)).code == "listed_twice"
    room.do(SetRotation(0, stops, 20))
    room.wait(minutes=21)

    shown = room.view("rotation")
    assert [(it.table_name, it.dealer_name, it.next_dealer_name) for it in shown.stops] == [
        ("Cash 1", "=Fay", "Eli"),
        ("Cash 2", "Dee", "=Fay"),
        (None, "Eli", "Dee"),
    ]
    assert room.refused(PushDealers(shown.revision - 1)).code == "rotation_moved"
    room.wait(minutes=18)
    for table in (one, two):
        room.do(CloseCashTable(table))
    assert room.state(ROTATION).push_ms is None
    assert payroll(room) == {"=Fay": (1, 0, 0), "Dee": (2, 0, 0), "Eli": (1, 0, 0)}
    assert room.refused(SetRotation(room.state(ROTATION).revision, stops)).code == "table_closed"

    file = signed_in(room, "auditor").get("/api/payroll/?first_day=2026-01-02&last_day=2026-01-02").content
    book = load_workbook(BytesIO(file))
    assert list(book["By dealer"].values)[2] == ("Dee", 2, 0, 39, 0)
    assert (book["By dealer"]["A2"].data_type, book["Downs"].max_row) == ("s", 5)


def test_a_down_follows_the_tablet_and_a_slip_counts_for_nothing(room, dealers):
    game, (dee, eli, fay) = CashGameRig(room), dealers
    one, two = game.table().id, game.table().id
    tablet = tablet_at(room, one)
    tap_in(room, tablet, fay)
    room.wait(minutes=1)
    for dealer, minutes in ((dee, 20), (dee, 70), (eli, 10)):
        tap_in(room, tablet, dealer)
        room.wait(minutes=minutes)
    room.do(MoveDevice(tablet.device, two))
    room.wait(minutes=30)
    room.do(SignOut(f"token-{eli}"), tablet)

    assert payroll(room) == {"Dee": (3, 0, 0), "Eli": (2, 0, 0)}
    assert [it.table_name for it in room.view("payroll", dealer=eli).downs] == ["Cash 2", "Cash 1"]
    assert room.refused(CorrectDown(9, dee, 30, "No such")).code == "not_found"
    assert room.refused(AddDown(dee, two, room.now_ms, 30, "Too soon")).code == "not_yet"
    assert room.refused(AddDown(eli, one, room.now_ms - 1_200_000, 10, "Twice")).code == "overlapping_downs"
    with pytest.raises(Refusal, match="at most 732"):
        room.view("payroll", first_day="2026-01-03", last_day="2026-01-02")


def test_a_tip_pool_is_shared_by_downs_and_sharing_it_again_pays_only_the_difference(room, dealers):
    night, (dee, eli, fay) = Night(room, players=2, tablets=False), dealers
    id, tablet = night.t.id, tablet_at(room, night.tables[0])
    for dealer, minutes in ((dee, 60), (eli, 30)):
        tap_in(room, tablet, dealer)
        room.wait(minutes=minutes)
    assert room.refused(ShareTips(id, 10_000)).code == "not_yet"
    night.bust(2)
    room.do(ShareTips(id, 10_000))
    assert payroll(room) == {"Dee": (0, 2, 6667), "Eli": (0, 1, 3333)}
    assert room.view("tip-pool", tournament=id).is_shared

    room.wait(minutes=24 * 60)
    room.do(CorrectDown(2, fay, 30, "Used Eli's PIN"))
    assert not room.view("tip-pool", tournament=id).is_shared
    room.do(ShareTips(id, 10_000))
    today = payroll(room, first_day="2026-01-03")
    assert today == {"Dee": (0, 0, 0), "Eli": (0, 0, -3333), "=Fay": (0, 0, 3333)}
    assert [one.name for one in room.view("down-tables")] == ["Table 1"]


@given(st.integers(0, 10**9), st.dictionaries(st.sampled_from("abcdefg"), st.integers(0, 40)))
def test_shares_add_up_and_each_is_within_a_cent_of_its_part(cents, downs):
    total = sum(downs.values())
    if not total:
        with pytest.raises(Refusal, match="Nobody has a down"):
            shares(cents, downs)
        return
    parts = shares(cents, downs)

    assert sum(part.cents for part in parts) == cents
    assert all(abs(part.cents * total - cents * part.downs) < total for part in parts)
