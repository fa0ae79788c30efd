"""Writes a hand in the text layout of PokerStars, which most tracking tools read."""

import re
from collections.abc import Iterator
from datetime import datetime
from zoneinfo import ZoneInfo

from hands.formats.history import History, LeftOut, stable_number
from hands.formats.phh_file import written
from hands.rules.hand import events as e
from hands.rules.hand.ranking import best_hand

_GAMES = {"holdem": "Hold'em", "omaha": "Omaha", "omaha_hi_lo": "Omaha Hi/Lo"}
_LIMITS = {"no_limit": "No Limit", "pot_limit": "Pot Limit", "fixed_limit": "Limit"}
_BLINDS = {"small_blind": "small blind", "straddle": "straddle"} | dict.fromkeys(
    ("big_blind", "live", "kill"), "big blind"
)
_NUMERALS = {"C": 100, "XC": 90, "L": 50, "XL": 40, "X": 10, "IX": 9, "V": 5, "IV": 4, "I": 1}
_SIGNS = {"EUR": "€", "GBP": "£"}
_EASTERN = "America/New_York"
# What the layout uses to tell a name from the rest of its line.
_LAYOUT = re.compile(r"[\s:()\[\]*#]+")


def stars_text(history: History, place: int) -> str:
    hand = history.hand
    if hand.stakes.game not in _GAMES:
        raise LeftOut("stud and draw games are not written in this layout")
    if len(hand.boards) > 1:
        raise LeftOut("the board was run more than once")
    if not all(map(history.board, (*range(1, hand.round.street + 1), *history.streets_run_out()))):
        raise LeftOut("their board was not entered, and this layout has no unknown card")
    return "".join(f"{line}\n" for line in _Text(history)) + "\n\n"


def _plain(text: str) -> str:
    return _LAYOUT.sub(" ", text).strip()


def _roman(number: int) -> str:
    letters = ""
    for numeral, value in _NUMERALS.items():
        times, number = divmod(number, value)
        letters += numeral * times
    return letters


class _Text:
    def __init__(self, history: History) -> None:
        self.history, self.hand, self.venue = history, history.hand, history.venue
        self.sign = _SIGNS.get(self.venue.currency, "$")
        names = {seat: _plain(self.venue.names[seat]) or "Player" for seat in self.hand.order}
        shared = {name for name in names.values() if list(names.values()).count(name) > 1}
        self.name = {seat: f"{name} {seat}" if name in shared else name for seat, name in names.items()}
        self.folded_on: dict[int, int] = {}

    def sum(self, amount: int) -> str:
        return f"{self.sign * (self.hand.stakes.unit == 'cents')}{self.history.amount(amount)}"

    def __iter__(self) -> Iterator[str]:
        yield from self.heading()
        yield from self.posts()
        yield "*** HOLE CARDS ***"
        yield from self.betting()
        yield from map(self.street, self.history.streets_run_out())
        yield from self.showdown()
        yield from self.summary()

    def heading(self) -> Iterator[str]:
        history, venue, stakes = self.history, self.venue, self.hand.stakes
        game = f"{_GAMES[stakes.game]} {_LIMITS[stakes.betting]}"
        fixed = stakes.betting == "fixed_limit"
        sizes = (stakes.least_bet, stakes.late_bet) if fixed else (stakes.small_blind, stakes.big_blind)
        level, table = "/".join(map(self.sum, sizes)), _plain(venue.table_name).replace("'", "")
        if venue.tournament:
            facts, number = venue.tournament, stable_number(venue.tournament.id)
            price = f"{self.sign}{written(facts.buy_in_cents)}+{self.sign}{written(facts.fee_cents)} {venue.currency}"
            price = price if facts.buy_in_cents or facts.fee_cents else "Freeroll "
            numeral = _roman(facts.level_at(history.started.at_ms))
            title = f"Tournament #{number}, {price} {game} - Level {numeral} ({level})"
            # Readers take the second word for the table's number.
            table = f"{number} {table.removeprefix('Table ').replace(' ', '-')}"
        else:
            title = f" {game} ({level}{f' {venue.currency}' * (stakes.unit == 'cents')})"
        began = datetime.fromtimestamp(history.started.at_ms // 1000, ZoneInfo(_EASTERN))
        yield f"PokerStars Hand #{history.id}: {title} - {began:%Y/%m/%d %H:%M:%S} ET"
        yield f"Table '{table}' {venue.table_size}-max Seat #{self.hand.lineup.button} is the button"
        for seat in sorted(self.hand.order):
            yield f"Seat {seat}: {self.name[seat]} ({self.sum(self.hand.lineup.stacks[seat])} in chips)"

    def posts(self) -> Iterator[str]:
        """The layout has the antes first, whichever the house takes first."""
        left = dict(self.hand.lineup.stacks)
        for post in sorted(self.history.started.posts, key=lambda post: post.kind in _BLINDS):
            left[post.seat] -= post.amount
            what, all_in = _BLINDS.get(post.kind, "the ante"), " and is all-in" * (not left[post.seat])
            yield f"{self.name[post.seat]}: posts {what} {self.sum(post.amount)}{all_in}"

    def street(self, street: int) -> str:
        before = self.hand.boards[0][: self.hand.game.board_cards(street - 1)]
        cards = " ".join(f"[{' '.join(part)}]" for part in (before, self.history.board(street)) if part)
        return f"*** {self.hand.game.streets[street].name.upper()} *** {cards}"

    def betting(self) -> Iterator[str]:
        street, bet = 0, self.history.started.level.bet
        for event in self.history.events:
            match event:
                case e.StreetBegan():
                    street, bet = event.street, 0
                    yield self.street(street)
                case e.Folded():
                    self.folded_on[event.seat] = street
                    yield f"{self.name[event.seat]}: folds"
                case e.Checked():
                    yield f"{self.name[event.seat]}: checks"
                case e.Called():
                    yield f"{self.name[event.seat]}: calls {self.sum(event.paid)}{' and is all-in' * event.all_in}"
                case e.Raised():
                    did = f"raises {self.sum(event.to - bet)} to" if bet else "bets"
                    bet = event.to
                    yield f"{self.name[event.seat]}: {did} {self.sum(bet)}{' and is all-in' * event.all_in}"
                case e.BetReturned():
                    yield f"Uncalled bet ({self.sum(event.amount)}) returned to {self.name[event.seat]}"

    def holding(self, seat: int) -> str:
        return best_hand(self.hand.game, self.hand.seats[seat].cards, self.hand.boards[0]).name

    def showdown(self) -> Iterator[str]:
        hand, pots = self.hand, self.history.result.pots
        winners = {share.seat for pot in pots for share in pot.shares}
        if hand.show_order:
            yield "*** SHOW DOWN ***"
        for seat in hand.show_order:
            if hand.seats[seat].cards:
                yield f"{self.name[seat]}: shows [{' '.join(hand.seats[seat].cards)}] ({self.holding(seat)})"
            else:
                yield f"{self.name[seat]}: " + ("doesn't show hand" if seat in winners else "mucks hand")
        for index, pot in reversed(list(enumerate(pots))):
            for share in pot.shares:
                yield f"{self.name[share.seat]} collected {self.sum(share.amount)} from {self.pot_name(index)}"

    def pot_name(self, index: int) -> str:
        count = len(self.history.result.pots)
        return "pot" if count == 1 else "main pot" if not index else "side pot" if count == 2 else f"side pot-{index}"

    def summary(self) -> Iterator[str]:
        hand, pots = self.hand, self.history.result.pots
        parts = "".join(
            f" {self.pot_name(index).capitalize()} {self.sum(pot.amount - pot.levied - pot.odd_chips)}."
            for index, pot in enumerate(pots)
        )
        yield "*** SUMMARY ***"
        total = self.sum(sum(pot.amount for pot in pots))
        yield f"Total pot {total}{parts * (len(pots) > 1)} | Rake {self.sum(hand.taken_out)}"
        if hand.boards[0]:
            yield f"Board [{' '.join(hand.boards[0])}]"
        lineup = hand.lineup
        places = {"button": lineup.button, "small blind": lineup.small_blind, "big blind": lineup.big_blind}
        for seat in sorted(hand.order):
            place = "".join(f" ({name})" for name, at in places.items() if at == seat)
            yield f"Seat {seat}: {self.name[seat]}{place} {self.fate(seat)}"

    def fate(self, seat: int) -> str:
        won = sum(share.amount for pot in self.history.result.pots for share in pot.shares if share.seat == seat)
        if seat in self.folded_on:
            street = self.folded_on[seat]
            return (
                f"folded on the {self.hand.game.streets[street].name.capitalize()}" if street else "folded before Flop"
            )
        if seat in self.hand.show_order and self.hand.seats[seat].cards:
            outcome = f"won ({self.sum(won)})" if won else "lost"
            return f"showed [{' '.join(self.hand.seats[seat].cards)}] and {outcome} with {self.holding(seat)}"
        return f"collected ({self.sum(won)})" if won else "mucked"
