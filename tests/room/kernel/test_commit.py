import json
from hashlib import sha256

import pytest
from django.db import Error, connection, transaction

from room.kernel.commit import commit
from room.kernel.dispatch import Envelope
from room.kernel.log import store
from room.kernel.models import StoredEvent
from room.kernel.rules.messages import BrokenInvariant
from room.kernel.rules.roles import SYSTEM, Actor
from room.kernel.work import Work
from tests.room.kernel.purses import PURSE, Note, Noted, Open, Pay


def bodies(stream):
    return [json.loads(row.body) for row in StoredEvent.objects.filter(stream=stream).order_by("version")]


def test_each_event_hashes_its_own_bytes_and_names_the_one_before(room):
    room.do(Note("a", 'Zoë says "1.0" \\ 😀'))
    room.do(Pay("a", "b", 5))

    previous = "0" * 64
    for version, row in enumerate(StoredEvent.objects.filter(stream="purse:a").order_by("version"), 1):
        body = json.loads(row.body)
        assert (body["version"], body["previous"]) == (version, previous)
        assert row.hash == sha256(row.body.encode()).hexdigest()
        previous = row.hash
    assert version == 3


def test_an_event_says_who_where_and_when(room):
    ana = Actor("director", "Ana", "s1", device="d1")
    room.send(Envelope(Note("a", "hi"), id="command-1", device_time_ms=123, source="paper"), ana)

    body = bodies("purse:a")[-1]
    assert body["by"] == {"staff": "s1", "name": "Ana", "role": "director"}
    assert (body["device"], body["command"], body["source"]) == ("d1", "command-1", "paper")
    assert (body["server_time_ms"], body["device_time_ms"]) == (room.now_ms, 123)
    assert (body["type"], body["schema"], body["payload"]) == ("purse.noted", 1, {"text": "hi"})


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE log_event SET hash = 'x'",
        "DELETE FROM log_event",
        {"sqlite": "INSERT OR REPLACE INTO log_event SELECT * FROM log_event", "postgresql": "TRUNCATE log_event"},
    ],
)
def test_the_database_refuses_to_change_or_remove_an_event(room, statement):
    with pytest.raises(Error, match="append-only"), transaction.atomic():
        store.write(statement if isinstance(statement, str) else statement[connection.vendor])


def test_several_streams_commit_together_and_name_each_other(room):
    room.do(Pay("a", "b", 30))

    paid, received = bodies("purse:a")[-1], bodies("purse:b")[-1]
    assert paid["committed_with"] == received["committed_with"] == {"purse:a": 2, "purse:b": 2}
    assert (paid["position"], received["position"]) == (0, 1)
    assert paid["logical_time"] == received["logical_time"]


def test_a_wide_commit_lists_its_streams_once(room):
    room.do(Open([f"p{n}" for n in range(40)]))

    assert len(bodies("purse:p0")[0]["committed_with"]) == 40
    assert bodies("purse:p39")[0]["committed_with"] == {"purse:p0": 1, "purse:p39": 1}


def test_a_refusal_halfway_leaves_every_stream_as_it_was(room):
    assert room.refused(Pay("a", "b", 13)).code == "unlucky"
    assert room.refused(Pay("a", "nobody", 5)).code == "not_found"
    assert [room.state(PURSE, id).chips for id in "ab"] == [100, 100]


@pytest.mark.parametrize("command", [Pay("a", "b", 101), Pay("a", "b", 10, arriving=11)])
def test_a_commit_that_does_not_add_up_is_never_written(room, command):
    with pytest.raises(BrokenInvariant):
        room.do(command)
    assert len(bodies("purse:a")) == 1


def test_an_event_that_could_not_be_read_back_is_never_written(room):
    work = Work(SYSTEM, room.world)
    work.append(PURSE, "a", Noted(7))

    with pytest.raises(Exception, match="Expected `str`"):
        commit(work, "command-1", "purse.note")
    assert len(bodies("purse:a")) == 1


def test_logical_time_follows_what_was_read_when_the_clock_steps_back(room):
    room.wait(minutes=60)
    room.do(Note("a"))
    room.now_ms -= 7_200_000
    room.do(Note("b", reading="a"))

    first, second = bodies("purse:a")[-1], bodies("purse:b")[-1]
    assert second["server_time_ms"] < first["server_time_ms"]
    assert second["logical_time"] > first["logical_time"]


@pytest.mark.parametrize(("read", "conflicts"), [(Work.state, True), (Work.peek, False)])
def test_a_stream_that_was_read_must_not_move_but_one_that_was_peeked_at_may(room, read, conflicts):
    work = Work(SYSTEM, room.world)
    read(work, PURSE, "a")
    work.append(PURSE, "b", Noted("rests on a"))
    room.do(Note("a"))

    if conflicts:
        with pytest.raises(store.Conflict):
            commit(work, "command-1", "purse.note")
    else:
        [move] = commit(work, "command-1", "purse.note")
        assert (move.stream, move.new.version) == ("purse:b", 2)
