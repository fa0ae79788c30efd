"""A cash room in which anyone asks for anything at any time. Each command is done or refused, and the books hold."""

from collections import Counter

from msgspec import convert

from hands.cash.rules import commands as c
from hands.cash.rules import waiting as w
from hands.cash.rules.felt import books_of
from hands.cash.rules.shifts import CountShift, SignShift
from hands.cash.rules.spread import Spread, SpreadGame
from hands.cash.rules.time_played import CorrectTimePlayed, SetTimeClock
from hands.cash.streams import CASH_GAME, CASH_PLAYER, CASH_ROOM, CASH_TABLE
from hands.rules.hand import commands as hand
from hands.rules.table import commands as t
from hands.streams import TABLE
from room.kernel.registry import registry
from room.kernel.rendering import render
from room.kernel.rules.messages import Refusal, type_name
from room.players.rules.player import AddPlayer
from room.server.bots.player import choose

LIMIT_MIX = tuple(SpreadGame(game, "fixed_limit") for game in ("holdem", "stud_hi_lo", "omaha_hi_lo"))
SPREADS = (
    Spread(200, 400, LIMIT_MIX[:1], kill="full"),
    Spread(100, 200, time_charge_cents=500),
    Spread(200, 400, LIMIT_MIX, hands_a_game=2, kill="half"),
    Spread(100, 200, (SpreadGame("omaha", "pot_limit"), SpreadGame()), "dealers_choice", 2, cap_cents=5000),
)
WAYS_IN = ("waits", "posts", "buys_button", "straddles", "posts_next_hand", "behind_button")


class Chaos:
    def __init__(self, sim, house, spread):
        self.sim, self.house, self.luck, self.done = sim, house, sim.random, Counter()
        self.floor, self.cashier = sim.staff("director"), sim.staff("cashier")
        self.games = [
            sim.do(c.OpenCashGame(house, each, f"Game {n}")).game for n, each in enumerate((spread, SPREADS[1]))
        ]
        self.game = self.games[0]
        self.players = [sim.do(AddPlayer(f"Player {n}", id_seen_age=21)).player for n in range(13)]
        self.tables = [sim.do(c.OpenCashTable(self.game, f"Cash {n}", 6)).table for n in range(2)]
        for player in self.players[:8]:
            sim.do(c.SeatCashPlayer(self.game, player, 10_000))

    def run(self, steps):
        for _ in range(steps):
            self.sim.wait(minutes=2)
            id = self.luck.choice(self.tables[-3:])
            for _ in range(self.luck.choice((0, 3, 30, 30))):
                self.send(self.tap(self.sim.state(TABLE, id)))
                if not self.sim.state(TABLE, id).running and self.luck.random() < 0.9:
                    break
            for _ in range(8):
                self.send(self.luck.choice(self.requests(self.sim.state(TABLE, id))))
            self.check(id)

    def send(self, command):
        try:
            answer = self.sim.do(command, self.cashier if isinstance(command, SignShift) else self.floor)
        except Refusal:
            return
        self.done[type_name(type(command))] += 1
        if isinstance(command, c.OpenCashTable):
            self.tables.append(answer.table)

    def tap(self, table):
        if self.luck.random() < 0.1:
            return t.UndoTap(table.id)
        if not table.running:
            return t.StartHand(table.id)
        return choose(table.running.hand, table.id, self.luck, 0.0, 0.0, self.sim.now_ms)

    def requests(self, table):
        luck, id, game, why = self.luck, table.id, self.game, "Because"
        cash, room = self.sim.state(CASH_TABLE, id), self.sim.state(CASH_ROOM)
        anyone, seat, other = luck.choice(self.players), luck.randint(1, 7), luck.choice(self.tables[-3:])
        player = luck.choice([*cash.sitters, anyone])
        sitter = cash.sitters.get(player)
        stack = table.seats[sitter.seat].stack if sitter and sitter.seat in table.seats else 0
        cents, override = luck.choice((0, 300, 10_000, 20_000, stack)), luck.choice((None, None, why))
        receipt, number = cash.receipts_given - luck.randint(0, 1), max(table.hands_begun - luck.randint(0, 1), 0)
        yes = [luck.random() < 0.3 for _ in range(4)]
        ruling = {"hand": number, "reason": why, "override": True}
        return [
            *[c.SeatCashPlayer(game, anyone, 10_000, None, None, override)] * 6,
            *[c.ChooseComingIn(id, player, luck.choice(WAYS_IN))] * 8,
            *[c.ChooseMixGame(id, luck.randint(0, 2))] * 3,
            *[t.MarkAway(id, seat), t.MarkBack(id, seat), c.ChangeCashSeat(id, player, seat, override)] * 2,
            *[c.TopUp(id, player, cents, sitter.buy_ins if sitter else 0, override)] * 2,
            c.SeatCashPlayer(game, anyone, cents, id, seat, override),
            c.PlayOver(id, seat, anyone, 10_000, override),
            c.CashOut(id, player, stack, override),
            c.PickUp(id, player, stack, why),
            c.HandOver(anyone, cents),
            c.VoidCashReceipt(id, max(receipt, 0), why),
            c.CollectTime(id),
            c.GiveTimeBack(id),
            c.ReserveSeat(id, seat, anyone),
            c.ReleaseSeat(id, seat),
            c.RequestTableChange(id, player, luck.choice((None, other))),
            c.WithdrawTableChange(id, player),
            c.MoveCashPlayer(
                id, player, other, luck.choice(("table_change", "must_move", "floor")), None, stack, 0, override
            ),
            c.CorrectDues(id, player, *yes, why),
            c.CallBombPot(id, luck.choice((0, 400))),
            c.KeepApart(anyone, player, yes[0], why),
            c.AdjustCashTable(id, luck.randint(5, 7), True, yes[0]),
            c.MergeCashTable(id, "draw") if yes[0] else c.CloseCashTable(id),
            c.OpenCashTable(game, f"Cash {len(self.tables)}", 6) if yes[0] else c.CloseCashGame(game),
            c.ChangeCashGame(id, self.games[yes[0] and yes[1]], tuple(cash.sitters)),
            SetTimeClock(id, player, yes[0]),
            CorrectTimePlayed(anyone, 1, 90, why),
            w.JoinList(game, anyone, yes[0]),
            luck.choice((w.CallName, w.DeclineSeat, w.LeaveList, w.PutNameBack, w.CheckInPhoneIn))(game, anyone),
            SignShift(room.shift - 1, 0) if room.unsigned else CountShift(room.shift, 0, note=why),
            t.PlaceButton(id, seat),
            t.ReportDodgedBlind(id, seat),
            t.GivePenalty(id, seat, "disqualification" if yes[0] else "hands", why, 1),
            hand.DeclareMisdeal(id, "other"),
            t.RuleVoid(id, **ruling),
            t.RuleHold(id, **ruling),
            *[t.RuleWinners(id, (seat,), **ruling)] * 2,
            t.RuleRewind(id, max(table.version - luck.randint(1, 20), 0), **ruling),
        ]

    def check(self, just_used):
        """No chip was ever counted, so none may be unexplained; and every stream agrees on who sits where."""
        reader, seated = self.sim.reader(), {}
        for id in self.tables:
            cash, table = reader.peek(CASH_TABLE, id), reader.peek(TABLE, id)
            in_seats = {s.seat: player for player, s in cash.sitters.items() if s.boxed_cents is None}
            assert in_seats == {seat: occupant.player for seat, occupant in table.seats.items()}
            books = books_of(cash, table)
            assert books.unexplained_cents == 0
            assert books.drops_cents == 0 or self.house == "windy-crest"
            assert not seated.keys() & cash.sitters.keys()
            seated |= dict.fromkeys(cash.sitters, id)
        reader.preload(CASH_PLAYER, self.players)
        for player in self.players:
            assert getattr(reader.find(CASH_PLAYER, player), "table", None) == seated.get(player)
        listed = [entry.player for entry in reader.peek(CASH_GAME, self.game).waiting]
        assert len(listed) == len(set(listed))
        for name, params in (("cash-table", {"table": just_used}), ("cash-game", {"game": self.game})):
            render(registry.views[name], convert(params, registry.views[name].params_type), self.sim.now_ms)
