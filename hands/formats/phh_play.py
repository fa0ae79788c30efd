"""Plays a PHH hand's actions through the rules, and adds nothing that the file left out."""

import re
from decimal import Decimal

from hands.formats.dealing import Dealing
from hands.formats.phh_file import PhhHand, hundredths, lineup_of
from hands.rules.hand import commands as c
from hands.rules.hand.awards import next_award
from hands.rules.hand.betting import bring_in_is_due
from hands.rules.hand.cards import DECK, spelled
from hands.rules.hand.engine import check
from hands.rules.hand.flow import openers_by_cards
from hands.rules.hand.settings import HandRules
from hands.rules.hand.showdown import may_muck, may_show, street_dealt
from hands.rules.hand.state import Hand
from room.rules.messages import Refusal
from room.rules.words import counted

UNKNOWN = "??"

_TABLE = "replay"
_KNOWN = frozenset(DECK)
_HALF_KNOWN = re.compile(r"[2-9TJQKA?][cdhs?]")
_AMOUNT = re.compile(r"\d{1,30}(\.\d{1,30})?", re.ASCII)


def played(phh: PhhHand, rules: HandRules) -> Hand:
    """The hand as far as the file takes it."""
    replay = _Replay(phh, rules)
    for number, action in enumerate(phh.actions, 1):
        try:
            replay.act(action.partition("#")[0].split())
        except Refusal as refusal:
            raise Refusal(refusal.code, f"Action {number}, “{action[:60]}”: {refusal.message}") from None
    replay.finish(phh)
    check(replay.hand)
    return replay.hand


def _cards(text: str) -> list[str]:
    cards = [text[at : at + 2] for at in range(0, len(text), 2)]
    for at, card in enumerate(cards):
        if card not in _KNOWN:
            if not _HALF_KNOWN.fullmatch(card):
                raise Refusal("bad_card", f"“{card}” is not a card. Write them like As, Td or ??.")
            cards[at] = UNKNOWN
    return cards


class _Replay(Dealing):
    """The hand, and beside it what only the file knows: the cards that nobody tabled."""

    def __init__(self, phh: PhhHand, rules: HandRules) -> None:
        super().__init__(lineup_of(phh), rules)
        self.game = self.hand.game
        self.seats = {f"p{seat}": seat for seat in self.hand.order}
        self.holes: dict[int, list[str]] = {seat: [] for seat in self.hand.order}
        self.board: list[str] = []
        self.seen: set[str] = set()
        self.draws = dict.fromkeys(self.hand.order, 0)
        self.tabled: set[int] = set()
        self.mucks: list[int] = []
        self.may_act_alone = True

    def seat(self, word: str) -> int:
        if word not in self.seats:
            raise Refusal("no_such_player", f"The players are p1 to p{len(self.seats)}.")
        return self.seats[word]

    def see(self, cards: list[str]) -> list[str]:
        for card in cards:
            if card in self.seen:
                raise Refusal("card_twice", f"{spelled([card])} has already been dealt in this hand.")
            if card != UNKNOWN:
                self.seen.add(card)
        return cards

    def act(self, words: list[str]) -> None:
        match words:
            case ["d", "dh", player, cards]:
                self.deal(self.seat(player), _cards(cards))
            case [player, "f" | "cc" | "pb" as verb]:
                self.bet(self.seat(player), verb)
            case [player, "cbr", amount]:
                if not _AMOUNT.fullmatch(amount):
                    raise Refusal("bad_amount", "Write the amount like 300 or 209.80.")
                self.bet(self.seat(player), "cbr", hundredths(Decimal(amount), "A bet"))
            case ["d", "db", cards]:
                self.deal_board(_cards(cards))
            case [player, "sd", *rest] if len(rest) <= 1:
                self.discard(self.seat(player), _cards("".join(rest)))
            case [player, "sm"]:
                self.muck(self.seat(player))
            case [player, "sm", cards]:
                self.show(self.seat(player), [] if cards == "-" else _cards(cards))
            case [_, *_]:
                raise Refusal("bad_action", "That is no PHH action. They are d dh, d db, f, cc, cbr, pb, sd and sm.")

    def too_early(self, what: str) -> Refusal:
        if self.hand.to_act is not None:
            return Refusal("action_missing", f"{what}: p{self.hand.to_act} has yet to act.")
        return Refusal("too_many_cards", f"{what} in this hand.")

    def hole_cards_due(self) -> int:
        return sum(street.down + street.up for street in self.game.streets[: street_dealt(self.hand) + 1])

    def deal(self, seat: int, cards: list[str]) -> None:
        hole = self.holes[seat]
        if len(hole) + len(cards) > self.hole_cards_due():
            raise self.too_early(f"p{seat} is due only {counted(self.hole_cards_due(), 'card')}")
        hole += self.see(cards)
        up_cards = hole[2:6]
        if self.game.is_stud and up_cards and UNKNOWN not in up_cards:
            self.send(c.EnterUpCards(_TABLE, seat, tuple(up_cards)))

    def deal_board(self, cards: list[str]) -> None:
        due = self.game.board_cards(street_dealt(self.hand))
        if len(self.board) + len(cards) > due:
            raise self.too_early(f"The board is due {counted(due, 'card')}")
        self.board += self.see(cards)
        self.may_act_alone &= len(self.board) <= self.game.board_cards(self.hand.round.street)

    def bet(self, seat: int, verb: str, to: int = 0) -> None:
        hand = self.hand
        if hand.phase != "betting":
            # Some recorders give a turn to the one player with chips, though nobody could answer a bet.
            if verb in ("cc", "f") and hand.show_order and hand.able == [seat] and self.may_act_alone:
                self.may_act_alone = False
                if verb == "f":
                    self.muck(seat)
                return
            raise Refusal("betting_over", "The betting in this hand is over.")
        if not hand.round.actions:
            self.open_street(seat)
        if seat != self.hand.to_act:
            raise Refusal("not_their_turn", f"It is p{self.hand.to_act}'s turn, not p{seat}'s.")
        if verb == "cc":
            self.send((c.Call if hand.seats[seat].bet < hand.round.level.bet else c.Check)(_TABLE, seat))
        elif verb == "cbr" and not (to == hand.seats[seat].left <= hand.stakes.bring_in and bring_in_is_due(hand)):
            self.send(c.Raise(_TABLE, seat, to))
        else:
            self.send((c.Fold if verb == "f" else c.BringIn)(_TABLE, seat))

    def open_street(self, seat: int) -> None:
        hand = self.hand
        if len(self.board) < self.game.board_cards(hand.round.street):
            name = self.game.streets[hand.round.street].name
            raise Refusal("cards_missing", f"The {name} has not been dealt. The round before it is over.")
        if self.game.is_stud and seat != hand.to_act and seat in (openers_by_cards(hand) or [seat]):
            self.send(c.NameOpener(_TABLE, seat))

    def discard(self, seat: int, cards: list[str]) -> None:
        self.hand.live_seat(seat)
        if self.draws[seat] >= sum(street.draw for street in self.game.streets[: street_dealt(self.hand) + 1]):
            raise self.too_early(f"p{seat} has no draw due")
        hole = self.holes[seat] = self.holes[seat] or [UNKNOWN] * self.game.hole_cards
        for card in cards:
            if card not in hole and UNKNOWN not in hole:
                raise Refusal("not_held", f"p{seat} does not hold {card}.")
            if card in hole:
                # Discards may be shuffled and dealt again.
                self.seen.discard(card)
            hole.remove(card if card in hole else UNKNOWN)
        self.draws[seat] += 1
        if self.hand.phase == "betting":
            self.send(c.Draw(_TABLE, seat, len(cards)))

    def show(self, seat: int, cards: list[str]) -> None:
        """Held back until the end: an all-in hand that is shown early may yet be drawn to."""
        if len(cards) > self.game.hole_cards:
            raise Refusal("too_many_cards", f"A {self.game.name} hand has {self.game.hole_cards} cards.")
        hole = self.holes[seat]
        hole += [UNKNOWN] * (len(cards) - len(hole))
        known = [card for card in cards if card != UNKNOWN]
        if len(set(known)) < len(known):
            raise Refusal("card_twice", "It shows the same card twice.")
        for card in self.see([card for card in known if card not in hole]):
            if UNKNOWN not in hole:
                raise Refusal("not_held", f"p{seat} was not dealt {card}.")
            hole[hole.index(UNKNOWN)] = card
        if UNKNOWN not in hole:
            self.tabled.add(seat)

    def muck(self, seat: int) -> None:
        if self.hand.phase == "betting":
            raise self.too_early("It is not the showdown")
        if seat not in self.tabled:
            self.mucks.append(seat)

    def finish(self, phh: PhhHand) -> None:
        """The showdown: every card first and the mucks after, so that the result holds all that was tabled."""
        if phh.more_boards and not self.hand.is_over:
            self.send(c.RunIt(_TABLE, 1 + len(phh.more_boards)))
        for run, board in enumerate([self.board, *map(_cards, phh.more_boards)][: len(self.hand.boards)]):
            known = tuple(board[: board.index(UNKNOWN)] if UNKNOWN in board else board)
            if known and known != self.hand.boards[run]:
                self.send(c.EnterBoard(_TABLE, known, run))
        draws = sum(street.draw for street in self.game.streets)
        for seat in may_show(self.hand) if self.hand.show_order else ():
            hole = self.holes[seat]
            speaks = seat in self.tabled or (self.draws[seat] == draws and seat not in self.mucks)
            if speaks and len(hole) == self.game.hole_cards and UNKNOWN not in hole:
                self.send(c.ShowCards(_TABLE, seat, tuple(hole)))
        for seat in self.mucks:
            if seat in may_muck(self.hand):
                self.send(c.Muck(_TABLE, seat))
        awards = {(award.pot, award.run): award for award in phh.awards}
        while self.hand.phase == "showdown" and (due := next_award(self.hand)) and (due.pot, due.run) in awards:
            award = awards[due.pot, due.run]
            self.send(c.AwardPot(_TABLE, tuple(award.winners), tuple(award.low_winners)))
