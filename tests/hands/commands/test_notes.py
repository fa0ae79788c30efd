import pytest
from msgspec.structs import replace

from hands.rules.hand.commands import AwardPot, Call, FoldTo
from hands.rules.table import commands as c
from tests.support.table import PlainTable


@pytest.fixture
def table(room):
    return PlainTable(room, house="bgp")


def undo_note(table):
    table.do(c.UndoNote, table.view().pad.note.version)


@pytest.mark.parametrize("in_a_hand", [False, True])
@pytest.mark.parametrize(
    ("note", "words"),
    [
        ((c.RecountStack, 4, 500), "The recount of Dee."),
        ((c.ReportHiddenChips, 4, 500), "The hidden chips of Dee."),
        ((c.MarkAway, 4), "Dee is away."),
        ((c.ReportDodgedBlind, 4), "Dee dodged a blind."),
    ],
)
def test_undoing_a_note_leaves_the_table_as_it_was(table, in_a_hand, note, words):
    table.fold_round()
    if in_a_hand:
        table.start()
    before = table.view()
    table.do(*note)
    assert table.view().pad.note.words == words

    undo_note(table)

    assert replace(table.view(), version=before.version) == before


def test_an_absence_keeps_its_start_when_a_return_is_undone(room, table):
    table.do(c.MarkAway, 2)
    since_ms = room.now_ms
    room.wait(minutes=10)
    table.do(c.MarkBack, 2)

    undo_note(table)

    assert table.view().felt.seats[1].away_since_ms == since_ms


def test_hidden_chips_are_taken_back_from_the_winner_and_the_award_can_then_be_undone(room):
    table = PlainTable(room, (5000, 1000), "assiniboia")
    table.to_showdown(1, 2)
    table.do(AwardPot, (1,))
    table.do(c.ReportHiddenChips, 2, 500)
    assert (table.stacks, table.refused(c.UndoTap).code) == ([6500, 0], "rests_on_it")

    undo_note(table)
    assert table.stacks == [6000, 0]
    table.do(c.UndoTap)

    assert table.hand.phase == "showdown"


@pytest.mark.parametrize("since", [(Call, 4), (FoldTo, 3), (c.UndoTap,), (c.MarkAway, 2)])
def test_a_note_stands_once_the_table_has_moved_on(table, since):
    table.start()
    table.do(c.RecountStack, 1, 4000)
    version = table.view().pad.note.version

    table.do(*since)

    assert (table.refused(c.UndoNote, version).code, table.stacks[0]) == ("rests_on_it", 4000)


def test_a_note_is_not_undone_on_the_player_who_took_the_seat(room, table):
    other = PlainTable(room, name="Table 2")
    table.do(c.RecountStack, 1, 4000)

    table.move(1, other, 7)
    other.move(1, table, 1)

    assert table.view().pad.note is None
