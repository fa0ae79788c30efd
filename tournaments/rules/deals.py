"""Chops, and paying the bubble."""

from itertools import pairwise

from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import counted, listed, money
from tournaments.rules import ending
from tournaments.rules.chips import count_breaches
from tournaments.rules.chops import ChopMethod, chop
from tournaments.rules.commands import AgreeDeal, VoidDeal
from tournaments.rules.events.night import PrizeDealAgreed, PrizeDealVoided, TournamentReopened
from tournaments.rules.scene import Breaches, Decision, Scene, allowed, require, require_no_hands
from tournaments.rules.standings import prizes_cents
from tournaments.rules.state import PrizeDeal, Tournament

_NAMED = 5


def open_prizes(t: Tournament) -> tuple[int, ...]:
    """One for each player left, from first place down."""
    return (prizes_cents(t) + (0,) * t.remaining)[: t.remaining]


def shares_by(scene: Scene, method: ChopMethod, play_for_cents: int = 0) -> dict[int, int]:
    """What is left to play for comes off first prize."""
    stacks, prizes = ending.live_stacks(scene), open_prizes(scene.t)
    most = prizes[0] - prizes[1] if len(prizes) > 1 else 0
    if play_for_cents > most:
        raise Refusal("bad_chop", f"At most {money(most)}, the gap between first and second, can be left to play for.")
    shared = (prizes[0] - play_for_cents, *prizes[1:]) if prizes else ()
    return dict(zip(stacks, chop(method, list(stacks.values()), shared, scene.t.prize_rules.unit_cents), strict=True))


def agree(scene: Scene, command: AgreeDeal) -> Decision:
    t = scene.t
    require(t, "running")
    require_no_hands(scene)
    ending.require_everyone_decided(t)
    stacks, prizes = ending.live_stacks(scene), open_prizes(t)
    if not any(prizes):
        raise Refusal("bad_chop", "There is no prize money to share.")
    if missing := [t.entries[number].name for number in stacks if number not in command.consents]:
        names = listed(missing[:_NAMED] + [counted(len(missing) - _NAMED, "other")] * (len(missing) > _NAMED))
        raise Refusal(
            "no_consent", f"A deal must be unanimous, and {names} {'has' if len(missing) == 1 else 'have'} not agreed."
        )
    if command.method == "bubble":
        shares, by_place = {}, command.prizes_cents
        _check_new_prizes(by_place, prizes)
    else:
        shares = {share.entry: share.amount_cents for share in command.shares}
        by_place = (command.play_for_cents,) + (0,) * (len(stacks) - 1)
        if shares.keys() != stacks.keys() or len(shares) < len(command.shares):
            raise Refusal("bad_chop", f"Give one share to each of the {len(stacks)} players who are left.")
        if command.method != "agreed" and shares != shares_by(scene, command.method, command.play_for_cents):
            raise Refusal("stale", "The stacks or the prizes have changed. Show the players the new figures.")
    if (total := sum(shares.values()) + sum(by_place)) != sum(prizes):
        raise Refusal("bad_chop", f"The deal comes to {money(total)}. It must come to {money(sum(prizes))}.")

    by_chips = sorted(stacks, key=lambda number: -stacks[number])
    signers = tuple(by_chips[: t.rules.chop_signers if shares else 0])
    deal = PrizeDeal(command.method, shares, by_place, stacks, tuple(by_chips), signers)
    yield from allowed(_breaches(scene, deal, prizes[-1]), command.override)
    yield PrizeDealAgreed(deal)
    if not any(by_place):
        yield from ending.finish(scene, "chop")


def _check_new_prizes(new: tuple[int, ...], standing: tuple[int, ...]) -> None:
    if len(new) != len(standing) or any(higher < lower for higher, lower in pairwise(new)):
        raise Refusal("bad_chop", f"List a prize for each of the {len(standing)} places still open, from first down.")
    if new == standing:
        raise Refusal("no_change", "Those are the prizes as they stand.")


def _breaches(scene: Scene, deal: PrizeDeal, next_prize_cents: int) -> Breaches:
    rules = scene.t.rules
    if 0 < rules.chop_players < len(deal.stacks):
        yield Refusal("too_many_to_chop", f"A deal is allowed only with {rules.chop_players} players or fewer left.")
    if rules.chop_floor and min(deal.shares_cents.values(), default=0) + deal.prizes_cents[-1] < next_prize_cents:
        yield Refusal(
            "below_the_floor",
            f"Nobody may take less than {money(next_prize_cents)}, which the next player out would win.",
        )
    if deal.method != "bubble":
        yield from count_breaches(scene)


def void(scene: Scene, command: VoidDeal) -> Decision:
    t = scene.t
    if not t.deals or command.number != len(t.deals):
        raise Refusal("no_deal", "That deal does not stand, or a later one must be voided first.")
    result = t.result
    if result and result.ending == "chop":
        yield from ending.reopen(scene, command.reason)
    elif result:
        yield TournamentReopened(command.reason)
    yield PrizeDealVoided(t.deals[-1], command.reason)
    if result and result.ending != "chop":
        yield from ending.finish(scene, result.ending, result.stacks)
