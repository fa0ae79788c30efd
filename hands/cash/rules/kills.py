"""The leg up and the kill button (JACK Betting 20 to 31)."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from hands.cash.rules.blinds import Blind, BlindsPlan, Chair
from hands.cash.rules.sitters import KillButton
from hands.rules.table.button import between
from room.kernel.rules.messages import Frozen


class PotOutcome(Frozen):
    """What decides the kill button, which always stays with the main pot."""

    dealt_in: tuple[str, ...]
    main_pot_winners: frozenset[str]
    pot_cents: int
    # What the losers put in beyond what they had to post.
    won_outside_blinds_cents: int
    split_game: bool


def position(seat: int, button: int, others: Collection[int]) -> int:
    """How many of the others sit between the button and this seat. The button itself counts as the last seat."""
    rest = [other for other in others if other not in (seat, button)]
    return len(rest) if seat == button else sum(between(other, button, seat) for other in rest)


def with_kills(plan: BlindsPlan, chairs: Sequence[Chair], kill_cents: int) -> tuple[BlindsPlan, dict[str, KillButton]]:
    """Adds the kill blinds. A killer who is not there owes theirs in the position in which it was due."""
    seats, posts, kills = set(plan.seats), dict(plan.posts), {}
    last_position = position(plan.button, plan.button, plan.seats)
    for chair in chairs:
        here = position(chair.seat, plan.button, plan.seats)
        owed_at = chair.kill.owed_at
        if chair.kill.due and not chair.ready:
            kills[chair.player] = KillButton(owed_at=here)
        elif chair.kill.due or (
            owed_at is not None and chair.ready and (chair.seat in seats or here == min(owed_at, last_position))
        ):
            seats.add(chair.seat)
            dead_cents = posts[chair.seat].dead_cents if chair.seat in posts else 0
            posts[chair.seat] = Blind("kill", kill_cents, dead_cents)
            kills[chair.player] = KillButton(due=True)
    return replace(plan, seats=tuple(sorted(seats)), posts=posts), kills


def after_the_pot(
    held: dict[str, KillButton], pot: PotOutcome, full_bet_cents: int, scoop_cents: int
) -> dict[str, KillButton]:
    """The buttons of those who were dealt in. A player who was not keeps theirs, leg up and all."""
    alone = len(pot.main_pot_winners) == 1

    def button(player: str) -> KillButton:
        was = held[player]
        if player not in pot.main_pot_winners:
            return KillButton()
        if was.due or not alone:
            return was
        if pot.split_game:
            return KillButton(due=pot.pot_cents >= scoop_cents)
        if was.leg_up and pot.won_outside_blinds_cents >= full_bet_cents:
            return KillButton(due=True)
        return KillButton(leg_up=True)

    return {player: button(player) for player in pot.dealt_in if player in held}
