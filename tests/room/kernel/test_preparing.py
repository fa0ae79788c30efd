from dataclasses import replace
from threading import Event

import pytest

from room.houses.commands import UploadHouse
from room.kernel.dispatch import Envelope
from room.kernel.registry import registry
from room.kernel.rules.roles import SYSTEM, Actor
from room.kernel.writer import Writer
from room.staff.rules.staff import RenewViewerLinks
from tournaments.rules.flights import MergeFlights


@pytest.fixture
def writer(monkeypatch):
    """As a server has it, but nothing takes the jobs from its queue."""
    monkeypatch.setattr("room.kernel.work.store.heads", lambda streams: {})
    writer = Writer()
    writer._announce = print
    return writer


def test_a_tap_does_not_wait_while_an_upload_is_parsed(writer, monkeypatch):
    parsed, handler = Event(), registry.handlers["house.upload"]
    monkeypatch.setitem(registry.handlers, "house.upload", replace(handler, prepare=lambda command: parsed.wait(5)))

    writer.submit(Envelope(UploadHouse(b"slow")), SYSTEM)
    writer.submit(Envelope(RenewViewerLinks()), SYSTEM)
    first = writer._jobs.get(timeout=5)
    parsed.set()

    assert isinstance(first.envelope.command, RenewViewerLinks)
    assert writer._jobs.get(timeout=5).envelope.prepared == (True,)


@pytest.mark.parametrize(("actor", "code"), [(SYSTEM, "bad_file"), (Actor("viewer", "Viewer"), "forbidden")])
def test_a_bad_upload_never_reaches_the_writer(writer, actor, code):
    refusal = writer.submit(Envelope(UploadHouse(b"= =")), actor).exception(timeout=5)

    assert (refusal.code, writer._jobs.empty()) == (code, True)


def test_a_tap_does_not_wait_while_flights_are_merged(writer, monkeypatch):
    merged, ran = Event(), []
    monkeypatch.setattr(writer, "_run", lambda jobs: (ran.extend(jobs), merged.set()))

    writer.submit(Envelope(MergeFlights("main-event")), SYSTEM)

    assert merged.wait(5) and writer._jobs.empty()
    assert [job.envelope.command for job in ran] == [MergeFlights("main-event")]
