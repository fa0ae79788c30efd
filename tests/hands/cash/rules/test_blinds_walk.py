"""Players come, go and choose at random, and every hand's blinds are still fair."""

from random import Random

import pytest
from msgspec.structs import replace

from hands.cash.rules.blinds import Chair, first_plan, next_plan
from hands.cash.rules.sitters import Flow

BLINDS = (200, 500)


@pytest.mark.parametrize("rule", ["dead", "moving"])
def test_every_hand_has_one_big_blind_and_nobody_has_it_twice_running(rule):
    luck = Random(1)
    chairs = {seat: Chair(f"first {seat}", "", seat, 1000, True) for seat in (1, 3, 5)}
    plan = first_plan(list(chairs.values()), Flow(), 1, BLINDS)
    for step in range(5000):
        chairs = {seat: replace(chair, dues=plan.dues.get(chair.player, chair.dues)) for seat, chair in chairs.items()}
        had_it = chairs[plan.big_blind].player if plan.big_blind in chairs else None
        bought = plan.big_blind is not None and plan.posts[plan.big_blind].dead_cents
        for seat in luck.sample(range(1, 7), luck.randint(0, 2)):
            chair = chairs.pop(seat, None)
            if chair is None:
                chairs[seat] = Chair(f"{step} {seat}", "", seat, 1000, True)
            elif luck.random() < 0.7:
                how = luck.choice(("waits", "posts", "buys_button"))
                chairs[seat] = replace(chair, ready=luck.random() < 0.6, dues=replace(chair.dues, coming_in=how))
        ready = {seat for seat, chair in chairs.items() if chair.ready}
        if len(ready) < 2:
            plan = replace(plan, dues={}, big_blind=None)
            continue
        plan = next_plan([chairs[seat] for seat in sorted(chairs)], plan.flow, BLINDS, rule)

        assert len(plan.seats) >= 2
        assert plan.posts.keys() <= set(plan.seats) <= ready
        assert [seat for seat, post in plan.posts.items() if post.kind == "big_blind"] == [plan.big_blind]
        assert len(plan.seats) == 2 or plan.button not in (plan.small_blind, plan.big_blind)
        if rule == "dead" and not bought:
            assert chairs[plan.big_blind].player != had_it
        for seat in plan.seats:
            if chairs[seat].dues.big and len(plan.seats) > 2 and rule == "dead":
                assert plan.posts[seat].live_cents == 500
