"""A cash room with a jackpot, whose desk makes slips and corrects each a random time later, some after the close.

The night itself comes from the seed alone, so the same night can be played with slips and without.
"""

from collections import Counter
from collections.abc import Callable
from itertools import count
from random import Random
from typing import Any, NamedTuple

from hands.cash.models import CashMovement
from hands.cash.rules import commands as c
from hands.cash.rules.shifts import CountShift, RecountShift, SignShift
from hands.cash.rules.spread import Spread
from hands.cash.streams import CASH_ROOM, CASH_TABLE
from hands.cash.views import shift as shift_view
from hands.rules.hand import commands as hand
from hands.rules.table.commands import PlaceButton, StartHand
from hands.streams import TABLE
from jackpots.rules import commands as j
from jackpots.streams import JACKPOT
from room.kernel.rules.messages import Command, Frozen
from room.money.rules.adjustments import SettleOwed
from room.money.streams import ADJUSTMENTS, DRAWER
from room.players.rules.player import AddPlayer
from room.server.bots.simulation import Simulation

HOUSE, POOL = "windy-crest", "windy-crest-bad-beat"
STEPS, SEATS = 16, 6
BUY_IN_CENTS = 200_00
_BOARD, _HOLES = ("As", "Ks", "Kd", "7c", "2h"), (("Kh", "Kc"), ("Ah", "Ad"))
_WHY = "The desk insists"


class NightsMoney(Frozen):
    """As the record has it, once every slip is corrected."""

    received_cents: dict[str, int]
    # Taken in by every shift and drawer together, with their adjustments.
    drawers_cents: int
    # Of each shift's count, with its adjustments.
    variances_cents: list[int]
    rake_cents: int
    jackpot_paid_cents: int


class _Slip(NamedTuple):
    mend: Callable[[], object]
    due_step: int
    # The desk notices it when it next deals with one of these.
    about: tuple[str, ...]


class ClumsyCashDesk:
    def __init__(self, sim: Simulation, seed: int, slips: float) -> None:
        """`slips` is the share of entries that go wrong."""
        self.sim, self.night, self.luck, self.slips = sim, Random(seed), Random(f"slips {seed}"), slips
        self.cashier, self.floor = sim.staff("cashier"), sim.staff("director")
        self.game = self.do(c.OpenCashGame(HOUSE, Spread(100, 200))).game
        self.tapped, self.untapped = (
            self.do(c.OpenCashTable(self.game, name, SEATS, name == "Tapped")).table for name in ("Tapped", "Kitchen")
        )
        self.made: Counter[str] = Counter()
        self.pending: list[_Slip] = []
        self.names: dict[str, str] = {}
        # What is really so: who sits where, the untapped stacks, and the cash in the drawer.
        self.seated: dict[str, list[str]] = {self.tapped: [], self.untapped: []}
        self.stacks: dict[str, int] = {}
        self.step = self.drawer_cents = 0
        # How much too large each tapped stack is on the record.
        self.excess: Counter[str] = Counter()
        self.lent_cents: dict[int, int] = {}
        self._numbers = count(1)

    def do(self, command: Command) -> Any:
        self.sim.wait(seconds=1)
        return self.sim.do(command, self.floor)

    def slips_at(self, kind: str) -> bool:
        slipped = self.luck.random() < self.slips
        self.made[kind] += slipped
        return slipped

    def later(self, mend: Callable[[], object], *about: str) -> None:
        self.pending.append(_Slip(mend, self.step + self.luck.randint(1, STEPS), about))

    def notice(self, *about: str) -> None:
        for slip in [each for each in self.pending if each.due_step <= self.step or set(each.about) & set(about)]:
            self.pending.remove(slip)
            slip.mend()

    def _last_receipt(self, table: str) -> int:
        return self.sim.state(CASH_TABLE, table).receipts_given

    def buy(self, table: str, player: str, cents: int) -> None:
        keyed = cents * 10 if self.slips_at("amount of a buy-in") else cents
        if sitter := self.sim.state(CASH_TABLE, table).sitters.get(player):
            self.do(c.TopUp(table, player, keyed, sitter.buy_ins, _WHY))
        else:
            self.do(c.SeatCashPlayer(self.game, player, keyed, table, override=_WHY))
        self.drawer_cents += cents
        self.stacks[player] = self.stacks.get(player, 0) + cents
        self.excess[player] += keyed - cents
        receipt = self._last_receipt(table)

        def mend() -> None:
            self.do(c.CorrectCashReceipt(table, receipt, cents, "A nought too many"))
            self.excess[player] -= keyed - cents

        if keyed != cents:
            self.later(mend)

    def arrive(self, table: str) -> None:
        name = f"Player {next(self._numbers)}"
        player = self.do(AddPlayer(name, id_seen_age=99)).player
        self.names[player] = name
        self.seated[table].append(player)
        self.buy(table, player, BUY_IN_CENTS)

    def top_up(self, table: str) -> None:
        player, cents = self.night.choice(self.seated[table]), self.night.randint(2, 9) * 10_00
        self.notice(player)
        self.buy(table, player, cents)
        if self.slips_at("top-up entered twice"):
            self.do(c.TopUp(table, player, cents, self.sim.state(CASH_TABLE, table).sitters[player].buy_ins, _WHY))
            receipt = self._last_receipt(table)
            self.excess[player] += cents

            def mend() -> None:
                self.do(c.VoidCashReceipt(table, receipt, "Entered twice"))
                self.excess[player] -= cents

            self.later(mend)

    def leave(self, table: str, player: str) -> None:
        self.notice(player)
        self.seated[table].remove(player)
        cents = self.stacks.pop(player)
        if table == self.tapped:
            seat = self.sim.state(CASH_TABLE, table).sitters[player].seat
            cents = self.sim.state(TABLE, table).seats[seat].stack - self.excess[player]
        self.drawer_cents -= cents
        who, keyed, overpaid = player, cents, False
        if table == self.untapped and len(self.seated[table]) == SEATS - 1 and self.slips_at("wrong player cashed out"):
            who = self.luck.choice(self.seated[table])
            self.notice(who)
        elif self.slips_at("amount of a cash-out"):
            keyed, overpaid = cents + 90_00, self.luck.random() < 0.5
            self.drawer_cents -= 90_00 * overpaid
        self.do(c.CashOut(table, who, keyed, _WHY))
        mend = c.CorrectCashReceipt(table, self._last_receipt(table), cents, "A slip", player, changed_hands=overpaid)
        if (who, keyed) != (player, cents):
            self.later(lambda: self.do(mend), *([who, "going home"] if who != player else []))

    def change_a_player(self, table: str) -> None:
        self.leave(table, self.night.choice(self.seated[table]))
        self.arrive(table)

    def play(self, table: str) -> None:
        if table == self.untapped:
            loser, winner = self.night.sample(self.seated[table], 2)
            cents = min(self.night.randint(1, 60) * 100, self.stacks[loser] // 200 * 100)
            self.stacks[loser] -= cents
            self.stacks[winner] += cents
            return
        self.do(StartHand(table))
        while (deal := self.sim.state(TABLE, table).running) and (seat := deal.hand.to_act):
            self.do(hand.Fold(table, seat))

    def _skim(self) -> int:
        cents = self.night.randint(1, 5) * 100
        self.stacks[max(self.seated[self.untapped], key=self.stacks.__getitem__)] -= cents
        return cents

    def drop_box(self) -> None:
        cents = self._skim()
        keyed = cents + 9_00 * self.slips_at("drop box")
        self.do(j.CollectDrop(POOL, keyed, "The kitchen's box", self.untapped))
        line = self.sim.reader().version(JACKPOT, POOL)

        def mend() -> None:
            self.do(j.VoidDropBox(POOL, line, "Miscounted"))
            self.do(j.CollectDrop(POOL, cents, "The kitchen's box", self.untapped))

        if keyed != cents:
            self.later(mend, POOL, "going home")

    def bad_beat(self) -> None:
        self.notice(POOL)
        players = tuple(self.seated[self.untapped])
        holes: dict[str, tuple[str, ...]] = dict(zip(players, _HOLES, strict=False))

        def enter(board: tuple[str, ...]) -> int:
            claim: int = self.do(j.EnterClaim(self.untapped, board, players, holes, pot_cents=100_00))[0].claim
            return claim

        def enter_and_pay() -> None:
            claim = enter(_BOARD)
            self.do(j.ApproveClaim(POOL, claim, "Seen"))
            paid = self.do(j.PayJackpot(POOL, claim, from_drawer=True))
            self.drawer_cents -= sum(award.amount_cents for award in paid)

        if self.slips_at("a claim's card"):
            claim = enter(("3s", *_BOARD[1:]))
            if self.luck.random() < 0.5:
                self.do(j.RefuseClaim(POOL, claim, "It does not qualify"))
            self.later(enter_and_pay)
        else:
            enter_and_pay()

    def close_shift(self, rake_cents: int) -> None:
        shift, counted = self.sim.state(CASH_ROOM).shift, self.drawer_cents
        rake_keyed, keyed = rake_cents + 7_00 * self.slips_at("rake"), counted + 100_00 * self.slips_at("count")
        self.do(c.CountRakeBox(self.untapped, rake_keyed))
        # A drawer that has paid out more than it took was lent the rest, and a count cannot be below nothing.
        self.do(CountShift(shift, max(keyed, 0), note="As found"))
        signed = self.sim.state(CASH_ROOM).unsigned
        assert signed is not None
        self.sim.do(SignShift(shift, signed.counted_cents), self.cashier)
        self.lent_cents[shift] = max(-counted, 0)
        self.drawer_cents = signed.books.on_tables_cents
        if rake_keyed != rake_cents:
            self.later(lambda: self.do(c.CorrectShiftRake(self.untapped, shift, rake_cents, "Miscounted")))
        if max(keyed, 0) != max(counted, 0):
            self.later(lambda: self.do(RecountShift(shift, max(counted, 0), "Mistyped")))

    def run(self) -> NightsMoney:

        self.do(j.AdjustJackpot(POOL, 400_00, "Brought from the whiteboard"))
        for table in [self.tapped] * 3 + [self.untapped] * SEATS:
            self.arrive(table)
        self.do(PlaceButton(self.tapped, 1))
        beat_at = self.night.randrange(STEPS)
        for self.step in range(STEPS):
            self.notice()
            table = self.night.choice(list(self.seated))
            self.night.choice([self.play, self.play, self.top_up, self.change_a_player])(table)
            if self.step % 5 == 2:
                self.drop_box()
            if self.step == beat_at:
                self.bad_beat()
            if self.step == STEPS // 2:
                self.close_shift(self._skim())
            self.sim.wait(minutes=10)
        self._go_home()
        return self._money()

    def _go_home(self) -> None:
        rake_cents = self._skim()
        for table, players in self.seated.items():
            for player in list(players):
                self.notice("going home")
                self.leave(table, player)
            self.do(c.CloseCashTable(table))
        self.close_shift(rake_cents)
        self.sim.wait(minutes=10 * 60)
        self.step += 2 * STEPS
        self.notice()
        for player, debt in self.sim.state(ADJUSTMENTS).owed.items():
            self.do(SettleOwed(player, debt.cents))

    def _money(self) -> NightsMoney:
        received: Counter[str] = Counter()
        for row in CashMovement.objects.filter(player__in=self.names, receipt__gt=0, voided=False):
            received[self.names[row.player]] += -row.amount_cents if row.kind == "buy_in" else row.amount_cents
        jackpot = self.sim.state(JACKPOT, POOL)
        for award in (award for claim in jackpot.claims.values() for award in claim.awards if award.slip):
            received[award.name] += award.amount_cents
        numbers = range(1, self.sim.state(CASH_ROOM).shift + 1)
        shifts = [shift_view.shift(self.sim.reader(), shift_view.CashShiftParams(number)) for number in numbers]
        taken = sum(each.in_drawer_cents + each.adjusted.expected_cents - each.books.opening_cents for each in shifts)
        return NightsMoney(
            dict(received),
            taken + sum(drawer.expected_cents() for drawer in self.sim.state(DRAWER).open.values()),
            [
                each.count.variance_cents
                + each.adjusted.counted_cents
                - each.adjusted.expected_cents
                - self.lent_cents[each.shift]
                for each in shifts
                if each.count
            ],
            sum(table.books.rake_cents + table.rake_adjusted_cents for each in shifts for table in each.tables),
            jackpot.books.paid_cents,
        )
