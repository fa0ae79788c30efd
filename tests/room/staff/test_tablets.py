from uuid import uuid4

import pytest

from hands.streams import TABLE
from room.kernel.rules.roles import Actor
from room.kernel.streams import ROOM
from room.kernel.work import wall_clock_ms
from room.staff import tokens
from room.staff.commands.access import MoveDevice, RevokeDevice
from room.staff.kept_taps import tap_signature
from room.staff.models import OneTimeCode
from room.staff.rules.staff import AddStaff, ChangeStaff
from tests.support.table import PlainTable
from tests.support.visitors import Browser, code_of, signed_in


@pytest.fixture
def table(room):
    return PlainTable(room).id


@pytest.fixture
def code(room, table):
    return signed_in(room, "director").send("/api/pairing-codes/", {"table": table}).json()["code"]


@pytest.fixture
def ana(room):
    return room.do(AddStaff("Ana Ruiz", "dealer", pin="4826")).staff


@pytest.fixture
def tablet(code, ana):
    tablet = Browser()
    tablet.send("/api/session/device/", {"code": f" {code[:3].lower()}-{code[3:]} "})
    tablet.send("/api/session/pin/", {"staff": ana, "pin": "4826"})
    return tablet


def start_hand(room, tablet, table):
    return tablet.command("table.start_hand", table=table, saw={"version": room.reader().version(TABLE, table)})


def test_each_tap_names_the_dealer_and_the_tablet(room, table, tablet, ana):
    assert start_hand(room, tablet, table).status_code == 200

    body = list(room.reader().records(TABLE, table))[-1].body
    assert (body.by.staff, body.by.name, body.by.role) == (ana, "Ana Ruiz", "dealer")
    assert [body.device] == list(room.state(ROOM).devices)


def test_a_stale_tap_is_refused_with_the_table_as_it_is(room, table, tablet):
    version = room.reader().version(TABLE, table)
    start_hand(room, signed_in(room, "director"), table)

    refused = tablet.command("table.start_hand", table=table, saw={"version": version})
    assert (refused.status_code, code_of(refused)) == (409, "stale")
    assert refused.json()["current"]["felt"]["hand"]["number"] == 1


def test_a_code_pairs_one_tablet(code, tablet):
    assert code_of(Browser().send("/api/session/device/", {"code": code})) == "wrong_code"


def test_a_code_grows_old(code):
    OneTimeCode.objects.update(expires_ms=1)

    assert code_of(Browser().send("/api/session/device/", {"code": code})) == "wrong_code"


def test_codes_and_pins_cannot_be_guessed_at_speed(code, tablet, ana):
    pins = [code_of(tablet.send("/api/session/pin/", {"staff": ana, "pin": f"000{n}"})) for n in range(6)]
    codes = [code_of(Browser().send("/api/session/device/", {"code": f"AAAAA{n}"})) for n in range(6)]

    assert pins == ["wrong_secret"] * 5 + ["too_many_guesses"]
    assert codes == ["wrong_code"] * 5 + ["too_many_guesses"]


def test_a_pin_is_no_good_away_from_a_paired_tablet(ana):
    assert code_of(Browser().send("/api/session/pin/", {"staff": ana, "pin": "4826"})) == "not_paired"


def test_even_the_owners_pin_opens_one_table_and_no_more(room, tablet):
    owner = room.do(AddStaff("Host", "owner", pin="1199")).staff
    tablet.send("/api/session/pin/", {"staff": owner, "pin": "1199"})

    assert (tablet.actor["name"], tablet.actor["role"]) == ("Host", "dealer")
    assert code_of(tablet.command("staff.add", name="Eve", role="owner")) == "forbidden"


def test_a_tablet_writes_where_it_is_moved_to_and_nowhere_once_revoked(room, table, tablet):
    other, [device] = PlainTable(room, name="Table 2").id, room.state(ROOM).devices
    assert code_of(start_hand(room, tablet, other)) == "not_your_table"

    room.do(MoveDevice(device, other), room.staff("director"))
    assert code_of(start_hand(room, tablet, table)) == "not_your_table"
    assert start_hand(room, tablet, other).status_code == 200

    room.do(RevokeDevice(device), room.staff("director"))
    assert code_of(tablet.command("table.undo", table=other)) == "signed_out"
    assert tablet.get("/api/session/").json()["device"] is None


def test_a_tablet_is_not_moved_to_where_it_is_nor_revoked_twice(room, table, tablet):
    [device] = room.state(ROOM).devices

    assert room.refused(MoveDevice(device, table)).code == "no_change"
    room.do(RevokeDevice(device))
    assert room.refused(RevokeDevice(device)).code == "not_found"


def test_someone_with_no_pin_cannot_tap_in(room, tablet):
    assert code_of(tablet.send("/api/session/pin/", {"staff": room.staff("dealer").staff, "pin": "4826"})) == "no_pin"


def test_a_stranger_cannot_use_up_a_dealers_guesses(tablet, ana):
    for n in range(31):
        Browser().send("/api/session/pin/", {"staff": ana, "pin": "0000"}, REMOTE_ADDR=f"127.0.1.{n}")

    assert tablet.send("/api/session/pin/", {"staff": ana, "pin": "4826"}).status_code == 200


def test_pairing_ends_the_session_that_the_browser_had(room, code):
    tablet = signed_in(room, "owner")
    token = tablet.cookies[tokens.SESSION_COOKIE].value
    assert code_of(tablet.send("/api/session/device/", {"code": "AAAAAA"})) == "wrong_code"
    assert tablet.actor["role"] == "owner"

    tablet.send("/api/session/device/", {"code": code})

    assert tablet.actor is Browser(headers={"Authorization": f"Bearer {token}"}).actor is None


@pytest.mark.parametrize(("role", "active"), [("director", False), ("cashier", True)])
def test_a_code_ends_with_its_issuers_powers(room, code, role, active):
    room.do(ChangeStaff(room.staff("director").staff, "Director", role, active))

    assert code_of(Browser().send("/api/session/device/", {"code": code})) == "wrong_code"


def test_a_kept_tap_is_logged_under_the_dealer_who_made_it(room, table, tablet, ana):
    anas = tablet.get("/api/session/").json()["tap_signature"]
    relief = room.do(AddStaff("Bo", "dealer", pin="1357")).staff
    tablet.send("/api/session/pin/", {"staff": relief, "pin": "1357"})

    def send(signature, sender=tablet):
        saw, command = {"version": room.reader().version(TABLE, table)}, {"type": "table.start_hand", "table": table}
        sent = {"id": uuid4().hex, "command": command, "saw": saw, "source": "outbox", "tapped_by": signature}
        return sender.send("/api/commands/", sent)

    elsewhere = tap_signature(Actor("dealer", "Ana", ana, table="another"), wall_clock_ms())
    too_old = tap_signature(Actor("dealer", "Ana", ana, table=table), 0)
    assert [code_of(send(bad)) for bad in (anas + "x", elsewhere, too_old)] == ["not_your_tap"] * 3
    assert code_of(send(anas, Browser())) == "signed_out"
    assert send(anas).status_code == 200
    assert list(room.reader().records(TABLE, table))[-1].body.by.name == "Ana Ruiz"
