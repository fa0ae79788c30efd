"""A dealer who mis-taps, notices late, falls behind and drops offline, beside a true record of the felt."""

from collections import Counter, deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from hands.hosting import host_of
from hands.rules.hand import commands as hand
from hands.rules.hand.actions import HandAction
from hands.rules.hand.awards import next_award
from hands.rules.hand.betting import seat_options
from hands.rules.table import commands as c
from hands.rules.table import mending
from hands.rules.table.as_played import terms_seen
from hands.rules.table.dealing import Terms, coming
from hands.rules.table.evolve import fold
from hands.rules.table.state import Table
from hands.rules.table.taps import DealerTap, Occasion, decide_tap
from hands.streams import TABLE
from room.kernel.dispatch import Envelope, Saw
from room.kernel.rules.messages import Command, Frozen, Moment, Refusal
from room.kernel.rules.words import Words
from room.players.rules.player import AddPlayer
from room.server.bots.player import choose
from room.server.bots.simulation import Simulation
from tournaments.rules.commands import CreateTournament, EnterTournament, StartTournament
from tournaments.rules.setup import TournamentSetup
from tournaments.rules.structures import Level

SECONDS_A_TAP = 6


class SloppyNight(Frozen):
    hands: int
    # By name.
    felt: dict[str, int]
    record: dict[str, int]
    # How often each way back to the truth was taken.
    remedies: dict[str, int]


def deal_sloppily(sim: Simulation, *, house: str, players: int = 6, hands: int = 20) -> SloppyNight:
    """One tournament table. Raises Refusal if a slip leaves it with no way on."""
    levels = tuple(Level(10, 25 * level, 50 * level) for level in range(1, 41))
    setup = TournamentSetup(name="Sloppy dealer", starting_stack=10_000, levels=levels, seats=max(players, 2))
    made = sim.do(CreateTournament(house=house, setup=setup))
    for number in range(1, players + 1):
        sim.do(EnterTournament(made.tournament, sim.do(AddPlayer(f"Player {number}", id_seen_age=21)).player))
    sim.do(StartTournament(made.tournament))
    sim.do(c.PlaceButton(made.tables[0], min(sim.state(TABLE, made.tables[0]).seats)))
    dealer = _Dealer(sim, made.tables[0])
    ways = [
        dealer.mis_tap,
        dealer.notice_late,
        dealer.wrong_winner,
        dealer.fall_behind,
        dealer.miss_hands,
        dealer.lose_network,
    ]
    while dealer.felt.hands_begun < hands and dealer.may_deal():
        sim.random.choice(ways)()
        if _stacks(dealer.felt) != _stacks(dealer.record):
            break
    return SloppyNight(dealer.felt.hands_begun, _stacks(dealer.felt), _stacks(dealer.record), dict(dealer.remedies))


def _stacks(table: Table) -> dict[str, int]:
    return {who.name: who.stack for who in table.seats.values() if who.stack}


class _Dealer:
    """`felt` is what really happens. It is played by the rules alone, and never reads the record's stacks."""

    def __init__(self, sim: Simulation, id: str) -> None:
        self.sim, self.id, self.random = sim, id, sim.random
        self.felt = self.record
        self.staff, self.floor = sim.staff("dealer", table=id), sim.staff("director")
        self.remedies = Counter[str]()

    @property
    def record(self) -> Table:
        return self.sim.state(TABLE, self.id)

    def terms(self) -> Terms:
        return host_of(self.record).terms(self.sim.reader(), self.id, self.record)

    def may_deal(self) -> bool:
        return len(_stacks(self.felt)) > 2 and not self.terms().hold

    def happen(self, tap: DealerTap) -> DealerTap:
        occasion = Occasion(Moment(self.sim.now_ms), Words(), lambda table, seen: self.terms())
        self.felt = fold(self.felt, decide_tap(self.felt, tap, occasion))
        return tap

    def play(self) -> Iterator[DealerTap]:
        """One hand on the felt. Yields the right tap as each thing happens."""
        yield self.happen(c.StartHand(self.id, terms_seen(self.felt, self.terms(), self.sim.now_ms)))
        # One set of cards decides every pot. Some of them tie.
        strengths = {seat: self.random.randrange(12) for seat in self.felt.seats}
        while deal := self.felt.running:
            self.sim.wait(seconds=SECONDS_A_TAP)
            if deal.hand.phase == "showdown" and (due := next_award(deal.hand)):
                best = max(strengths[seat] for seat in due.seats)
                yield self.happen(hand.AwardPot(self.id, tuple(seat for seat in due.seats if strengths[seat] == best)))
            else:
                yield self.happen(choose(deal.hand, self.id, self.random, cards=0))

    def tap(self, command: Command, remedy: str = "") -> None:
        self.sim.do(command, self.floor if isinstance(command, c.Ruling) else self.staff)
        self.remedies.update([remedy] if remedy else [])

    def mis_tap(self) -> None:
        for tap in self.play():
            deal = self.record.running
            if deal and deal.hand.to_act and self.random.random() < 0.25:
                self.tap(hand.Fold(self.id, deal.hand.to_act))
                self.tap(c.UndoTap(self.id), "undo")
            self.tap(tap)
            if self.random.random() < 0.1:
                self.tap(c.UndoTap(self.id))
                self.tap(c.RedoTap(self.id), "redo")

    def notice_late(self) -> None:
        """One raise is typed too small or too large. It shows when a tap will not go in, or a while later."""
        wrong, notices_at = False, self.random.choice((2, 5, 1000))
        for tap in self.play():
            if not wrong and notices_at and isinstance(tap, hand.Raise) and (slip := self.slip(tap)):
                wrong = True
                self.tap(slip)
                continue
            notices_at -= wrong
            if not (wrong and (notices_at == 0 or not self.fits(tap))):
                self.tap(tap)
                continue
            wrong, notices_at = False, 0
            self.tap(c.MendHand(self.id, self.true_actions()), "mend")
            if isinstance(tap, hand.AwardPot):
                self.tap(tap)
        if wrong:
            self.have_floor_mend()

    def slip(self, tap: hand.Raise) -> hand.Raise | None:
        deal = self.record.running
        assert deal is not None
        limits = seat_options(deal.hand, tap.seat).raise_to
        to = tap.to + self.random.choice((-1, 1, 2)) * deal.hand.stakes.big_blind
        return hand.Raise(self.id, tap.seat, to) if limits and limits.minimum <= to < limits.maximum > tap.to else None

    def fits(self, tap: DealerTap) -> bool:
        """The tablet takes it, and then shows the same players in, all-in and to act as the felt does."""
        with suppress(Refusal):
            after = fold(
                self.record, decide_tap(self.record, tap, Occasion(Moment(0), Words(), lambda *_: self.terms()))
            )
            assert after.deal is not None and self.felt.deal is not None
            ours, true = after.deal.hand, self.felt.deal.hand
            someone_all_in = ours.able != ours.live or true.able != true.live
            return (ours.to_act, ours.phase, ours.live) == (true.to_act, true.phase, true.live) and not someone_all_in
        return False

    def true_actions(self) -> tuple[HandAction, ...]:
        assert self.felt.deal is not None
        return mending.actions_of(self.felt.deal)

    def have_floor_mend(self) -> None:
        """Once the next hand has been dealt."""
        ruling = c.RuleMend(self.id, self.true_actions(), hand=self.record.hands_begun, reason="A slip.", override=True)
        deep = (
            min(_stacks(self.record).values()) > 10 * self.terms().stakes.big_blind < min(_stacks(self.felt).values())
        )
        next_hand = self.play() if deep and self.may_deal() else iter(())
        for tap in islice(next_hand, 1):
            self.tap(tap)
        self.tap(ruling, "floor_mend")
        for tap in next_hand:
            self.tap(tap)

    def wrong_winner(self) -> None:
        ruling = None
        for tap in self.play():
            deal = self.record.running
            if deal and isinstance(tap, hand.AwardPot) and deal.hand.able == deal.hand.live:
                losers = [seat for seat in deal.hand.live if seat not in tap.winners]
                if losers:
                    ruling = c.RuleWinners(self.id, tap.winners, hand=deal.number, reason="A slip.", override=True)
                    tap = hand.AwardPot(self.id, (losers[0],))
            self.tap(tap)
        if ruling:
            self.tap(ruling, "award_again")

    def fall_behind(self) -> None:
        taps = self.play()
        for tap in islice(taps, self.random.randint(1, 4)):
            self.tap(tap)
        deque(taps, maxlen=0)
        deal, running = self.felt.deal, self.record.running
        assert deal is not None and deal.result is not None
        if running is None:
            return
        put_in = tuple(hand.SeatChips(seat, deal.hand.seats[seat].put_in) for seat in running.hand.live)
        put_in = tuple(
            it for it in put_in if it.chips >= running.hand.seats[it.seat].put_in + running.hand.seats[it.seat].bet
        )
        winners = tuple(share.seat for share in deal.result.pots[0].shares)
        self.tap(hand.RecordResult(self.id, winners, put_in), "just_the_result")
        while (now := self.record.running) and (due := next_award(now.hand)):
            self.tap(hand.AwardPot(self.id, tuple(share.seat for share in deal.result.pots[due.pot].shares)))

    def miss_hands(self) -> None:
        """The first of them may have been begun on the tablet."""
        missed, tapped = 0, self.random.randint(0, 3)
        while missed < 2 and self.may_deal():
            self.begun(0 if missed else tapped)
            missed += 1
        found = coming(self.felt)
        counts = tuple(hand.SeatChips(seat, self.felt.seats[seat].stack) for seat in self.record.seats)
        untapped = missed - (tapped > 0)
        self.tap(c.CatchUp(self.id, counts, found[0].button if found else None, untapped), "back_in_step")
        if found:
            # The dealer puts the button on a player, so no blind is dead in the next hand.
            self.happen(c.PlaceButton(self.id, found[0].button))

    def begun(self, taps: int) -> None:
        playing = self.play()
        for tap in islice(playing, taps):
            self.tap(tap)
        deque(playing, maxlen=0)

    def lose_network(self) -> None:
        kept: list[tuple[DealerTap, int]] = []
        for _ in range(self.random.randint(1, 4)):
            if self.may_deal():
                kept += [(tap, self.sim.now_ms) for tap in self.play()]
        self.sim.wait(minutes=self.random.randint(0, 12))
        saw = Saw(self.record.version)
        for tap, at_ms in kept:
            envelope = Envelope(tap, saw=saw, device_time_ms=at_ms, source="outbox")
            self.sim.send(envelope, self.staff)
            # The answer to some is lost, and they are sent again.
            if self.random.random() < 0.1:
                self.sim.send(envelope, self.staff)
            saw = Saw(after=envelope.id)
        self.remedies["offline"] += 1
