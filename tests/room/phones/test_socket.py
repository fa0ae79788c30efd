import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.sockets import Socket


def closing_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.until(lambda: False)
    return closed.value.rcvd.code


def test_a_phone_survives_a_restart_keeps_to_its_own_door_and_is_closed_when_revoked(server):
    owner = server.staff("owner")
    ana, ben = (owner.do("player.add", name=name)["player"] for name in ("Ana", "Ben"))
    phone = server.phone(ana)
    server.restart()
    for who, path in ((phone, "/ws/"), (owner, "/ws/phone/")):
        with Socket(who, path=path) as socket:
            assert closing_code(socket) == 4401

    with Socket(phone, path="/ws/phone/") as socket:
        assert socket.watch("my-phone", player=ana)["name"] == "Ana"
        exclude = {"type": "phone.exclude_myself", "player": ana, "days": 1}
        assert socket.answer(socket.send(exclude, preview=True))["error"]["code"] == "forbidden"
        assert socket.do(exclude | {"player": ben})["error"]["code"] == "forbidden"
        socket.do(exclude)
        socket.until(lambda: socket.views["my-phone"]["kept_out"])

        owner.do("phone.revoke", player=ana)
        assert closing_code(socket) == 4401
