import argparse
import asyncio
import hashlib
import json
import socket
import ssl
import sys
import time
from http.client import HTTPSConnection

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from room.server.cli import serve
from room.server.https.listener import HttpsListener
from tests.sentences import heard
from tests.support.server import PASSWORD, Client, Refused, Server

IN_A_HURRY = [
    sys.executable,
    "-c",
    "from room.server.https.listener import HttpsListener; HttpsListener.refresh_s = 0.1\n"
    "from room.server.cli.main import main; main()",
]


@pytest.fixture(scope="module")
def late(tmp_path_factory):
    """A server whose HTTPS port was taken as it started, and what it answered meanwhile."""
    taken = socket.create_server(("127.0.0.1", 0))
    # An endpoint string gives colons and equals signs a meaning.
    data = tmp_path_factory.mktemp("https") / "a:room=here"
    with taken, Server(data, "--https-port", str(taken.getsockname()[1]), command=IN_A_HURRY) as server:
        meanwhile = Client(server).request("GET", "/api/https/")
        with pytest.raises(Refused) as no_file:
            Client(server).request("GET", "/cardspeak.crt")
        taken.close()
        until(lambda: "HTTPS is on" in server.output)
        yield server, meanwhile, no_file.value.status
    assert "Traceback" not in server.output, server.output


@pytest.fixture
def server(late):
    return late[0]


def until(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def trusting(server):
    context = ssl.create_default_context(cadata=Client(server).request("GET", "/cardspeak.crt"))
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    return context


def securely(server):
    return HTTPSConnection("127.0.0.1", server.https_port, context=trusting(server), timeout=30)


def secure_socket(server, origin):
    url, headers = f"wss://127.0.0.1:{server.https_port}/ws/", server.staff("owner").headers
    return connect(url, ssl=trusting(server), origin=origin, additional_headers=headers, proxy=None)


def test_a_port_in_use_stops_nothing_and_is_taken_once_it_is_free(late):
    server, meanwhile, file_status = late
    heard(server.output)

    assert (meanwhile, file_status) == ({"authority": None, "origin": None}, 404)
    assert server.output.count(f"HTTPS is off until port {server.https_port} can be opened") == 1
    assert Client(server).request("GET", "/api/https/")["origin"] == f"https://127.0.0.1:{server.https_port}"


def test_the_fingerprint_is_that_of_the_file_which_a_tablet_installs(server):
    file = Client(server).request("GET", "/cardspeak.crt")
    shown = Client(server).request("GET", "/api/https/")["authority"]["fingerprint"]

    assert bytes.fromhex(shown) == hashlib.sha256(file).digest()
    assert shown in server.output


def test_a_host_that_the_certificate_does_not_cover_is_offered_no_address(server):
    assert Client(server).request("GET", "/api/https/", headers={"Host": "poker.example"})["origin"] is None


def test_a_sign_in_over_https_holds_on_the_plain_port_too(server):
    server.staff("owner")
    connection, origin = securely(server), {"Origin": f"https://127.0.0.1:{server.https_port}"}
    connection.request("POST", "/api/session/", json.dumps({"login": "Owner", "password": PASSWORD}), origin)
    cookie = connection.getresponse().getheader("Set-Cookie")
    connection.close()

    assert "; Secure" not in cookie
    assert Client(server).request("GET", "/api/session/", headers={"Cookie": cookie})["actor"]["role"] == "owner"


def test_https_has_the_same_origin_check_and_limits(server):
    with pytest.raises(InvalidStatus), secure_socket(server, origin="https://elsewhere.test"):
        pass
    connection = securely(server)
    connection.request("POST", "/api/commands/", headers={"Content-Length": str(2**30)})

    assert connection.getresponse().status == 413


def test_a_renewed_certificate_is_served_at_once_and_sockets_stay_open(server):
    def served():
        try:
            return ssl.get_server_certificate(("127.0.0.1", server.https_port))
        except OSError:  # the port is shut for an instant
            return None

    with secure_socket(server, origin=f"https://127.0.0.1:{server.https_port}") as opened:
        before = served()
        (server.data / "https/server.pem").unlink()
        until(lambda: served() not in (before, None))
        opened.send(json.dumps({"type": "watch", "watch": "w", "view": "tables", "params": {}}))

        assert any(json.loads(opened.recv(30))["type"] == "view" for _ in range(5))


@pytest.mark.parametrize(
    ("damaged", "said"), [("https/authority.pem", "is damaged. Put back"), ("https", "Cannot keep the certificates")]
)
def test_trouble_with_the_files_is_told_once_and_they_are_left_alone(tmp_path, caplog, damaged, said):
    file = tmp_path / damaged
    file.parent.mkdir(exist_ok=True)
    file.write_text("something else")
    listener = HttpsListener(tmp_path / "https", "127.0.0.1", 0, lambda: frozenset({"localhost"}))

    for _ in range(2):
        asyncio.run(listener.refresh(pytest.fail))

    [told] = caplog.messages
    heard(told)
    assert said in told and file.read_text() == "something else"


def test_there_is_no_certificate_to_fetch_without_https(client):
    response = client.get("/cardspeak.crt")
    heard(response.text)

    assert (response.status_code, response.text) == (404, "This server has no certificate of its own.")


@pytest.mark.parametrize(
    ("words", "public_url", "port"),
    [
        ("", "", None),
        ("--https-port 9443", "", 9443),
        ("--host 0.0.0.0", "", 8443),
        ("--host 0.0.0.0 --port 8001", "http://poker.lan:8001", 8444),
        ("--host 0.0.0.0 --port 0", "", 0),
        ("--host 0.0.0.0 --no-https", "", None),
        ("--host 0.0.0.0 --behind-proxy", "", None),
        ("--host 0.0.0.0", "https://poker.example", None),
    ],
)
def test_https_is_served_where_tablets_connect_directly(words, public_url, port):
    parser = argparse.ArgumentParser()
    serve.add_arguments(parser)
    args = parser.parse_args(words.split())

    assert serve.https_port(args, args.host, public_url) == port
