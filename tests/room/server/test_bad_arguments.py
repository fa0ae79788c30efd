import socket
from argparse import Namespace

import pytest

from room.audit.out_files import whole_or_not_at_all
from room.kernel.rules.messages import Refusal
from room.server.cli import replay, serve
from tests.support.command_line import cardspeak


def test_a_host_that_is_no_name_is_refused():
    with pytest.raises(Refusal, match="is no address of this machine"):
        serve.run(Namespace(host="a..b"))


def test_a_port_that_is_taken_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]

        assert f"port {port}" in cardspeak("serve", "--data", tmp_path, "--port", port, status=1).stderr


@pytest.mark.parametrize(("name", "code"), [("missing/pack.zip", "no_folder"), (".", "not_a_file")])
def test_what_cannot_be_written_as_a_file_is_refused(tmp_path, name, code):
    with pytest.raises(Refusal) as refused, whole_or_not_at_all(tmp_path / name):
        pass

    assert (refused.value.code, list(tmp_path.iterdir())) == (code, [])


def test_a_hand_history_that_cannot_be_read_says_why(tmp_path):
    with pytest.raises(Refusal, match="No such file"):
        replay._content(tmp_path / "missing.phh")
