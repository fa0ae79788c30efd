import msgspec
import pytest

from hands.rules.hand import commands as hand
from hands.rules.hand.actions import HandAction
from hands.rules.table import commands as c
from room.kernel.models import StoredEvent
from room.kernel.rules.messages import Refusal

T = "practice"
FIRST_HAND = [
    *(c.StartHand(T), hand.Call(T, 4), hand.Raise(T, 5, 600), c.UndoTap(T), hand.FoldTo(T, 1)),
    *(hand.Call(T, 1), hand.Call(T, 2), hand.Check(T, 3), *[hand.CheckRound(T)] * 3, hand.AwardPot(T, (1,))),
]
SECOND_HAND = [
    *(c.StartHand(T), hand.AllIn(T, 5), hand.Call(T, 6), hand.FoldTo(T, 5)),
    hand.EnterBoard(T, ("2c", "7d", "9h", "Js", "3c")),
    *(hand.ShowCards(T, 5, ("As", "Ah")), hand.ShowCards(T, 6, ("Ks", "Kh"))),
]


THIRD_HAND = [
    *(c.StartHand(T), hand.Raise(T, 1, 100), hand.AllIn(T, 1), hand.Raise(T, 2, 600)),
    c.MendHand(T, (HandAction(0, 1, "all_in"), HandAction(0, 2, "raise", 1000))),
    *(hand.ReportCards(T, "boxed_card"), hand.RecordResult(T, (2,)), c.CatchUp(T, button=3, hands_missed=2)),
]


def practise(room, taps):
    return room.view("practice-table", taps=msgspec.json.encode(taps).decode())


def test_a_new_dealer_learns_every_lesson_and_the_record_keeps_none_of_it(room):
    events = StoredEvent.objects.count()
    assert practise(room, FIRST_HAND[:3]).lesson.startswith("That was a slip.")

    done = practise(room, [*FIRST_HAND, *SECOND_HAND, c.RecountStack(T, 1, 100), *THIRD_HAND, c.CallFloor(T, "pot")])

    assert (done.refusal, done.lesson, done.lessons_learnt) == (None, None, done.lessons)
    assert StoredEvent.objects.count() == events


def test_a_learner_whose_hand_ends_too_soon_is_led_back_to_the_lesson(room):
    strayed = [c.StartHand(T), hand.FoldTo(T, 3)]

    assert practise(room, strayed).lesson == "Tap Start hand to deal the next one."
    assert practise(room, [*strayed, c.StartHand(T)]).lesson == "The lit player calls. Tap Call."


def test_a_wrong_tap_is_explained_and_passed_over(room):
    taps = [c.StartHand(T), hand.Raise(T, 4, 300)]

    assert "400" in practise(room, taps).refusal
    assert practise(room, [*taps, hand.Call(T, 4)]).refusal is None


@pytest.mark.parametrize("taps", ["", "{}", '[{"type": "staff.add"}]', "[" * 20_000])
def test_what_is_no_list_of_taps_is_refused(room, taps):
    with pytest.raises(Refusal, match="a dealer's commands"):
        room.view("practice-table", taps=taps)
