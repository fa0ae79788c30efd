"""When the cards go wrong: the house's procedure for each mishap, and the misdeal."""

from typing import get_args

from hands.rules.hand.betting import is_substantial
from hands.rules.hand.commands import CardTrouble, DeclareMisdeal, MisdealCause, ReportCards
from hands.rules.hand.dead_hands import killed
from hands.rules.hand.events import CardsReported, MisdealDeclared
from hands.rules.hand.flow import Play
from hands.rules.hand.games import PokerGame
from hands.rules.hand.settings import HandRules
from hands.rules.hand.state import Hand
from room.kernel.rules.messages import Message, Refusal, message

_NEEDS_SEAT = ("exposed_by_player", "wrong_card_count", "joker")
_DEALER_EXPOSED = ("exposed_by_dealer", "first_card_exposed")
_MISDEAL = message("procedure.misdeal")


def misdeal_is_open(hand: Hand) -> bool:
    if hand.is_over or hand.named or hand.round.street > bool(hand.lineup.bomb):
        return False
    match hand.rules.misdeal_closes:
        case "substantial_action":
            return not is_substantial(hand.actions, hand.actions_with_chips)
        case "two_players_acted":
            return hand.actions < 2
        case "two_calls_or_raises":
            return hand.actions_with_chips < 2


def declare_misdeal(play: Play, command: DeclareMisdeal) -> None:
    if not misdeal_is_open(play.hand):
        why = "later_street" if play.hand.round.street else play.hand.rules.misdeal_closes
        raise Refusal("misdeal_closed", why=message(f"misdeal_closed.{why}"))
    play.record(MisdealDeclared(command.cause, play.hand.stacks, play.hand.lineup.stacks))


def possible_troubles(hand: Hand) -> tuple[CardTrouble, ...]:
    if hand.is_over:
        return ("marked_cards",)
    street, flop_game = hand.round.street, hand.game.board_cards() > 0
    ruled_out = {
        "four_card_flop": not flop_game or street != (0 if hand.show_order else 1),
        "premature_card": hand.phase != "betting" or street == len(hand.game.streets) - 1,
        "first_card_exposed": not misdeal_is_open(hand),
    }
    return tuple(trouble for trouble in get_args(CardTrouble) if not ruled_out.get(trouble))


def procedure_for(rules: HandRules, game: PokerGame, trouble: CardTrouble) -> Message:
    """What the dealer does, unless it comes to a misdeal or a dead hand."""
    match trouble:
        case "exposed_by_player":
            return message(f"procedure.exposed_by_player.{rules.exposed_by_player}")
        case "first_card_exposed" if rules.first_cards_exposed_is_misdeal:
            return _MISDEAL
        case "exposed_by_dealer" | "first_card_exposed":
            return message(f"procedure.exposed_by_dealer.{'stud' if game.is_stud else 'other'}")
        case "four_card_flop":
            return message(f"procedure.four_card_flop.{rules.four_card_flop}")
        case "marked_cards":
            return message(f"procedure.marked_cards.{rules.marked_cards_held_for}")
    return message(f"procedure.{trouble}")


def _misdeal_cause(hand: Hand, command: ReportCards) -> MisdealCause | None:
    def count(*troubles: str) -> int:
        reports: list[CardsReported | ReportCards] = [*hand.reports, command]
        return sum(max(1, len(each.cards)) for each in reports if each.trouble in troubles)

    if not misdeal_is_open(hand):
        return None
    first = command.trouble == "first_card_exposed" and hand.rules.first_cards_exposed_is_misdeal
    if first or count(*_DEALER_EXPOSED) > 1:
        return "cards_exposed"
    if count("boxed_card") > 1:
        return "boxed_cards"
    return "wrong_card_count" if count("wrong_card_count") else "other" if count("fouled_deck") else None


def report_cards(play: Play, command: ReportCards) -> None:
    hand, trouble, number = play.hand, command.trouble, command.seat
    if trouble not in possible_troubles(hand):
        raise Refusal("not_now")
    if len(hand.reports) >= 50:
        raise Refusal("too_many.reports")
    if number is None and trouble in _NEEDS_SEAT:
        raise Refusal("no_seat.report")
    seat = None if number is None else hand.seat(number)
    cause = _misdeal_cause(hand, command)
    too_late = seat is not None and (bool(seat.last) or not misdeal_is_open(hand))
    dies = not cause and number in hand.live and (trouble == "wrong_card_count" or (trouble == "joker" and too_late))
    text = procedure_for(hand.rules, hand.game, trouble)
    if trouble == "exposed_by_dealer" and hand.game.board_cards() and (hand.round.street or hand.show_order):
        text = message("procedure.exposed_later")
    elif trouble == "exposed_by_player" and number not in hand.live:
        text = message("procedure.exposed_by_folded")
    text = _MISDEAL if cause else message("procedure.too_late") if dies else text
    exposed = hand.rules.exposed_by_player if trouble == "exposed_by_player" else None
    stands = 0 if trouble == "four_card_flop" else None
    passive, penalty_due = (
        exposed == "no_betting" and number in hand.live,
        exposed not in (None, "no_betting", "shown_to_all"),
    )
    play.record(CardsReported(trouble, number, command.cards, command.note, text, passive, penalty_due, stands))
    if cause:
        play.record(MisdealDeclared(cause, hand.stacks, hand.lineup.stacks))
    elif dies and number is not None:
        play.carry_on(killed(play.hand, number, "fouled", play.now_ms))
