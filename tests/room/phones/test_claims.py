from uuid import uuid4

from room.phones.commands.claims import ClaimRecord, IssueClaimCode, SignUp
from room.phones.rules import policy
from room.phones.rules.phones import MOST_PHONES, RevokePhones
from room.phones.rules.policy import SetPhonePolicy
from room.players.rules.player import AddPlayer, MergePlayers
from room.players.streams import PLAYER
from tests.support.visitors import Browser, code_of, phone_of, signed_in


def holder(phone):
    actor = phone.get("/api/phone/session/").json()["actor"]
    return actor and actor["player"]


def code_for(desk, player, place="desk"):
    response = desk.send("/api/claim-codes/", {"player": player, "place": place})
    return response.json()["url"].partition("#")[2] if response.status_code == 200 else None


def claim(code, attempt=None):
    phone = Browser()
    return phone, phone.send("/api/phone/claims/", {"code": code, "attempt": attempt or uuid4().hex})


def sign_up(name, attempt=None, **options):
    phone = Browser()
    return phone, phone.send("/api/phone/sign-ups/", {"name": name, "attempt": attempt or uuid4().hex}, **options)


def test_a_code_works_once_and_again_for_the_phone_whose_answer_was_lost(room):
    ana, desk, attempt = room.do(AddPlayer("Ana")).player, signed_in(room, "cashier"), uuid4().hex
    code, spare = code_for(desk, ana), code_for(desk, ana)
    claim(code, attempt)

    assert holder(claim(code, attempt)[0]) == ana
    assert [code_of(claim(each)[1]) for each in (code, spare, "")] == ["wrong_code"] * 3
    assert len(room.view("player-phones", player=ana)) == 1


def test_a_code_expires(room):
    ana = room.do(AddPlayer("Ana")).player
    room.do(IssueClaimCode(ana, "desk", "code"))
    room.wait(minutes=15)

    assert room.refused(ClaimRecord("code", "token")).code == "wrong_code"


def test_revoking_ends_phones_and_unused_codes(room):
    ana, desk = room.do(AddPlayer("Ana")).player, signed_in(room, "cashier")
    phone, code = phone_of(room, ana), code_for(desk, ana)
    room.do(RevokePhones(ana), room.staff("cashier"))

    assert (holder(phone), code_of(claim(code)[1])) == (None, "wrong_code")
    assert room.refused(RevokePhones(ana)).message == "Ana has no phone, and no unused code."


def test_a_phone_signs_out_and_the_oldest_makes_way(room):
    ana = room.do(AddPlayer("Ana")).player
    phones = [phone_of(room, ana) for _ in range(MOST_PHONES + 1)]
    phones[1].delete("/api/phone/session/")

    assert [holder(phone) for phone in phones[:3]] == [None, None, ana]
    assert len(room.view("player-phones", player=ana)) == MOST_PHONES - 1


def test_a_receipt_has_a_code_only_if_the_room_says_so_and_until_the_first_claim(room):
    ana, desk = room.do(AddPlayer("Ana")).player, signed_in(room, "cashier")
    assert code_for(desk, ana, "receipt") is None
    room.do(SetPhonePolicy(sign_ups=False, on_receipts=True))

    assert holder(claim(code_for(desk, ana, "receipt"))[0]) == ana
    assert code_for(desk, ana, "receipt") is None


def test_strangers_sign_up_only_where_allowed_and_a_merge_gives_them_nobodys_record(room):
    ana = room.do(AddPlayer("Ana Adler", id_seen_age=21)).player
    assert code_of(sign_up("Ana Adler")[1]) == "no_sign_ups"
    room.do(SetPhonePolicy(sign_ups=True, on_receipts=False))
    attempt = uuid4().hex
    stranger = holder(sign_up("Ana Adler", attempt)[0])
    phone, _ = sign_up("Ana Adler", attempt)

    assert holder(phone) == stranger != ana
    assert room.state(PLAYER, stranger).id_seen_age == 0
    room.do(MergePlayers(stranger, ana, "The same name"))
    assert holder(phone) is None


def test_sign_ups_are_limited_by_address_and_by_the_day(room, monkeypatch):
    monkeypatch.setattr(policy, "SIGN_UPS_A_DAY", 6)
    room.do(SetPhonePolicy(sign_ups=True, on_receipts=False))

    assert [sign_up(f"Guest {n}")[1].status_code for n in range(6)] == [200] * 5 + [429]
    assert [sign_up("Guest", REMOTE_ADDR="127.0.0.2")[1].status_code for _ in range(2)] == [200, 429]
    room.wait(minutes=25 * 60)
    room.do(SignUp("Guest", "token"))
