"""One tap that passes several players. It does what the single taps would, and never reaches past the seat tapped."""

from collections.abc import Iterator

from hands.rules.hand import betting
from hands.rules.hand.flow import Play


def passes(play: Play, up_to: int | None = None) -> Iterator[int]:
    """Passes those who are to act before that seat; or all of them, if it has no turn to come. Yields each in turn.

    An action held out of turn, or an empty chair, takes its own turn on the way. If that changes the bet, the dealer
    has not yet seen how the rest answer it, so the passing stops.
    """
    round = play.hand.round
    waiting = set(round.queue[: round.queue.index(up_to)] if up_to in round.queue else round.queue)
    while (seat := play.hand.to_act) in waiting and play.hand.round.street == round.street:
        assert seat is not None
        waiting.remove(seat)
        play.record(betting.passing(play.hand, seat, play.now_ms))
        bet = play.hand.round.level.bet
        play.carry_on()
        yield seat
        if play.hand.round.level.bet != bet:
            return


def pass_players(play: Play, up_to: int | None = None) -> None:
    for _ in passes(play, up_to):
        pass
