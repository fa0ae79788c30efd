"""Judges one hand by a jackpot's terms: each condition, met or not, and what it would pay."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from hands.rules.hand.games import GAMES
from hands.rules.hand.ranking import ACE, STRAIGHT_FLUSH, Holding, best_hand
from jackpots.rules.settings import BARS, AnyTerms, BadBeatTerms, HandBar, HighHandTerms, RoyalFlushTerms
from jackpots.rules.state import AwardShare, ClaimCondition, JackpotAward, JackpotHand, JackpotSeat, Verdict
from room.kernel.rules.words import Words, counted, listed

BOARD_CARDS = 5
_PLAYING = ("Neither of {}'s hole cards plays", "One of {}'s hole cards plays", "Both of {}'s hole cards play")


class Tabled(NamedTuple):
    who: JackpotSeat
    holding: Holding
    hole_cards_playing: int

    def clears(self, bar: HandBar) -> bool:
        return self.holding.strength[:2] >= BARS[bar][1]


class Judged(NamedTuple):
    verdict: Verdict
    # Strong enough that the table will ask, whether or not it qualifies.
    worth_raising: bool


def judge(terms: AnyTerms, hand: JackpotHand, pool_cents: int, entered: Collection[str], words: Words) -> Judged | None:
    """None if too few cards are known to say anything."""
    tabled = _tabled(hand)
    if not tabled:
        return None
    case = _Case(terms, hand, pool_cents, entered, words)
    match terms:
        case RoyalFlushTerms():
            return case.royal_flush(terms, tabled)
        case BadBeatTerms():
            return case.bad_beat(terms, tabled)
        case HighHandTerms():
            return case.high_hand(terms, tabled)


def _tabled(hand: JackpotHand) -> list[Tabled]:
    """The best first; of equal hands, the one that uses more of its own cards."""
    game = GAMES[hand.game]
    if len(hand.board) != BOARD_CARDS or game.board_cards() != BOARD_CARDS:
        return []
    tabled = []
    for who in hand.seats:
        if len(who.cards) == game.hole_cards:
            best = best_hand(game, who.cards, hand.board)
            # A hole card plays if some five that hold it are as good as the best, even where the board ties it.
            as_good = (
                n
                for n in (2, 1)
                if best_hand(replace(game, must_use=n), who.cards, hand.board).strength == best.strength
            )
            tabled.append(Tabled(who, best, next(as_good, 0)))
    return sorted(tabled, key=lambda one: (one.holding.strength, one.hole_cards_playing), reverse=True)


def _equals_of(first: Tabled, tabled: Sequence[Tabled]) -> list[Tabled]:
    return [one for one in tabled if one.holding.strength == first.holding.strength]


def _names(tabled: Sequence[Tabled]) -> str:
    return listed([one.who.name for one in tabled])


def _equally(seats: Sequence[JackpotSeat], share: AwardShare, cents: int, percent: int) -> list[JackpotAward]:
    """Each is rounded down to the cent, and what is left stays in the pool."""
    each = cents * percent // (100 * len(seats)) if seats else 0
    return [JackpotAward(who.player, who.name, share, each) for who in seats if each]


class _Case(NamedTuple):
    terms: AnyTerms
    hand: JackpotHand
    pool_cents: int
    entered: Collection[str]
    words: Words

    def royal_flush(self, terms: RoyalFlushTerms, tabled: list[Tabled]) -> Judged:
        best = tabled[0]
        is_royal = best.holding.strength[:2] == (STRAIGHT_FLUSH, ACE)
        percent = (0, terms.one_card_percent, terms.two_cards_percent)[best.hole_cards_playing] * is_royal
        holds = f"{best.who.name} holds {best.holding.name}"
        wins = f"{percent}% of the pool" if percent else "nothing"
        playing = f"{_PLAYING[best.hole_cards_playing].format(best.who.name)}, which wins {wins}."
        conditions = [
            ClaimCondition("hand", is_royal, f"{holds}." if is_royal else f"{holds}, not a royal flush."),
            *[ClaimCondition("hole_cards", percent > 0, playing)] * is_royal,
            *self._about_the_hand([best]),
            self._won(best),
        ]
        awards = _equally([best.who], "hand", self.pool_cents, percent)
        return Judged(Verdict(holds, tuple(conditions), tuple(awards), best.holding.strength, percent), is_royal)

    def bad_beat(self, terms: BadBeatTerms, tabled: list[Tabled]) -> Judged | None:
        bar, best = terms.bar_at(self.pool_cents), _equals_of(tabled[0], tabled)
        beaten = tabled[len(best) :]
        if not beaten:
            return None
        winners = self._fit(best, terms.hole_cards) or best[:1]
        # Of two losers who qualify, the stronger is the bad beat.
        fit = [one for one in self._fit(beaten, terms.hole_cards) if one.clears(bar)]
        losers = _equals_of(fit[0], fit) if fit else beaten[:1]
        loser, winner = losers[0], winners[0]
        needed = f"With {self.words.money(self.pool_cents)} in the pool, {BARS[bar][0]} or better must lose"
        conditions = [
            ClaimCondition("hand", loser.clears(bar), f"{needed}; {loser.who.name} holds {loser.holding.name}."),
            self._playing(loser, terms.hole_cards),
            self._playing(winner, terms.hole_cards),
            *self._about_the_hand([loser, winner]),
            self._won(winner),
        ]
        named = {one.who.player for one in losers + winners}
        others = [who for who in self.hand.seats if who.player not in named and self._is_in(who)]
        awards = (
            *_equally([one.who for one in losers], "loser", self.pool_cents, terms.loser_percent),
            *_equally([one.who for one in winners], "winner", self.pool_cents, terms.winner_percent),
            *_equally(others, "table", self.pool_cents, terms.table_percent),
        )
        headline = (
            f"{_names(losers)}, with {loser.holding.name}, beaten by {_names(winners)}, with {winner.holding.name}"
        )
        percent = terms.loser_percent + terms.winner_percent + terms.table_percent
        verdict = Verdict(headline, tuple(conditions), awards, loser.holding.strength, percent)
        return Judged(verdict, any(loser.clears(step.hand) for step in terms.scale))

    def high_hand(self, terms: HighHandTerms, tabled: list[Tabled]) -> Judged:
        """It need not win the pot: a better hand that cannot qualify does not stand in its way."""
        fit = [one for one in self._fit(tabled, terms.hole_cards) if one.clears(terms.minimum_hand)]
        holders = _equals_of(fit[0], fit) if fit else tabled[:1]
        best, needed = holders[0], BARS[terms.minimum_hand][0]
        holds = f"{_names(holders)} {'holds' if len(holders) == 1 else 'hold'} {best.holding.name}"
        conditions = [
            ClaimCondition("hand", best.clears(terms.minimum_hand), f"{holds}; it takes {needed} or better."),
            self._playing(best, terms.hole_cards),
            *self._about_the_hand([best]),
        ]
        awards = _equally([one.who for one in holders], "hand", terms.prize_cents, 100)
        verdict = Verdict(holds, tuple(conditions), tuple(awards), best.holding.strength, 0)
        return Judged(verdict, best.clears(terms.minimum_hand))

    def _has_fee(self) -> bool:
        return self.terms.played_in == "tournaments" and self.terms.entry_fee_cents > 0

    def _is_in(self, who: JackpotSeat) -> bool:
        return not self._has_fee() or who.player in self.entered

    def _fit(self, tabled: list[Tabled], hole_cards: int) -> list[Tabled]:
        return [
            one for one in tabled if one.hole_cards_playing >= hole_cards and one.who.stayed and self._is_in(one.who)
        ]

    def _playing(self, one: Tabled, needed: int) -> ClaimCondition:
        met, playing = one.hole_cards_playing >= needed, _PLAYING[one.hole_cards_playing].format(one.who.name)
        return ClaimCondition(
            "hole_cards", met, f"{playing}." if met else f"{playing}; {('one', 'both')[needed - 1]} must."
        )

    def _won(self, one: Tabled) -> ClaimCondition:
        return ClaimCondition(
            "won", one.who.won, f"{one.who.name} {'won' if one.who.won else 'was not awarded'} the pot."
        )

    def _about_the_hand(self, claimants: list[Tabled]) -> list[ClaimCondition]:
        terms, hand, cash = self.terms, self.hand, self.words.money
        game, dealt = GAMES[hand.game].name, len(hand.seats)
        counts = hand.game in terms.games
        conditions = [
            ClaimCondition(
                "game", counts, f"The game is {game}{'' if counts else ', which does not play for this jackpot'}."
            ),
            ClaimCondition(
                "dealt_in",
                dealt >= terms.minimum_dealt_in,
                f"{counted(dealt, 'player')} dealt in; it takes {terms.minimum_dealt_in}.",
            ),
        ]
        if hand.pot_cents is not None and terms.minimum_pot_cents:
            pot = f"The pot is {cash(hand.pot_cents)}; it takes {cash(terms.minimum_pot_cents)}."
            conditions.append(ClaimCondition("pot", hand.pot_cents >= terms.minimum_pot_cents, pot))
        for one in claimants if self._has_fee() else ():
            paid = self._is_in(one.who)
            fee = f"{one.who.name} {'had' if paid else 'had not'} paid the {cash(terms.entry_fee_cents)} entry."
            conditions.append(ClaimCondition("entered", paid, fee))
        gone = [one for one in claimants if not one.who.stayed]
        told = "There was no showdown." if not hand.showdown else f"{_names(gone)} had folded or mucked."
        shown = hand.showdown and not gone
        return [*conditions, ClaimCondition("showdown", shown, "The hand went to showdown." if shown else told)]
