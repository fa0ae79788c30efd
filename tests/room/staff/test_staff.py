from django.contrib.auth.hashers import check_password

from room.kernel.models import StoredEvent
from room.kernel.streams import ROOM
from room.staff.models import StaffSecret
from room.staff.rules import staff
from room.staff.rules.staff import AddStaff, ChangeStaff, ConfigureRoom, FoundRoom, SetSecret


def test_a_secret_is_hashed_outside_the_log(room):
    id = room.do(AddStaff("Zoë Quinn", "dealer", password="long enough", pin="482619"), room.staff("owner")).staff

    secret = StaffSecret.objects.get(staff=id)
    assert check_password("482619", secret.pin_hash)
    assert room.state(ROOM).staff[id].has_pin
    for text in ("long enough", '"482619"', secret.pin_hash, secret.password_hash):
        assert not StoredEvent.objects.filter(body__contains=text).exists()


def test_a_director_staffs_the_tables_and_nothing_else(room):
    director, owner = room.staff("director"), room.staff("owner")
    dealer = room.do(AddStaff("Ana", "dealer"), director).staff

    assert room.refused(AddStaff("Bo", "owner"), director).code == "forbidden"
    assert room.refused(ChangeStaff(dealer, "Ana", "director", True), director).code == "forbidden"
    assert room.refused(SetSecret(owner.staff, password="taken over"), director).code == "forbidden"


def test_the_last_owner_cannot_step_down(room):
    owner = room.staff("owner")
    assert room.refused(ChangeStaff(owner.staff, "Owner", "director", True), owner).code == "last_owner"

    room.staff("owner", name="Second")
    room.do(ChangeStaff(owner.staff, "Owner", "director", True), owner)
    assert room.state(ROOM).staff[owner.staff].role == "director"


def test_weak_secrets_and_twin_logins_are_refused(room):
    room.do(AddStaff("Ana  Ruiz", "dealer"))

    assert room.refused(AddStaff("ana ruiz", "cashier")).code == "login_taken"
    assert room.refused(AddStaff("Bo", "dealer", pin="12")).code == "bad_pin"
    assert room.refused(AddStaff("Bo", "cashier", password="short")).code == "weak_password"


def test_the_room_keeps_a_real_time_zone(room):
    assert room.refused(ConfigureRoom("Downs", "Mars/Olympus", "CAD")).code == "unknown_time_zone"

    room.do(ConfigureRoom("Downs", "America/Winnipeg", "CAD"), room.staff("owner"))
    assert room.reader().words().money(37814) == "$378.14"


def test_what_cannot_be_asked_of_the_staff_list(room, monkeypatch):
    ana = room.do(AddStaff("Ana", "dealer")).staff

    assert room.refused(FoundRoom()).code == "already_founded"
    assert room.refused(ChangeStaff("nobody", "Ana", "dealer", True)).code == "not_found"
    assert room.refused(ChangeStaff(ana, "Ana", "dealer", True)).code == "no_change"
    assert room.refused(SetSecret(ana)).code == "no_secret"
    monkeypatch.setattr(staff, "MAX_STAFF", 1)
    assert room.refused(AddStaff("Bo", "dealer")).values == {"most": 1}


def test_an_owner_cannot_leave_the_room_to_one_who_cannot_sign_in(room):
    owner = room.do(AddStaff("Ana", "owner", password="long enough")).staff
    dealer = room.do(AddStaff("Bo", "dealer", pin="4826")).staff
    room.do(ChangeStaff(dealer, "Bo", "owner", True))

    for role, active in (("director", True), ("owner", False)):
        assert room.refused(ChangeStaff(owner, "Ana", role, active)).message.endswith("Give Bo one first.")
    room.do(SetSecret(dealer, password="long enough"))
    room.do(ChangeStaff(owner, "Ana", "director", True))
