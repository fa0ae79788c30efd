"""What a new user does first: install the wheel, serve from anywhere, and try the demo."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.command_line import cardspeak, environment
from tests.support.server import Client, Server
from tests.support.wheel import install_wheel

ROOT = Path(__file__).parents[1]


@pytest.mark.slow
def test_a_wheel_serves_its_screens_outside_the_checkout_with_no_node(tmp_path):
    with Server(tmp_path / "room", cwd=tmp_path, **install_wheel(tmp_path)) as server:
        stranger = Client(server)
        script = re.search(rb'src="(/assets/[^"]+)"', stranger.request("GET", "/director"))[1].decode()
        assert stranger.request("GET", script)
        assert stranger.request("GET", "/api/session/")["needs_owner"]
        assert len(server.staff("owner").view("houses")["houses"]) == 6
        assert "/api/tables/" in stranger.request("GET", "/api/schema/")["paths"]
        assert "Try another --port" in cardspeak("serve", "--data", server.data, "--port", server.port, status=1).stderr

        server.restart()
        assert server.output.count("/setup#") == 1
    for secret in (server.data / "secret", *(server.data / "keys").iterdir()):
        assert secret.stat().st_mode & 0o077 == 0


@pytest.mark.slow
def test_djangos_deployment_check_is_clean_behind_https(tmp_path):
    env = environment(CARDSPEAK_PUBLIC_URL="https://cardroom.test", CARDSPEAK_DATA=str(tmp_path))
    check = [sys.executable, ROOT / "manage.py", "check", "--deploy", "--fail-level", "WARNING"]
    done = subprocess.run(check, env=env, capture_output=True, text=True)

    assert done.returncode == 0, done.stderr


def test_the_models_and_their_migrations_agree(db):
    from django.core.management import call_command

    call_command("makemigrations", check=True, dry_run=True, verbosity=0)
