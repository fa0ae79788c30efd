"""Each event of a hand as one plain sentence."""

from collections.abc import Iterable

from hands.rules.hand import events as e
from hands.rules.hand.cards import spelled
from hands.rules.hand.pots import pot_name, pots
from hands.rules.hand.state import Hand
from room.kernel.rules.words import Words, counted, listed, ordinal

_POSTS = {
    "small_blind": "the small blind of",
    "big_blind": "the big blind of",
    "big_blind_ante": "the ante of",
    "ante": "an ante of",
    "dead": "a dead",
    "live": "a live",
    "straddle": "a straddle of",
    "kill": "a kill of",
}
_WAGERS = {"bet": "bets", "raise": "raises to", "bring_in": "brings it in for", "complete": "completes to"}
_DEATHS = {
    "unprotected": "it was not protected",
    "fouled": "it is fouled",
    "left_the_table": "they left the table",
    "skipped": "they were skipped and did not speak up",
    "absent": "they are away from the table",
    "penalty": "they are serving a penalty",
    "clock": "their time ran out",
}
_TROUBLES = {
    "exposed_by_player": "A player exposed a card",
    "exposed_by_dealer": "The dealer exposed a card",
    "first_card_exposed": "The dealer exposed one of the first two cards",
    "boxed_card": "A card was face up in the deck",
    "four_card_flop": "The flop had four cards",
    "premature_card": "A card was dealt before the betting was over",
    "wrong_card_count": "A player has the wrong number of cards",
    "joker": "A joker was dealt",
    "fouled_deck": "The deck is fouled",
    "marked_cards": "Marked cards were found",
}
_MISDEALS = {
    "cards_exposed": ": cards were exposed",
    "boxed_cards": ": cards were face up in the deck",
    "wrong_card_count": ": a player had the wrong number of cards",
    "wrong_order": ": cards were dealt out of order",
    "wrong_button": ": the button was out of place",
    "dealt_in": ": a seat with no right to cards was dealt in",
    "dealt_out": ": a player was dealt out",
    "other": "",
}


def describe(hand: Hand, event: e.HandEvent, words: Words) -> str:
    """`hand` is the state before the event; for its start, the state after."""
    voice = _Voice(hand, words)
    return voice.betting(event) or voice.cards(event) or voice.irregular(event)


def _stop(text: str) -> str:
    text = text.strip()
    return text if text.endswith((".", "!", "?")) else f"{text}."


class _Voice:
    def __init__(self, hand: Hand, words: Words) -> None:
        self.hand, self.words = hand, words

    def who(self, seat: int) -> str:
        player = self.hand.lineup.players.get(seat)
        return self.words.name("player", player) if player else f"Seat {seat}"

    def all(self, seats: Iterable[int]) -> str:
        return listed([self.who(seat) for seat in seats])

    def sum(self, amount: int) -> str:
        return self.hand.stakes.spell(amount, self.words.currency)

    def betting(self, event: e.HandEvent) -> str:
        match event:
            case e.HandStarted():
                return self.started(event)
            case e.Folded(seat=seat):
                return f"{self.who(seat)} folds."
            case e.Checked(seat=seat):
                return f"{self.who(seat)} checks."
            case e.Called(seat=seat):
                return f"{self.who(seat)} calls {self.sum(event.paid)}{' and is all-in' * event.all_in}."
            case e.Raised(seat=seat):
                return f"{self.who(seat)} {_WAGERS[event.kind]} {self.sum(event.to)}{' and is all-in' * event.all_in}."
            case e.BetReturned(seat=seat):
                return f"{self.sum(event.amount)} is not called, and goes back to {self.who(seat)}."
            case e.StreetBegan(street=street):
                return f"{self.hand.game.streets[street].name.capitalize()}. The pot is {self.sum(self.hand.pot)}."
            case e.OpenerNamed(seat=seat):
                return f"{self.who(seat)} is first to act."
            case e.BlindsChopped():
                return f"{self.all(event.returned)} chop the blinds."
        return ""

    def started(self, event: e.HandStarted) -> str:
        lineup = event.lineup
        parts = [f"Hand {lineup.number:,} begins" if lineup.number else "A hand begins", f": {lineup.stakes.game_name}"]
        if not self.hand.game.is_stud:
            parts.append(f", button on seat {lineup.button}")
        if lineup.bomb or lineup.stakes.ante:
            each = f"{self.sum(lineup.bomb)} for a bomb pot" if lineup.bomb else self.sum(lineup.stakes.ante)
            parts.append(f". Everyone antes {each}")
        for post in event.posts:
            if post.kind != "bomb" and not (post.kind == "ante" and lineup.stakes.ante):
                parts.append(f". {self.who(post.seat)} posts {_POSTS[post.kind]} {self.sum(post.amount)}")
        return "".join(parts) + "."

    def cards(self, event: e.HandEvent) -> str:
        match event:
            case e.Drew(seat=seat, count=count):
                return f"{self.who(seat)} {f'draws {count}' if count else 'stands pat'}."
            case e.ShowdownReached(order=order):
                first = "Every hand is turned up" if event.all_in else f"{self.who(order[0])} shows first"
                return f"Showdown for {self.sum(self.hand.pot)}. {first}."
            case e.RunsAgreed(times=times):
                return f"The board is run {'twice' if times == 2 else f'{times} times'}."
            case e.BoardEntered(cards=cards):
                board = f"The {ordinal(event.run + 1)} board" if len(self.hand.boards) > 1 else "The board"
                return f"{board} is {spelled(cards) or 'cleared'}."
            case e.UpCardsEntered(seat=seat):
                return f"{self.who(seat)} has {spelled(event.cards) or 'no cards'} showing."
            case e.CardsShown(seat=seat):
                return f"{self.who(seat)} shows {spelled(event.cards)}."
            case e.Mucked(seat=seat):
                return f"{self.who(seat)} mucks."
            case e.WinnersNamed():
                low = f", and the low to {self.all(event.low_winners)}" if event.low_winners else ""
                run = f" on the {ordinal(event.run + 1)} run" if len(self.hand.boards) > 1 else ""
                pot = pot_name(event.pot, len(pots(self.hand))).capitalize()
                return f"{pot} is awarded to {self.all(event.winners)}{low}{run}."
            case e.HandSettled():
                return self.settled(event)
        return ""

    def settled(self, event: e.HandSettled) -> str:
        # A player who takes several pots with one hand gets one sentence.
        won: dict[tuple[int, str], list[str]] = {}
        for index, pot in reversed(list(enumerate(event.pots))):
            for share in pot.shares:
                how = (
                    (f" for the {share.half}" if share.half != "whole" else "")
                    + (f" on the {ordinal(share.run + 1)} run" if pot.shares[-1].run else "")
                    + (f" with {share.holding}" if share.holding else "")
                )
                where = f" from {pot_name(index, len(event.pots))}" if len(event.pots) > 1 else ""
                won.setdefault((share.seat, how), []).append(self.sum(share.amount) + where)
        parts = [f"{self.who(seat)} wins {listed(amounts)}{how}." for (seat, how), amounts in won.items()]
        parts += [f"The {levy.kind} is {self.sum(levy.amount)}." for levy in event.levies]
        if event.odd_chips:
            parts.append(f"An odd {self.sum(event.odd_chips)} leaves play.")
        return " ".join(parts) or "The hand ends with no pot."

    def irregular(self, event: e.HandEvent) -> str:
        match event:
            case e.OutOfTurnHeld(seat=seat, move=move):
                did = {"all_in": "goes all-in", "raise": f"makes it {self.sum(event.to)}"}.get(move, f"{move}s")
                ahead = f", ahead of {self.all(event.skipped)}" if event.skipped else ""
                return f"{self.who(seat)} {did} out of turn{ahead}. It is held."
            case e.OutOfTurnRuled(seat=seat):
                ruling = "binds" if event.binds else "is released, and they may act afresh"
                return f"What {self.who(seat)} did out of turn {ruling}."
            case e.ChipsRuled():
                return self.chips_ruled(event)
            case e.CardsReported(seat=seat):
                facts = [self.who(seat) if seat else "", spelled(event.cards), event.note.strip()]
                detail = "; ".join(filter(None, facts))
                return f"{_TROUBLES[event.trouble]}{f' ({detail})' if detail else ''}. {event.procedure}"
            case e.HandKilled(seat=seat):
                why = "; ".join(filter(None, [_DEATHS.get(event.cause), event.reason.strip()]))
                back = f" Their uncalled {self.sum(event.returned)} goes back." if event.returned else ""
                return _stop(f"{self.who(seat)}'s hand is dead{f': {why}' if why else ''}") + back
            case e.HandRevived(seat=seat):
                return _stop(f"{self.who(seat)}'s hand is live again: {event.reason}")
            case e.ClockCalled(seat=seat):
                caller = f"{self.who(event.by)} calls the clock" if event.by else "The clock is called"
                until = self.words.time(event.ends_at_ms, "%H:%M:%S")
                return _stop(f"{caller} on {self.who(seat)}, who has until {until}. {event.reason}")
            case e.ClockRanOut(seat=seat):
                return f"Time runs out for {self.who(seat)}."
            case e.ActionForced(seat=seat):
                rule = f" The rule was: {event.rule}" if event.rule else ""
                return _stop(f"The floor lets {self.who(seat)}'s next action stand: {event.reason}") + rule
            case e.BetCorrected():
                changes = [
                    f"{self.who(seat)} from {self.sum(event.before[seat])} to {self.sum(after)}"
                    for seat, after in event.after.items()
                ]
                return _stop(f"The floor corrects the bet of {listed(changes)}: {event.reason}")
            case e.MisdealDeclared(cause=cause):
                return f"Misdeal{_MISDEALS[cause]}. Every chip goes back."
            case e.HandVoided():
                return _stop(f"The hand is void, and every chip goes back: {event.reason}")
        raise TypeError(f"{type(event).__name__} has no sentence")

    def chips_ruled(self, event: e.ChipsRuled) -> str:
        def stack(chips: tuple[int, ...]) -> str:
            values = sorted(set(chips), reverse=True)
            return listed([f"{counted(chips.count(value), 'chip')} of {self.sum(value)}" for value in values])

        words = {"nothing": "", "amount": "", "all_in": "all-in"}.get(event.said, event.said)
        spoken = " ".join(filter(None, [words, f"{event.amount:,}" if event.amount else ""]))
        did = [f"says “{spoken}”"] if spoken else []
        did += [f"puts out {stack(event.chips)}"] if event.chips else []
        did += [f"then adds {stack(event.then)}"] if event.then else []
        return f"{self.who(event.seat)} {listed(did)}. {event.rule}"
