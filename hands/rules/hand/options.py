"""Everything that may be tapped now, from the same functions that check each command."""

from hands.rules.hand import betting, showdown, turns
from hands.rules.hand.actions import actions_in
from hands.rules.hand.awards import is_misread, next_award
from hands.rules.hand.clock import clock_from_ms
from hands.rules.hand.dead_hands import may_take_back
from hands.rules.hand.flow import Play
from hands.rules.hand.offers import HandOptions, Passed, SeatOptions
from hands.rules.hand.out_of_turn import may_act_out_of_turn
from hands.rules.hand.shortcuts import passes
from hands.rules.hand.state import Hand
from hands.rules.hand.troubles import misdeal_is_open, possible_troubles


def options(hand: Hand) -> HandOptions:
    game, street = hand.game, showdown.street_dealt(hand)
    dealt, (coming, passing) = hand.phase != "void", _turns(hand)
    return HandOptions(
        turns=tuple(coming),
        passing=tuple(passing),
        fold_to=turns.may_fold_to(hand),
        check_round=turns.may_check_round(hand),
        openers=turns.may_open(hand),
        may_draw=turns.may_draw(hand),
        chop_blinds=turns.may_chop(hand),
        runs=showdown.most_runs(hand),
        board_cards=game.board_cards(street) * dealt,
        up_cards=game.up_cards(street) * dealt,
        hole_cards=game.hole_cards,
        may_show=showdown.may_show(hand),
        may_muck=showdown.may_muck(hand),
        award=next_award(hand) if hand.phase == "showdown" else None,
        misread=is_misread(hand),
        misdeal=misdeal_is_open(hand),
        may_act_out_of_turn=may_act_out_of_turn(hand),
        skipped=betting.skipped(hand),
        may_take_back=may_take_back(hand),
        clock_from_ms=clock_from_ms(hand),
        troubles=possible_troubles(hand),
    )


def _turns(hand: Hand) -> tuple[list[SeatOptions], list[Passed]]:
    if hand.to_act is None:
        return [betting.seat_options(hand, seat) for seat in turns.may_open(hand)], []
    play, street, seen = Play(hand, hand.turn_began_ms), hand.round.street, 0
    coming, passing, waiting = [betting.seat_options(hand, hand.to_act)], [], set(hand.round.queue)
    for by in passes(play):
        passing += [Passed(by, action) for action in actions_in(play.events[seen:], street)]
        seen, now = len(play.events), play.hand
        waiting.remove(by)
        if now.to_act in waiting and now.round.street == street:
            coming.append(betting.seat_options(now, now.round.queue[0]))
    return coming, passing
