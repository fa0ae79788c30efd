"""What a client is told when its request, the server or the database is at fault."""

import asyncio
from concurrent.futures import Future
from unittest.mock import Mock

import pytest
from django.db import OperationalError

from room.kernel import writer
from room.kernel.features import NoParams
from room.kernel.registry import registry
from room.server import hub
from tests.support.visitors import code_of, signed_in


def test_a_request_that_no_route_takes_is_refused_in_json(room, settings):
    owner = signed_in(room, "owner")

    assert code_of(owner.get("/api/nothing/")) == "not_found"
    assert code_of(owner.get("/api/views/staff/?" + "a&" * 2000)) == "malformed"
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 10
    assert code_of(owner.command("room.renew_viewer_links")) == "too_large"


@pytest.mark.parametrize(
    ("fault", "code", "status"), [(KeyError, "server_error", 500), (OperationalError, "unavailable", 503)]
)
def test_a_command_that_fails_is_refused_without_its_details(room, monkeypatch, fault, code, status):
    def fail(*arguments):
        raise fault("a detail")

    owner = signed_in(room, "owner")
    monkeypatch.setattr(writer, "carry_out", fail)
    monkeypatch.setattr(writer.connection, "close", lambda: None)
    response = owner.command("room.renew_viewer_links")

    assert (code_of(response), response.status_code) == (code, status)
    assert b"a detail" not in response.content


def test_a_view_too_large_to_push_is_refused(room, monkeypatch):
    refusal, view = Future(), registry.views["staff"]
    rendering = hub.render(view, NoParams(), room.now_ms)

    class Screen:
        async def show_refusal(self, watch, refused):
            refusal.set_result(refused)

    async def rendered(*arguments):
        return rendering

    async def watch():
        hub.Hub().watch(Screen(), "staff", view, NoParams())
        return await asyncio.wrap_future(refusal)

    monkeypatch.setattr(hub, "in_thread", rendered)
    monkeypatch.setattr(hub, "MAX_VIEW_BYTES", len(rendering.json) - 1)
    assert asyncio.run(watch()).code == "too_large"


def test_a_server_whose_writes_fail_is_not_ready_until_one_is_stored(room, monkeypatch):
    owner = signed_in(room, "owner")
    with monkeypatch.context() as failing:
        failing.setattr("room.kernel.writer.carry_out", Mock(side_effect=OperationalError))
        owner.command("player.add", name="Ana")
    assert owner.get("/readyz").status_code == 503

    owner.command("player.add", name="Ana")

    assert owner.get("/readyz").status_code == 200
