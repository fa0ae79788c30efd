import pytest

from room.kernel import dispatch
from room.kernel.dispatch import Envelope, Saw
from room.kernel.log import appending, store
from room.kernel.rules.messages import Refusal
from room.kernel.rules.roles import Actor
from tests.room.kernel.purses import PURSE, Note, Pay, SetAlarm

ANA = Actor("director", "Ana", "ana")
BO = Actor("director", "Bo", "bo")


def refusal(room, envelope, by=ANA):
    with pytest.raises(Refusal) as caught:
        room.send(envelope, by)
    return caught.value.code


def test_the_same_id_returns_the_first_answer_and_appends_nothing(room):
    envelope = Envelope(Pay("a", "b", 10), "command-1", Saw(1))
    first = room.send(envelope, ANA)
    room.do(Pay("a", "b", 20))

    again = room.send(envelope, ANA)
    assert (again.answer, again.versions, again.repeated) == (90, first.versions, True)
    assert room.state(PURSE, "a").chips == 70
    assert room.send(envelope, BO).answer is None
    assert refusal(room, Envelope(Note("a"), "command-1")) == "id_reused"


@pytest.mark.parametrize("preview", [False, True])
def test_a_tap_sent_again_after_seeing_its_own_result_still_lands_once(room, preview):
    room.send(Envelope(Pay("a", "b", 10), "command-1", Saw(1)), ANA)

    again = room.send(Envelope(Pay("a", "b", 10), "command-1", Saw(2), preview=preview), ANA)
    assert (again.answer, again.repeated, room.state(PURSE, "a").chips) == (90, True, 90)


def test_a_tap_cannot_take_another_commands_id(room):
    room.send(Envelope(Note("a"), "command-1"), ANA)

    assert refusal(room, Envelope(Pay("a", "b", 10), "command-1", Saw(2))) == "id_reused"
    assert room.state(PURSE, "a").chips == 100


def test_a_command_is_stale_once_someone_else_has_changed_play(room):
    room.send(Envelope(Pay("a", "b", 10), saw=Saw(1)), BO)

    assert refusal(room, Envelope(Pay("a", "b", 10), saw=Saw(1))) == "stale"
    assert refusal(room, Envelope(Pay("a", "b", 10), saw=Saw(99))) == "stale"
    assert refusal(room, Envelope(Pay("a", "b", 10))) == "saw_missing"
    assert refusal(room, Envelope(Pay("a", "b", 10), saw=Saw())) == "saw_missing"


def test_an_event_that_leaves_play_alone_turns_nobody_stale(room):
    room.do(Note("a"))

    assert room.send(Envelope(Pay("a", "b", 10), saw=Saw(1)), ANA).answer == 90


def test_quick_taps_follow_one_another_by_id(room):
    room.send(Envelope(Pay("a", "b", 1), "command-1", Saw(1)), ANA)
    room.send(Envelope(Pay("a", "b", 2), "command-2", Saw(after="command-1")), ANA)
    room.do(Pay("a", "c", 4), BO)

    assert refusal(room, Envelope(Pay("a", "b", 8), "command-3", Saw(after="command-2"))) == "stale"
    assert refusal(room, Envelope(Pay("a", "b", 16), "command-4", Saw(after="command-3"))) == "stale"
    assert room.state(PURSE, "a").chips == 93


def test_a_preview_answers_and_records_nothing(room):
    assert room.send(Envelope(Pay("a", "b", 10), saw=Saw(1), preview=True), ANA).answer == 90
    assert room.state(PURSE, "a").chips == 100


def test_a_conflict_is_tried_again_but_not_for_ever(room, monkeypatch):
    move_head, conflicts = appending.move_head, [2]

    def contested(stream, old, new):
        if stream == "purse:b" and conflicts[0]:
            conflicts[0] -= 1
            raise store.Conflict(stream)
        move_head(stream, old, new)

    monkeypatch.setattr(appending, "move_head", contested)
    assert room.do(Pay("a", "b", 10)) == 90

    conflicts[0] = dispatch.MAX_ATTEMPTS
    assert room.refused(Pay("a", "b", 10)).code == "busy"


def test_a_deadline_fires_once_at_its_time_unless_withdrawn(room):
    due_ms = room.now_ms + 30_000
    room.do(SetAlarm("a", due_ms))
    room.do(SetAlarm("b", due_ms))
    room.do(SetAlarm("b", None))

    room.wait(seconds=29)
    assert room.state(PURSE, "a").rings_at_ms == due_ms
    room.wait(minutes=5)
    assert [record.body.server_time_ms for record in room.reader().records(PURSE, "a", 3)] == [due_ms]
    assert room.reader().version(PURSE, "b") == 3
