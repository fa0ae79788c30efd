import pytest

from hands.rules.hand.commands import AwardPot, Call, Check, CheckRound, Fold, FoldTo, Muck, Raise
from hands.rules.table import commands as c
from room.kernel.dispatch import Envelope, Saw
from room.kernel.rules.messages import Refusal
from tests.support.table import PlainTable


@pytest.fixture
def table(room):
    return PlainTable(room)


@pytest.fixture
def misawarded(room):
    """Ben is all-in for 1,000 and Ana for 3,000, against Cy. Cy is given both pots."""
    table = PlainTable(room, (3000, 1000, 5000, 5000))
    table.to_showdown(1, 2, 3)
    table.do(AwardPot, (3,))
    table.do(AwardPot, (3,))
    return table


def figures(answer):
    return [(each.before, each.after) for each in answer.stacks]


def test_a_preview_shows_each_stack_before_and_after_and_records_nothing(room, misawarded):
    command, floor = misawarded.command(c.RuleWinners, (2,))
    version = misawarded.state.version

    answer = room.send(Envelope(command, saw=Saw(version), preview=True), floor).answer

    assert figures(answer) == [(0, 0), (0, 3000), (9000, 6000), (5000, 5000)]
    assert (answer.finding, misawarded.state.version) == ("The main pot is awarded: 3,000 to Ben.", version)


def test_each_pot_is_awarded_again_by_itself_and_the_ruling_answers_the_floor_call(misawarded):
    misawarded.do(c.CallFloor, "pot")

    misawarded.do(c.RuleWinners, (2,))
    misawarded.do(c.RuleWinners, (1, 3), pot=1)

    view = misawarded.view()
    assert [seat.won for seat in view.felt.seats] == [2000, 3000, 2000, 0]
    assert (misawarded.stacks, view.floor_call) == ([2000, 3000, 4000, 5000], None)
    assert misawarded.refused(c.RuleWinners, (2,)).code == "no_change"
    assert misawarded.refused(c.RuleWinners, (2,), pot=2).code == "no_such_pot"


def test_a_pot_is_not_awarded_to_a_player_who_could_not_have_won_that_much(misawarded):
    assert misawarded.refused(c.RuleWinners, (2,), pot=1).code == "not_in_pot"


def test_the_tablet_no_longer_names_the_old_winner(misawarded):
    misawarded.do(c.RuleWinners, (2,))

    assert misawarded.view().pad.recent == (
        "After the floor's ruling, Ben is up 2,000 and Cy is up 1,000 on the hand.",
    )


def test_the_dealer_cannot_undo_a_ruling(misawarded):
    misawarded.do(c.RuleWinners, (2,))

    assert (misawarded.view().pad.undo, misawarded.refused(c.UndoTap).code) == (None, "ruled_on")


def test_two_people_ruling_at_once_cannot_both_win(room, misawarded):
    saw = Saw(misawarded.state.version)
    room.send(Envelope(misawarded.command(c.RuleWinners, (2,))[0], saw=saw), misawarded.floor)

    with pytest.raises(Refusal, match="Someone else changed"):
        room.send(Envelope(misawarded.command(c.RuleWinners, (1,))[0], saw=saw), room.staff("owner"))


@pytest.mark.parametrize("house", ["tda", "assiniboia", "bgp", "jack", "stlouis-arc", "windy-crest"])
def test_disputes_close_when_the_house_says_and_the_floor_may_override(room, house):
    table = PlainTable(room, house=house)
    table.fold_round()
    assert table.view("replay", hand=1).disputes_closed == (house == "stlouis-arc")
    if house != "stlouis-arc":
        table.start()

    assert table.refused(c.RuleVoid, hand=1).code == "dispute_closed"
    answer = table.do(c.RuleVoid, hand=1, override=True)

    assert table.view("ruling", version=answer.version).ruling.override


def test_a_correction_to_an_earlier_hand_moves_chips_now_and_leaves_later_hands_as_recorded(misawarded):
    for _ in range(3):
        misawarded.fold_round()
    later, stacks = misawarded.view("table-hands").hands[:3], misawarded.stacks

    misawarded.do(c.RuleWinners, (2,), hand=1, override=True)

    *hands, first = misawarded.view("table-hands").hands
    assert misawarded.stacks == [0, 3000, stacks[2] - 3000, stacks[3]]
    assert (tuple(hands), first.winners, first.busts) == (later, ("Ben", "Cy"), ("Ana",))
    assert misawarded.refused(c.RuleWinners, (2,), hand=1, override=True).code == "no_change"


def test_a_correction_reaches_a_player_in_a_hand_at_another_table(room, misawarded):
    other = PlainTable(room, (5000, 5000), name="Table 2")
    misawarded.move(3, other, 5)
    other.start()

    misawarded.do(c.RuleWinners, (2,))

    assert (misawarded.stacks[1], other.hand.seats[5].left) == (3000, 5800)


def test_a_ruling_that_would_leave_a_stack_below_zero_is_refused_with_the_figures(misawarded):
    misawarded.do(c.RecountStack, 3, 2500)

    assert misawarded.refused(c.RuleWinners, (2,)).message.startswith(
        "Cy would pay back 3,000 but has 2,500: 500 short."
    )


@pytest.mark.parametrize(
    ("taken", "sentence"),
    [
        (400, "That gives 500 and takes 400: 100 would come from nowhere."),
        (700, "That gives 500 and takes 700: 200 would go nowhere."),
    ],
)
def test_a_ruling_that_would_make_or_lose_chips_is_refused_with_the_figures(misawarded, taken, sentence):
    assert misawarded.refused(c.RuleChips, (c.SeatChange(1, 500), c.SeatChange(3, -taken))).message == sentence


def test_the_floor_moves_chips_between_the_players_of_a_hand(misawarded):
    answer = misawarded.do(c.RuleChips, (c.SeatChange(1, 500), c.SeatChange(3, -500)))

    assert (answer.finding, misawarded.stacks) == ("Ana gets 500 and Cy pays 500.", [500, 0, 8500, 5000])


def test_a_rewind_goes_back_to_an_event_even_through_the_award(misawarded):
    frames = misawarded.view("replay").frames
    all_in = next(frame.line.version for frame in frames if frame.line.sentence.startswith("Ana raises"))

    answer = misawarded.do(c.RuleRewind, all_in)

    assert (misawarded.hand.to_act, figures(answer)) == (2, [(0, 0), (0, 900), (9000, 4800), (5000, 5000)])
    assert misawarded.host.heard[-1] == "reopening"
    assert misawarded.refused(c.RuleRewind, 1).code == "before_the_hand"


def test_an_amount_that_others_have_called_is_corrected_for_them_all(table):
    table.start()
    table.do(Raise, 4, 6 * 100)
    table.do(Call, 1)

    answer = table.do(c.RuleAmount, 800)

    assert answer.finding == "The bet is 800, not 600, for Dee and Ana."
    assert (table.stacks, table.hand.to_act) == ([4200, 4900, 4800, 4200], 2)


@pytest.mark.parametrize("hands_later", [0, 2])
def test_the_last_bet_of_a_settled_hand_is_corrected_and_the_winner_paid_on_it(room, hands_later):
    table = PlainTable(room, (5000, 5000))
    table.start()
    for tap in ((Call, 1), (Check, 2), (CheckRound,), (CheckRound,), (Raise, 2, 500), (Call, 1), (AwardPot, (2,))):
        table.do(*tap)
    for _ in range(hands_later):
        table.fold_round()

    table.do(c.RuleAmount, 1500, hand=1, override=True)

    assert table.stacks == [3300, 6700]


def test_a_killed_hand_has_its_uncalled_raise_back(table):
    table.start()
    table.do(Raise, 4, 600)

    answer = table.do(c.RuleDead, 4, "unprotected")

    assert (answer.finding, table.stacks[3]) == ("The hand of Dee is dead. The uncalled 400 goes back.", 4800)


def test_a_mucked_hand_is_retrieved_after_the_pot_was_pushed(room):
    table = PlainTable(room, (5000, 1000))
    table.start()
    table.do(Call, 1)
    while table.hand.phase == "betting":
        table.do(CheckRound)
    table.do(Muck, 2)
    assert table.refused(c.RuleDead, 1).code == "last_hand"

    table.do(c.RuleLive, 2)
    table.do(AwardPot, (2,))

    assert table.stacks == [4800, 1200]


@pytest.mark.parametrize("house", ["tda", "assiniboia", "bgp", "windy-crest"])
def test_with_a_player_all_in_no_hand_is_mucked(room, house):
    table = PlainTable(room, (5000, 1000), house)

    table.to_showdown(1, 2)

    assert [table.refused(Muck, seat).code for seat in (1, 2)] == ["must_table"] * 2
    assert table.view().pad.options.may_muck == ()


def test_rewinding_a_ruling_that_reopened_a_hand_settles_it_as_before(table):
    table.fold_round()
    settled = table.state.version
    table.do(c.RuleLive, 2)

    table.do(c.RuleRewind, settled)

    assert (table.state.running, table.stacks) == (None, [5000, 4900, 5100, 5000])
    assert table.host.heard == ["started", "settled", "reopening", "settled"]


def test_a_fold_that_ended_the_hand_is_revived_and_the_player_acts_again(table):
    table.start()
    table.do(Raise, 4, 600)
    table.do(FoldTo, 3)
    table.do(Fold, 3)

    table.do(c.RuleLive, 3)

    assert (table.hand.to_act, table.view().pad.options.turns[0].call) == (3, 400)


def test_the_floor_records_an_action_that_the_rules_forbid(table):
    table.start()

    answer = table.do(c.RuleAction, 4, "raise", 300)

    assert (answer.finding, table.stacks[3]) == ("This action stands: Dee raises to 300.", 4700)


def test_a_hand_under_way_is_voided_and_dealt_again(table):
    table.start()
    table.do(Raise, 4, 600)
    table.do(c.RecountStack, 1, 5100)

    table.do(c.RuleVoid)

    assert (table.stacks, table.view().pad.next_hand.button) == ([5100, 5000, 5000, 5000], 1)
    assert table.refused(c.RuleVoid).code == "hand_void"


def test_a_pot_is_held_at_the_showdown_while_play_goes_on_and_released_later(room):
    table = PlainTable(room, (5000, 1000, 5000))
    table.to_showdown(1, 2)

    table.do(c.RuleHold)
    assert not table.state.out_of_chips(2) and table.state.deal.result.busts == []
    table.fold_round()
    assert [(pot.hand, pot.amount) for pot in table.view().held_pots] == [(1, 2200)]
    answer = table.do(c.RuleWinners, (2,), hand=1)

    report = table.view("ruling", version=answer.version).ruling
    assert (table.stacks[1], table.state.held, report.kind, report.override) == (2200, (), "release_pot", False)


def test_a_pot_already_pushed_is_taken_back_and_held(misawarded):
    misawarded.do(c.RuleHold, 1)

    assert (misawarded.stacks, misawarded.view().felt.hand.pots[1].held) == ([0, 0, 5000, 5000], True)
    assert misawarded.view("table-hands").hands[0].busts == ("Ben",)


def test_part_of_a_pot_is_held_from_its_winners_until_the_whole_is_awarded(misawarded):
    misawarded.do(c.RuleWinners, (1, 3), pot=1)
    assert misawarded.refused(c.RuleHold, 1, 4025).message.startswith("The winners have 4,000 of side pot 1.")

    misawarded.do(c.RuleHold, 1, 1025)
    assert (misawarded.stacks, misawarded.state.held[0].amount) == ([1475, 0, 6500, 5000], 1025)
    misawarded.do(c.RuleWinners, (1,), pot=1)

    assert (misawarded.stacks, misawarded.state.held) == ([4000, 0, 5000, 5000], ())


def test_an_odd_chip_that_left_play_comes_back_when_the_pot_goes_to_one_player(room):
    table = PlainTable(room, (1000, 25, 1000), "assiniboia")
    table.to_showdown(1, 3)
    table.do(AwardPot, (1, 3))
    table.do(AwardPot, (1, 3))
    assert table.state.ledger.relinquished == 25

    table.do(c.RuleWinners, (2,))

    assert (table.state.ledger.relinquished, table.stacks) == (0, [975, 75, 975])


def test_a_ruling_names_a_hand_that_was_dealt_and_comes_from_the_floor(room, table):
    assert table.refused(c.RuleVoid, hand=7).code == "no_such_hand"
    table.start()

    assert room.refused(c.RuleVoid(table.id, hand=1, reason="Because"), table.dealer).code == "forbidden"
    assert table.refused(c.RuleHold).code == "still_betting"
    assert table.refused(c.RuleWinners, (1,)).code == "hand_under_way"
