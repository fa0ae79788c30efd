"""The socket, against real daphne: alone on SQLite, and as two processes on PostgreSQL and Redis."""

import json
import socket as tcp
from contextlib import ExitStack
from uuid import uuid4

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.command_line import cardspeak
from tests.support.server import PASSWORD, Client, Refused, Server
from tests.support.sockets import Socket


@pytest.fixture(scope="module", params=["memory", "redis"])
def servers(request, tmp_path_factory):
    """The server that is written to, the one that is watched, and their environment."""
    data, env = tmp_path_factory.mktemp("sockets") / "room", {"CARDSPEAK_METRICS_TOKEN": "scraper"}
    if request.param == "redis":
        env["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        env["REDIS_URL"] = request.getfixturevalue("redis").url
    with ExitStack() as stack:
        first = stack.enter_context(Server(data, env=env))
        second = stack.enter_context(Server(data, env=env)) if request.param == "redis" else first
        yield first, second, env
    assert "Traceback" not in first.output + second.output


@pytest.fixture
def owner(servers):
    return servers[0].staff("owner")


def add_dealer(name):
    return {"type": "staff.add", "name": name, "role": "dealer"}


def names(socket):
    return [row["name"] for row in socket.views["staff"]["staff"]]


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.until(lambda: False)
    return closed.value.rcvd.code


def test_a_command_on_one_socket_shows_on_another_as_a_fresh_fetch_would(servers, owner):
    with Socket(owner) as writing, Socket(owner, servers[1]) as watching:
        watching.watch("staff")
        assert writing.do(add_dealer("Zoë"))["type"] == "done"

        watching.until(lambda: "Zoë" in names(watching))
        assert watching.views["staff"] == owner.view("staff")
        pushed = [message["version"] for message in watching.heard if message["type"] == "view"]
        assert pushed == sorted(set(pushed))
        assert watching.next("heartbeat")["versions"] == {"staff": pushed[-1]}


def test_rest_and_the_socket_are_one_command_path(servers, owner):
    id = uuid4().hex
    first = owner.request("POST", "/api/commands/", {"id": id, "command": add_dealer("Once")})
    with Socket(owner, servers[1]) as socket:
        again = socket.do(add_dealer("Once"), id=id)

    assert (again["answer"], again["repeated"]) == (first["answer"], True)


def test_bad_messages_are_refused_and_the_socket_stays_open(owner):
    def command(body):
        return json.dumps({"type": "command", "id": "command-1", "command": body})

    before = owner.view("staff")
    with Socket(owner) as socket:
        for text, code in [
            ("{", "malformed"),
            (b"\xff\xfe", "malformed"),
            ('{"type": "shout"}', "malformed"),
            ('{"type": "command", "id": "command-1", "command": ' + "[" * 100_000, "malformed"),
            (command({"type": "staff.ad"}), "unknown_command"),
            (command({"type": "access.sign_in"}), "unknown_command"),
            (command(add_dealer("nul\0")), "malformed"),
            (command({**add_dealer("Ana"), "rank": 1}), "malformed"),
            (command(add_dealer("A" * 2_000_000)), "too_large"),
            ('{"type": "watch", "watch": "w", "view": "stuff"}', "unknown_view"),
        ]:
            socket.connection.send(text)
            error = socket.next("refused")["error"]
            assert error["code"] == code
            assert error["message"].endswith(".")
        assert socket.watch("staff") == before


def test_a_write_by_another_program_shows_through_the_heartbeat(servers, owner):
    owner.do("staff.add", name="Locked Out", role="cashier")
    with Socket(owner, servers[1]) as socket:
        socket.watch("staff")
        cardspeak("password", "locked out", "--data", servers[0].data, env=servers[2], input=PASSWORD + "\n")

        rows = lambda: {row["name"]: row for row in socket.views["staff"]["staff"]}  # noqa: E731
        assert socket.until(lambda: rows()["Locked Out"]["has_password"])


def test_a_stranger_and_a_foreign_page_get_nothing(servers, owner):
    with Socket(Client(servers[0])) as socket:
        assert (close_code(socket), socket.heard) == (4401, [])
    with pytest.raises(InvalidStatus, match="403"), Socket(owner, origin="http://elsewhere.test"):
        pass
    with Socket(owner, origin=servers[0].url) as socket:
        assert socket.hear()["type"] == "heartbeat"


def test_a_socket_closes_when_its_person_loses_their_role(servers, owner):
    leaver = servers[0].staff("director", "Leaver")
    id = leaver.request("GET", "/api/session/")["actor"]["staff"]
    with Socket(leaver, servers[1]) as socket:
        socket.watch("staff")
        owner.do("staff.change", staff=id, name="Leaver", role="dealer", active=True)

        assert close_code(socket) == 4401


def test_a_flood_closes_its_own_socket_and_no_other(owner):
    with Socket(owner) as calm, Socket(owner, max_queue=None) as flood:
        with pytest.raises(ConnectionClosed) as closed:
            for _ in range(3_000):
                flood.say(type="unwatch", watch="nothing")
            flood.until(lambda: False)
        assert closed.value.rcvd.code == 4429
        assert calm.do(add_dealer("Calm"))["type"] == "done"


def test_more_than_a_socket_holds_reaches_a_slow_reader_whole(servers, owner):
    document = owner.request("GET", "/api/schema/", headers={"Accept": "application/json"})
    request = "GET /api/schema/ HTTP/1.0\r\nHost: room\r\nAccept: application/json\r\nCookie: {Cookie}\r\n\r\n"
    with tcp.socket() as connection:
        connection.setsockopt(tcp.SOL_SOCKET, tcp.SO_RCVBUF, 2048)
        connection.settimeout(60)
        connection.connect(("127.0.0.1", servers[0].port))
        connection.sendall(request.format(**owner.headers).encode())
        body = b"".join(iter(lambda: connection.recv(1024), b"")).partition(b"\r\n\r\n")[2]
    assert len(body) > 200_000
    assert json.loads(body) == document


def test_health_is_open_and_metrics_take_their_token(servers, owner):
    stranger = Client(servers[0])
    assert stranger.request("GET", "/readyz") == {"ok": True}
    with pytest.raises(Refused, match="401"):
        stranger.request("GET", "/metrics")
    metrics = stranger.request("GET", "/metrics", headers={"Authorization": "Bearer scraper"})
    assert b'cardspeak_commands_total{outcome="done"}' in metrics


def test_a_socket_watches_only_so_many_views(owner):
    with Socket(owner) as socket:
        for number in range(101):
            socket.say(type="watch", watch=f"watch {number}", view="staff")
        refused = socket.next("refused")

    assert (refused["watch"], refused["error"]["values"]) == ("watch 100", {"most": 100})
