import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from hands.rules.hand.commands import AwardPot, Fold, Raise
from hands.rules.table import commands as c
from hands.views.replay import MAX_FRAMES
from room.kernel.log import store
from tests.support.table import PlainTable


@pytest.fixture
def table(room):
    return PlainTable(room)


def test_a_replay_draws_the_felt_at_every_event_with_who_tapped_it_and_what_was_undone(room, table):
    table.start()
    room.wait(seconds=9)
    table.do(Raise, 4, 600)
    table.do(c.UndoTap)
    table.do(Fold, 4)

    frames = table.view("replay").frames[2:]

    assert [(each.line.sentence, each.line.undone, each.felt.hand.pot) for each in frames] == [
        ("Dee raises to 600.", True, 900),
        ("Undone: Dee raises to 600.", False, 300),
        ("Dee folds.", False, 300),
    ]
    assert (frames[0].line.by, frames[0].line.at_ms, frames[1].line.is_correction) == ("Dealer", room.now_ms, True)


def test_two_hands_that_an_undone_start_interleaves_are_replayed_apart(table):
    table.fold_round()
    table.start()
    table.do(c.UndoTap)
    table.do(c.UndoTap)
    assert [hand.state for hand in table.view("table-hands").hands] == ["withdrawn", "under_way"]
    table.do(Raise, 2, 600)
    table.do(Fold, 3)
    table.start()

    first, second = ([frame.line for frame in table.view("replay", hand=hand).frames] for hand in (1, 2))

    assert first[-1].sentence == "Ben wins 400." and not any("Hand 2" in line.sentence for line in first)
    assert [line.undone for line in second] == [True, True, False, False, False]


def test_a_later_ruling_is_the_last_frame_of_its_hand_and_prints_as_an_incident_report(room):
    table = PlainTable(room, (5000, 1000, 5000), "jack")
    table.to_showdown(1, 2)
    table.do(AwardPot, (1,))
    table.fold_round()
    table.do(c.CallFloor, "pot", note="Ben had a flush", hand=1)

    answer = table.do(c.RuleWinners, (2,), hand=1, reason="The camera shows a flush.", override=True)

    last = table.view("replay", hand=1).frames[-1]
    assert (last.line.is_ruling, last.felt.seats[1].won) == (True, 2200)
    report = table.view("ruling", version=answer.version)
    assert (report.ruling.by, report.ruling.reason) == ("Director", "The camera shows a flush.")
    assert (report.ruling.rule, report.dealers) == ("Irregularities 1, 9 and 10", ("Dealer",))
    assert report.floor_call.note == "Ben had a flush"
    assert [(each.name, each.after - each.before) for each in report.stacks] == [
        ("Ana", -2200),
        ("Ben", 2200),
        ("Cy", 0),
    ]
    assert room.view("rulings").rulings == (report.ruling,)


def test_a_replay_costs_the_same_however_many_hands_lie_around_it(room, monkeypatch):
    table, costs, read = PlainTable(room, (5000, 5000)), [], store.records

    def counted(stream, first, last):
        costs[-1] += max(last - first + 1, 0)
        return read(stream, first, last)

    for hands in (3, 12):
        for _ in range(hands):
            table.fold_round()
        costs.append(0)
        with monkeypatch.context() as patch, CaptureQueriesContext(connection) as queries:
            patch.setattr(store, "records", counted)
            table.view("replay", hand=table.state.hands_begun - 1)
        costs[-1] += len(queries)
        room.shown.clear()

    assert costs[0] == costs[1] > 5


def test_a_very_long_hand_is_replayed_a_page_at_a_time_from_its_end(room, table):
    table.start()
    for _ in range(MAX_FRAMES // 2):
        table.do(Fold, 4)
        table.do(c.UndoTap)

    latest = table.view("replay")
    earlier = table.view("replay", before=latest.frames[0].line.version)

    assert (len(latest.frames), latest.has_earlier_frames) == (MAX_FRAMES, True)
    assert (len(earlier.frames), earlier.has_earlier_frames) == (2, False)


def test_a_rewind_is_offered_to_each_tap_that_stands_but_the_last(table):
    table.start()
    assert table.view("replay").rewind_to == ()
    table.do(Raise, 4, 600)
    table.do(c.UndoTap)
    table.do(Fold, 4)
    table.do(Fold, 1)

    replay = table.view("replay")

    offered = [each.line.sentence[:10] for each in replay.frames if each.line.version in replay.rewind_to]
    assert offered == ["Hand 1 beg", "Dee folds."]


def test_side_pots_are_named_and_the_pad_says_who_has_no_chips_left(room):
    table = PlainTable(room, (1000, 2000, 3000))
    table.to_showdown(1, 2, 3)
    table.do(AwardPot, (2,))
    table.do(AwardPot, (2,))

    pad = table.view().pad
    assert pad.recent[-2:] == (
        "The main pot is awarded to Ben.",
        "Ben wins 2,000 from side pot 1 and 3,000 from the main pot.",
    )
    assert pad.busted == ("Ana",)
    table.do(c.RuleWinners, (1,))
    assert table.view().pad.busted == ()
