import pytest

from hands.rules.hand.commands import ActOutOfTurn, Fold, FoldTo, ReportCards
from hands.rules.table import commands as c
from room.players.streams import PLAYER
from tests.support.table import PlainTable


def killed(table):
    return [seat for seat, each in table.hand.seats.items() if each.status == "dead"]


def next_step(table, seat, offence="conduct"):
    history = table.view("penalties", player=table.state.seats[seat].player)
    return next(each.step for each in history.next_steps if each.offence == offence)


def test_two_rounds_at_a_table_of_nine_are_18_hands_with_the_blinds_posted_and_each_hand_killed(room):
    table = PlainTable(room, (5000,) * 9)
    table.do(c.GivePenalty, 5, "rounds", "Abuse", 2)

    for _ in range(18):
        table.start()
        assert killed(table) == [5]
        table.do(FoldTo, table.hand.round.queue[-1])
    assert table.stacks[4] == 5000 - 2 * 300
    table.start()

    assert killed(table) == []


def test_a_penalty_given_in_a_hand_starts_with_the_next(room):
    table = PlainTable(room)
    table.start()

    table.do(c.GivePenalty, 4, "hands", "Exposed a card", 1)
    assert killed(table) == []
    table.do(FoldTo, 3)
    table.start()

    assert killed(table) == [4]


def test_a_house_may_start_penalties_at_once(room, tmp_path):
    file = tmp_path / "strict.toml"
    file.write_text('name = "Strict"\nextends = "tda"\n[table]\npenalties_start = "at_once"\n')
    table = PlainTable(room, house=str(file))
    table.start()

    table.do(c.GivePenalty, 4, "minutes", "Exposed a card", 5)

    assert (killed(table), table.view().felt.seats[3].penalty_ends_at_ms) == ([4], room.now_ms + 300_000)


def test_minutes_start_when_the_hand_ends_and_run_out_by_themselves(room):
    table = PlainTable(room, house="bgp")
    table.start()
    table.do(c.GivePenalty, 4, "minutes", "Exposed a card", 5)
    room.wait(minutes=3)
    table.do(FoldTo, 3)
    assert table.view().felt.seats[3].penalty_ends_at_ms == room.now_ms + 300_000

    room.wait(seconds=299)
    table.fold_round()
    assert killed(table) == [4]
    room.wait(seconds=1)
    table.start()

    assert (killed(table), table.view().felt.seats[3].penalty) == ([], "")


def test_a_penalty_and_its_history_follow_the_player_to_another_table(room):
    first, second = PlainTable(room), PlainTable(room, (5000,) * 3, name="Table 2")
    first.do(c.GivePenalty, 4, "hands", "Swearing", 2)
    first.fold_round()

    first.move(4, second, 7)
    second.fold_round()
    assert killed(second) == [7]
    second.start()

    history = second.view("penalties", player=second.state.seats[7].player)
    assert (killed(second), [line.table_name for line in history.penalties]) == ([], ["Table 1"])


@pytest.mark.parametrize(
    ("house", "steps"),
    [
        *((house, "verbal 0, hands 1, rounds 1, rounds 2, disqualification 0") for house in ("tda", "jack")),
        ("assiniboia", "verbal 0, written 0, hands 3, rounds 1, disqualification 0"),
        ("bgp", "verbal 0, minutes 5, minutes 10, minutes 15, minutes 20, disqualification 0"),
    ],
)
def test_the_floor_sees_the_houses_next_step(room, house, steps):
    table, offered = PlainTable(room, house=house), []
    while 1 in table.state.seats:
        step = next_step(table, 1)
        offered.append(f"{step.kind} {step.count}")
        table.do(c.GivePenalty, 1, step.kind, "Swearing", step.count, "conduct")

    assert ", ".join(offered) == steps


def test_offences_stop_counting_after_the_houses_time_or_when_lifted(room):
    table = PlainTable(room)
    table.do(c.GivePenalty, 1, "verbal", "Swearing")
    table.do(c.GivePenalty, 2, "hands", "Swearing", 3)

    table.do(c.LiftPenalty, 2, "The wrong player")
    assert (next_step(table, 1).kind, next_step(table, 2).kind) == ("hands", "verbal")
    room.wait(minutes=24 * 60)

    assert next_step(table, 1).kind == "verbal"
    assert table.refused(c.LiftPenalty, 2, "Again").code == "no_penalty"


def test_the_floor_lifts_blinds_that_were_wrongly_reported_as_dodged(room):
    table = PlainTable(room, house="bgp")
    table.do(c.ReportDodgedBlind, 4)
    assert table.view().felt.seats[3].penalty == "both blinds"

    table.do(c.LiftPenalty, 4, "The wrong seat")
    table.start()

    assert table.stacks[3] == 5000


def test_bgp_warns_a_first_action_out_of_turn_and_penalises_each_one_after(room):
    table = PlainTable(room, house="bgp")
    table.do(c.GivePenalty, 1, "verbal", "Swearing", offence="conduct")
    table.start()

    table.do(ActOutOfTurn, 1, "call")
    assert (table.view().floor_call.about, next_step(table, 1, "out_of_turn").kind) == ("out_of_turn", "verbal")
    table.do(c.GivePenalty, 1, "verbal", "Called early", offence="out_of_turn")

    assert (table.view().floor_call, next_step(table, 1, "out_of_turn").words) == (
        None,
        "5 minutes away from the table",
    )


@pytest.mark.parametrize(
    ("house", "step"),
    [("tda", "verbal"), ("bgp", "verbal"), ("stlouis-arc", "disqualification"), ("windy-crest", None)],
)
def test_a_card_exposed_by_its_player_calls_the_floor_where_the_house_penalises_it(room, house, step):
    table = PlainTable(room, house=house)
    table.start()

    table.do(ReportCards, "exposed_by_player", 4)

    assert (table.view().floor_call and next_step(table, 4, "exposed_card").kind) == step


def test_a_player_disqualified_in_a_hand_is_killed_at_once_and_leaves_when_it_ends(room):
    table = PlainTable(room)
    table.start()

    table.do(c.GivePenalty, 3, "disqualification", "Collusion")
    assert (killed(table), 3 in table.state.seats) == ([3], True)
    assert table.refused(c.UndoTap).code == "ruled_on"
    table.do(Fold, 4)
    table.do(Fold, 1)

    assert table.stacks == [5000, 5200, 5000]


def test_a_ban_disqualifies_and_keeps_the_player_out_of_the_room(room):
    table = PlainTable(room)
    player = table.state.seats[1].player

    table.do(c.GivePenalty, 1, "ban", "Threats", 30)

    assert 1 not in table.state.seats
    assert room.state(PLAYER, player).bans[0].until_ms == room.now_ms + 30 * 86_400_000


def test_a_penalty_needs_its_length_a_player_and_the_floor(room):
    table = PlainTable(room)

    assert table.refused(c.GivePenalty, 1, "hands", "Swearing").message == "Say how many hands, from 1 to 600."
    assert table.refused(c.GivePenalty, 9, "verbal", "Swearing").code == "empty_seat"
    assert room.refused(c.GivePenalty(table.id, 1, "verbal", "Swearing"), table.dealer).code == "forbidden"


def history(table, seat):
    return table.view("penalties", player=table.state.seats[seat].player).penalties


def test_a_warning_given_by_mistake_leaves_the_history_and_the_next_step_once(room):
    table = PlainTable(room)
    table.do(c.GivePenalty, 1, "verbal", "Swearing")
    (warning,) = history(table, 1)
    assert room.refused(c.WithdrawPenalty(table.id, warning.version, "Not me"), table.dealer).code == "forbidden"

    table.do(c.WithdrawPenalty, warning.version, "The wrong player")

    assert (history(table, 1), next_step(table, 1).kind) == ((), "verbal")
    assert table.refused(c.WithdrawPenalty, warning.version, "Again").code == "no_penalty"


@pytest.mark.parametrize(("withdrawn", "left"), [(0, "1 hand"), (1, "3 hands")], ids=["the later", "the earlier"])
def test_a_withdrawal_follows_the_player_and_ends_only_what_is_left_of_that_penalty(room, withdrawn, left):
    first, second = PlainTable(room), PlainTable(room, name="Table 2")
    first.do(c.GivePenalty, 4, "hands", "Swearing", 2)
    first.do(c.GivePenalty, 4, "hands", "Stalling", 3)
    first.fold_round()
    first.move(4, second, 7)

    first.do(c.WithdrawPenalty, history(second, 7)[withdrawn].version, "The wrong player")

    assert second.view().felt.seats[-1].penalty == left


def test_a_penalty_withdrawn_in_the_hand_that_it_killed_leaves_nothing_to_serve(room):
    table = PlainTable(room)
    table.do(c.GivePenalty, 4, "hands", "Swearing", 2)
    table.start()

    table.do(c.WithdrawPenalty, history(table, 4)[0].version, "The wrong player")
    table.do(FoldTo, 3)

    assert table.state.seats[4].standing.hands_out == 0


def test_withdrawn_minutes_end_at_once_and_later_ones_are_still_served(room):
    table = PlainTable(room, house="bgp")
    table.do(c.GivePenalty, 4, "minutes", "Swearing", 5)
    table.do(c.GivePenalty, 4, "minutes", "Stalling", 10)
    room.wait(minutes=3)

    table.do(c.WithdrawPenalty, history(table, 4)[1].version, "The wrong player")
    assert table.view().felt.seats[3].penalty_ends_at_ms == room.now_ms + 600_000
    table.do(c.WithdrawPenalty, history(table, 4)[0].version, "The wrong player")

    assert table.view().felt.seats[3].penalty == ""


@pytest.mark.parametrize("in_a_hand", [False, True])
def test_a_withdrawn_ban_lets_the_player_back_into_the_room_and_keeps_a_seat_not_yet_left(room, in_a_hand):
    table = PlainTable(room)
    player = table.state.seats[1].player
    if in_a_hand:
        table.start()
    table.do(c.GivePenalty, 1, "ban", "Threats", 30)

    table.do(c.WithdrawPenalty, room.view("penalties", player=player).penalties[0].version, "The wrong player")
    if in_a_hand:
        table.do(FoldTo, 3)

    assert (room.state(PLAYER, player).bans[0].lifted, 1 in table.state.seats) == (True, in_a_hand)
