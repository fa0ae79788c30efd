import msgspec
import pytest
from django.db import transaction

from room.kernel.log import states, store
from room.kernel.log.rebuild import rebuild
from room.kernel.models import Snapshot, Timer
from room.kernel.rules.messages import Event
from room.kernel.rules.record import decode_payload
from tests.room.kernel.purses import PURSE, Pay, SetAlarm


@pytest.fixture
def long_purse(room, monkeypatch):
    monkeypatch.setattr(states, "SNAPSHOT_EVERY", 10)
    for _ in range(24):
        room.do(Pay("a", "b", 1))


def test_a_cold_start_folds_only_what_follows_the_last_snapshot(room, long_purse, monkeypatch):
    states.forget_all()
    asked, records = [], store.records
    monkeypatch.setattr(store, "records", lambda *span: asked.append(span) or records(*span))

    assert room.state(PURSE, "a").chips == 76
    assert room.reader().state_at(PURSE, "a", 12).chips == 89
    assert asked == [("purse:a", 21, 25), ("purse:a", 11, 12)]


def test_a_snapshot_of_another_shape_is_passed_over(room, long_purse):
    Snapshot.objects.update(shape="older", state='{"coins": 1}')
    states.forget_all()

    assert room.state(PURSE, "a").chips == 76


def test_a_state_from_a_rolled_back_transaction_is_never_used(room):
    with transaction.atomic():
        room.do(Pay("a", "b", 10))
        transaction.set_rollback(True)
    assert room.state(PURSE, "a").chips == 100

    assert room.do(Pay("a", "b", 1)) == 99


def test_rebuild_finds_a_wrong_row_and_mends_it(room, long_purse):
    room.do(SetAlarm("c", room.now_ms + 5))
    Timer.objects.filter(stream="purse:c").update(due_ms=1)
    Timer.objects.create(stream="purse:ghost", key="k", due_ms=1, command="{}")
    Snapshot.objects.filter(stream="purse:a", version=20).update(state='{"chips": 5000}')

    differences = [
        "Snapshot rows of purse:a differ from its events.",
        "Timer rows of purse:c differ from its events.",
        "Timer rows of purse:ghost differ from its events.",
    ]
    assert rebuild(check=True) == differences
    assert rebuild() == differences
    assert rebuild(check=True) == []
    assert room.state(PURSE, "a").chips == 76


def test_an_old_event_is_upcast_one_schema_at_a_time_on_read(room):
    class Opened(Event, tag="purse.opened"):
        schema = 3
        upcasts = {1: lambda old: {"coins": old["chips"]}, 2: lambda old: {"cents": old["coins"] * 100}}
        cents: int

    body = next(room.reader().records(PURSE, "a")).body
    assert decode_payload(body, Opened) == Opened(10_000)
    with pytest.raises(msgspec.ValidationError, match="schema 4"):
        decode_payload(msgspec.structs.replace(body, schema=4), Opened)
