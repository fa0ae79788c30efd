from contextlib import suppress
from random import Random

import pytest

from hands.formats.dealing import Dealing
from hands.rules.hand import betting, engine
from hands.rules.hand import commands as c
from hands.rules.hand.actions import actions_in
from hands.rules.hand.lineup import Lineup, Stakes
from room.kernel.rules.messages import Moment, Refusal
from room.server.bots.player import choose
from tests.support.hands import T, rules_of

NOW = Moment(0)


def nine_handed(house="tda", stacks=None, absent=(), stakes=None):
    stacks = stacks or dict.fromkeys(range(1, 10), 10_000)
    return Dealing(Lineup(stakes or Stakes(100, 200), stacks, 3, 4, 5, absent=absent), rules_of(house))


def test_folding_to_a_seat_that_raised_out_of_turn_folds_only_those_before_it():
    dealt = nine_handed()
    dealt.send(c.ActOutOfTurn(T, 8, "raise", 800))
    dealt.send(c.FoldTo(T, 8))

    assert (dealt.hand.gone, dealt.hand.to_act, dealt.hand.round.level.bet) == ((6, 7), 9, 800)


def one_by_one(hand, seats):
    """The single taps, for each of those seats whose turn comes while the bet stays as the dealer saw it."""
    events, street = [], hand.round.street
    for seat in seats:
        if hand.to_act == seat and hand.round.street == street:
            bet = hand.round.level.bet
            done = engine.played_out(
                hand, (c.Check if betting.seat_options(hand, seat).check else c.Fold)(T, seat), NOW
            )
            hand, events = done.hand, events + done.events
            if hand.round.level.bet != bet:
                break
    return events


@pytest.mark.parametrize("house", ["tda", "assiniboia", "windy-crest"])
def test_every_shortcut_equals_its_single_taps_and_its_label_names_them_all(house):
    random, tried = Random(house), 0
    for _ in range(12):
        stacks = {seat: random.choice((500, 3000, 10_000)) for seat in range(1, 10)}
        dealt = nine_handed(house, stacks, tuple(random.sample(range(1, 10), random.randint(0, 2))))
        while dealt.hand.phase == "betting":
            hand, options = dealt.hand, engine.options(dealt.hand)
            queue = hand.round.queue
            for seat in options.fold_to:
                before = queue[: queue.index(seat)] if seat in queue else queue
                events = engine.decide(hand, c.FoldTo(T, seat), NOW)
                label = [each.action for each in options.passing if each.by in before]

                assert events == one_by_one(hand, before)
                assert label == list(actions_in(events, hand.round.street))
                tried += bool(hand.round.held)
            if options.check_round:
                assert engine.decide(hand, c.CheckRound(T), NOW) == one_by_one(hand, queue)
            early = options.may_act_out_of_turn
            if early and random.random() < 0.4:
                move = random.choice(("fold", "call", "raise"))
                with suppress(Refusal):
                    dealt.send(c.ActOutOfTurn(T, random.choice(early), move, hand.round.level.raise_to))
            else:
                dealt.send(choose(hand, T, random))
    assert tried > 50


def test_a_raise_of_all_that_anyone_can_call_stands_under_the_minimum():
    dealt = Dealing(Lineup(Stakes(25, 50), {1: 5000, 2: 5000, 3: 700}, 1, 2, 3), rules_of("tda"))
    for command in (c.Raise(T, 1, 200), c.Fold(T, 2), c.Raise(T, 3, 550)):
        dealt.send(command)
    [turn] = engine.options(dealt.hand).turns

    assert (turn.raise_to.minimum, turn.puts_all_in) == (900, 700)
    with pytest.raises(Refusal, match="minimum raise is to 900"):
        dealt.send(c.Raise(T, 1, 650))
    dealt.send(c.Raise(T, 1, 700))
    dealt.send(c.Call(T, 3))
    assert dealt.hand.pot == 1425


def test_the_main_pot_says_who_has_already_lost_and_a_second_tap_does_not_award_it():
    dealt = Dealing(Lineup(Stakes(25, 50), {1: 500, 2: 900, 3: 900}, 1, 2, 3), rules_of("tda"))
    for command in (c.AllIn(T, 1), c.AllIn(T, 2), c.Call(T, 3), c.AwardPot(T, (2,), pot=1)):
        dealt.send(command)
    due = engine.options(dealt.hand).award

    assert (due.pot, due.beaten, due.tied) == (0, (3,), (2,))
    with pytest.raises(Refusal, match="Say who won the main pot"):
        dealt.send(c.AwardPot(T, (2,), pot=1))
