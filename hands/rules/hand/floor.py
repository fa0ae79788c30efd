"""What only the floor may do to a hand in play, each with a reason."""

from hands.rules.hand import betting
from hands.rules.hand.commands import CorrectBet, ForceAction, VoidHand
from hands.rules.hand.events import ActionForced, BetCorrected, HandVoided
from hands.rules.hand.flow import Play
from hands.rules.hand.levels import after_wager
from hands.rules.hand.state import ClosedRound, Hand
from hands.rules.hand.turns import bring_turn_to
from room.kernel.rules.messages import Refusal


def force_action(play: Play, command: ForceAction) -> None:
    bring_turn_to(play, command.seat)
    hand, number, spell = play.hand, command.seat, play.hand.stakes.spell
    seat, bet = hand.seats[number], hand.round.level.bet
    try:
        event, rule = betting.action(hand, number, command.move, command.to, play.now_ms), ""
    except Refusal as refusal:
        if command.move == "raise" and not bet < command.to <= seat.bet + seat.left:
            limits = f"more than {spell(bet)}, and seat {number} is all-in at {spell(seat.bet + seat.left)}"
            raise Refusal("impossible_amount", f"A bet or raise must be to {limits}.") from None
        event, rule = betting.unchecked_action(hand, number, command.move, command.to, play.now_ms), refusal.message
    play.carry_on(ActionForced(number, command.reason, rule), event)


def void(play: Play, command: VoidHand) -> None:
    play.record(HandVoided(command.reason, play.hand.stacks, play.hand.lineup.stacks))


def _round_to_correct(hand: Hand) -> ClosedRound:
    """A wrong amount is put right until the next card; after that it stands (TDA 54)."""
    if hand.round.wagers:
        return ClosedRound(hand.round, {number: seat.bet for number, seat in hand.seats.items()})
    last, game = hand.last_round, hand.game
    if last is None or not last.round.wagers:
        raise Refusal("no_bet", "There is no bet on this street to correct.")
    street = last.round.street
    drawn = any(len(seat.up_cards) > game.up_cards(street) or seat.drew is not None for seat in hand.seats.values())
    if hand.round.actions or drawn or len(hand.boards[0]) > game.board_cards(street):
        raise Refusal("bet_stands", "The next card is out, so that bet stands. To change it, rewind the hand.")
    return last


def correct_bet(play: Play, command: CorrectBet) -> None:
    hand, spell = play.hand, play.hand.stakes.spell
    target = _round_to_correct(hand)
    round, bets, wager = target.round, target.bets, target.round.wagers[-1]
    if command.to is None and round.level.bet >= wager.before.raise_to:
        raise Refusal("not_short", f"{spell(round.level.bet)} is not short of the minimum. Enter the right amount.")
    to = wager.before.raise_to if command.to is None else command.to
    most = bets.get(wager.seat, 0) + hand.seats[wager.seat].left
    if not wager.before.bet < to <= most:
        limits = f"more than {spell(wager.before.bet)}, and seat {wager.seat} is all-in at {spell(most)}"
        raise Refusal("impossible_amount", f"That bet must be to {limits}.")
    changing = [number for number, bet in bets.items() if bet > to or (bet == round.level.bet and number in hand.live)]
    after = {number: min(to, bets[number] + hand.seats[number].left) for number in changing}
    after = {number: total for number, total in after.items() if total != bets[number]}
    if wager.seat not in after:
        raise Refusal("no_change", "That changes no bet that stands.")
    if not hand.round.wagers and any(not hand.seats[number].left for number in after):
        raise Refusal("bet_stands", "That would take a player out of an all-in. Rewind the hand to that round.")
    level = after_wager(hand.stakes, hand.rules, round.street, wager.before, to)
    play.carry_on(BetCorrected(command.reason, round.street, {number: bets[number] for number in after}, after, level))
