import msgspec
import pytest

from hands.rules.hand.commands import Raise
from room.kernel.models import Receipt, StoredEvent
from room.kernel.rules.messages import Refusal
from room.outside import keys, overlay
from room.outside.overlay import EndOverlay, OverlayFrame, SetOverlay
from tests.support.cash import CashGameRig
from tests.support.visitors import Browser, code_of, signed_in


def test_a_key_acts_in_its_role_and_under_its_name_until_it_is_revoked(room, monkeypatch):
    owner = signed_in(room, "owner")
    made = owner.send("/api/keys/", {"name": "Kiosk", "role": "cashier"}).json()
    program = Browser(headers={"Authorization": f"Bearer {made['token']}"})

    assert program.command("player.add", name="Ana").status_code == 200
    assert '"name":"Kiosk (API key)"' in StoredEvent.objects.latest("id").body
    assert code_of(program.command("api_key.revoke", key=made["key"])) == "forbidden"
    assert owner.send("/api/keys/", {"name": "More", "role": "owner"}).status_code == 400
    assert not StoredEvent.objects.filter(body__contains=made["token"]).exists()
    assert not Receipt.objects.filter(answer__contains=made["token"]).exists()
    assert [(one.role, one.works) for one in room.view("api-keys")] == [("cashier", True)]
    monkeypatch.setattr(keys, "MOST_KEYS", 1)
    assert code_of(owner.send("/api/keys/", {"name": "More", "role": "auditor"})) == "too_many"

    room.do(keys.RevokeApiKey(made["key"]))
    assert program.command("player.add", name="Ben").status_code == 401
    assert room.refused(keys.RevokeApiKey(made["key"])).code == "not_found"


def test_an_overlay_shows_the_table_only_as_it_was_its_delay_ago(room, monkeypatch):
    table = CashGameRig(room).table(3)
    room.do(SetOverlay(table.id, 60), table.floor)
    [listed] = room.view("overlays")
    key = listed.link.partition("#")[2]

    def after(seconds):
        room.wait(seconds=seconds)
        return overlay.frame(room.reader(), key)

    table.start()
    assert after(10) == OverlayFrame()
    table.tap(Raise, 1, 1500)
    assert (after(59.9).pot, after(0).to_act) == (700, 1)
    shown = after(0.1)
    assert (shown.pot, shown.seats[0].last, shown.seats[0].stack, shown.to_act) == (2200, "raise", 18_500, 2)
    assert all(seat.in_hand for seat in shown.seats)

    stranger = Browser()
    assert msgspec.json.decode(stranger.get(f"/api/overlay/?key={key}").content, type=OverlayFrame).pot == 2200
    assert stranger.get(f"/api/overlay/?key={key}&delay_s=0").status_code == 400
    assert (
        stranger.get(f"/api/views/table/?table={table.id}", headers={"Authorization": f"Bearer {key}"}).status_code
        == 401
    )
    monkeypatch.setattr(overlay, "MOST_OVERLAYS", 1)
    assert room.refused(SetOverlay(table.id, 0)).code == "too_many"
    room.do(EndOverlay(listed.overlay))
    with pytest.raises(Refusal, match="has been ended"):
        after(0)
