"""Someone who sends a tournament every command there is, at random, with fields that are often wrong."""

from collections import Counter
from contextlib import suppress

from msgspec.structs import replace

from hands.history import finished_deal
from hands.rules.table import commands as at_table
from room.kernel.rules.messages import Refusal, type_name
from room.server.bots import mishaps
from room.server.bots.formats import award_for
from room.server.bots.player import choose
from tests.support.tournament import Night
from tournaments.rules import clock, deals, payouts
from tournaments.rules import commands as c
from tournaments.rules import correcting as fix
from tournaments.rules.alerts import alerts
from tournaments.rules.deciding import stack_of
from tournaments.rules.standings import placings
from tournaments.steps import recent_steps


class Meddler:
    def __init__(self, sim, house, **setup):
        self.sim, self.random, self.accepted = sim, sim.random, Counter()
        pick = self.random.choice
        create = {"max_tables": pick([None, 3]), "tables": pick([1, 3])}
        event = pick([0, 1]) if house == "jack" else 0
        self.night = Night(
            sim, house, 9, start=False, seats=4, tablets=pick([True, False]), create=create, event=event, **setup
        )

    def meddle(self, times):
        for _ in range(times):
            if self.random.random() < 0.05:
                self.sim.wait(minutes=self.random.choice([1, 5, 15, 30]))
            with suppress(Refusal):
                makers = [self._at_a_table] * 3 + [self._any] * 5 + [self._alerted, self._undo, self._correction]
                command = self.random.choice(makers)()
                self.sim.do(command, self.night.director)
                self.accepted[type_name(type(command))] += 1
                self.check()

    def play_out(self):
        """Whatever state that left, the alerts lead on to a table that may deal, and so to the end."""
        night = self.night
        if night.t.phase == "registering" and night.t.field > 1:
            night.do(c.StartTournament)
        if night.t.phase == "bagged":
            night.do(c.ResumeTournament)
        for _ in range(500):
            if night.t.phase != "running":
                break
            self._clear_the_way()
            with_a_hand = [id for id, table in night.t.tables.items() if len(table.seats) > 1 and not night.hold(id)]
            urgent = [
                award_for(alert, night.t, self.random) or alert.actions[-1].command
                for alert in alerts(night.live)
                if alert.urgent
            ]
            others = [a.actions[0].command for a in alerts(night.live) if a.actions and a.kind != "hand_for_hand"]
            if urgent or not with_a_hand:
                command = (urgent + others)[0] if night.t.phase == "running" else None
                if command:
                    self.sim.do(
                        replace(command, override="To the end") if isinstance(command, c.EndByChips) else command
                    )
            else:
                night.bust(night.at(with_a_hand[0])[0])
            self.check()
        assert night.t.phase != "running"

    def _clear_the_way(self):
        night = self.night
        for id in night.t.tables:
            while (felt := night.live.felt(id)).running:
                self.sim.do(choose(felt.running.hand, id, self.random, 0, 0, self.sim.now_ms))
            for pot in felt.held:
                claimant = finished_deal(self.sim.reader(), felt, pot.hand).result.pots[pot.pot].seats[0]
                self.sim.do(at_table.RuleWinners(id, (claimant,), pot.pot, hand=pot.hand, reason="Why not"))
        if night.t.phase == "running" and clock.level_in_row(night.t, row := clock.current_row(night.live)).is_break:
            night.do(c.SetLevelClock, row + 1)

    def check(self):
        scene = self.night.live
        t = scene.t
        for id, table in (t.tables | t.broken).items():
            seated = {seat: (int(who.entry), who.player) for seat, who in scene.felt(id).seats.items()}
            assert seated == {seat: (number, t.entries[number].player) for seat, number in table.seats.items()}
            assert id in t.tables or not seated
        live = {number: entry for number, entry in t.entries.items() if entry.is_live}
        assert len({entry.player for entry in live.values()}) == len(live) == t.remaining
        assert all(bool(entry.table) == (entry.status != "waiting") for entry in live.values())
        assert not any(stack_of(scene, entry) for entry in t.entries.values() if not entry.is_live)
        assert t.takings.revenue_cents == sum(sale.price_cents for e in t.entries.values() for sale in e.sales)
        assert len(placings(t)) == t.field - (0 if t.result else t.remaining)
        assert self.night.chips.difference == sum(scene.felt(id).ledger.recounted for id in t.tables | t.broken)
        assert t.phase != "running" or t.is_qualifying or t.remaining > 1

    def _table(self):
        t = self.night.t
        return self.random.choice([*t.tables] * 5 + [*t.broken, "nowhere"])

    def _at_a_table(self):
        felt = self.night.live.felt(self._table())
        if felt.running:
            if self.random.random() < 0.1:
                return mishaps.in_a_hand(felt, self.random)
            for _ in range(self.random.choice([1, 20])):
                if felt.running:
                    self.sim.do(choose(felt.running.hand, felt.id, self.random, 0, 0.3, self.sim.now_ms))
                    felt = self.night.live.felt(felt.id)
            self.check()
        others = [at_table.UndoTap(felt.id), at_table.SwitchTapping(felt.id, not felt.tapped)]
        if felt.deal and felt.seats and not felt.running:
            others += [mishaps.after_a_hand(felt, self.random)] * 2
        return self.random.choice([at_table.StartHand(felt.id)] * 4 + others)

    def _alerted(self):
        actions = [action.command for alert in alerts(self.night.live) for action in alert.actions]
        open_ended = [command for command in actions if not isinstance(command, c.CloseTournamentTables)]
        return self.random.choice(open_ended or [c.StartTournament(self.night.id)])

    def _undo(self):
        step = self.random.choice(recent_steps(self.sim.reader(), self.night.id, count=self.random.choice([1, 1, 8])))
        return c.UndoTournamentStep(self.night.id, step.version, "Why not", self.random.random() < 0.7)

    def _correction(self):
        t, pick = self.night.t, self.random.choice
        id, (entry, other) = t.id, (self.random.randint(1, len(t.entries) or 1) for _ in range(2))
        held = t.entries.get(entry)
        receipt = pick([sale.receipt for sale in held.sales] or [1]) if held else 1
        return pick(
            [
                c.VoidSale(id, entry, receipt, "Why not", pick([None, True, False])),
                fix.CorrectSale(id, entry, receipt, "Why not", pick([None, 200_00]), "card", pick([None, other])),
                fix.RecordMissedSale(id, entry, "rebuy", 1, "Why not"),
                fix.CorrectEntrant(id, entry, t.entries[other].player if other in t.entries else "nobody", "Why not"),
                fix.SwapPlaces(id, entry, other, "Why not"),
                fix.CorrectPlace(id, entry, other, "Why not"),
                fix.MoveBounty(id, entry, (other,), "Why not"),
                fix.CorrectPrize(id, entry, 1_00, other, "Why not"),
                fix.CorrectCount(id, entry, 1_000, "Why not"),
            ]
        )

    def _deal(self, override):
        scene, pick = self.night.live, self.random.choice
        play_for = pick([0, 1_00, 1_00])
        shares = deals.shares_by(scene, method := pick(["icm", "chips", "even"]), play_for)
        offer = tuple(c.DealShare(*each) for each in shares.items())
        return c.AgreeDeal(scene.t.id, method, tuple(shares), offer, play_for, override=override)

    def _any(self):
        scene, pick, between = self.night.live, self.random.choice, self.random.randint
        t = scene.t
        id, table, override, yes = t.id, self._table(), pick([None, "Why not"]), pick([True, False])
        number, other = between(1, len(t.entries) + 1), between(1, len(t.entries))
        entry = t.entries.get(number) or t.entries[1]
        item, amount = pick(["rebuy", "add_on", "bonus"]), pick([0, 1, 25, 1_000, 15_000, 10**9])
        owed = payouts.owed(scene)
        paid, due = pick([*owed.items()] or [(number, payouts.Owed())])
        common = [
            lambda: c.EnterTournament(
                id, pick([entry.player, self.night.new_player()]), prepaid=yes, override=override
            ),
            lambda: c.BuyTournamentChips(id, number, item, entry.bought(item) + 1, override=override),
            lambda: c.RecordBusts(
                id, tuple(c.ReportedBust(n, pick([None, 5]), (other,)) for n in {number, between(1, 9)})
            ),
            lambda: c.MoveEntry(id, number, table, pick([None, between(1, 5)]), yes, override),
            lambda: c.BreakTournamentTable(id, table, override),
            lambda: c.CountTournamentStacks(id, (c.EntryChips(number, amount),)),
            lambda: c.ReinstateEntry(id, number, amount, "Why not", (c.EntryChips(other, pick([0, amount])),)),
            lambda: c.PayPrize(id, paid, due.amount_cents, True),
            lambda: c.TakeBackPrize(id, number, between(0, t.slips), "Why not"),
            lambda: c.ResumeTournament(id),
            lambda: c.VoidDeal(id, len(t.deals), "Why not"),
            lambda: c.GiveWildCard(id, between(1, 3), *pick([(), (number, 5_00)]), override=override),
        ]
        others = [
            lambda: c.EditTournament(
                id, replace(t.setup, levels=t.setup.levels[: pick([1, 2, 99])], seats=pick([3, 4]))
            ),
            lambda: c.StartTournament(id, yes, override),
            lambda: c.DeclineRebuy(id, number),
            lambda: c.RefundEntry(id, number, override),
            lambda: c.VoidSale(id, number, pick([sale.receipt for sale in entry.sales] or [0]), "Why not"),
            lambda: c.TransferEntry(
                id, number, pick([t.entries[other].player, self.night.new_player()]), True, override
            ),
            lambda: c.MarkEntry(id, number, yes, pick([None, yes]), pick([None, yes])),
            lambda: c.AddTournamentTable(id, yes),
            lambda: c.ArrangeTournamentTable(id, table, (between(1, 5),) * yes, (between(1, 4),), yes),
            lambda: c.KeepApart(id, number, other, yes),
            lambda: c.SeatAlternate(id, number, override),
            lambda: c.RedrawSeats(id, override),
            lambda: c.SetHandForHand(id, yes),
            lambda: c.FinishRound(id, t.rounds, pick([None, table])),
            lambda: c.RemoveEntry(
                id, number, pick(["absent", "forfeit", "disqualified"]), pick([None, amount]), "", override
            ),
            lambda: c.BreakTie(id, (number, other), "draw"),
            lambda: c.ColourUp(id, pick([100, 500, 1_000]), pick([None, table]), (c.EntryChips(number, amount),) * yes),
            lambda: c.ForfeitChips(id, number, amount, pick(["small_chips", "out_of_view"]), stack_of(scene, entry)),
            lambda: pick([c.PauseClock(id), c.ResumeClock(id), c.SetLevelClock(id, pick([0, 4, 5, 1_000]))]),
            lambda: c.SetHardStop(id, pick([None, 0, self.sim.now_ms + 60_000]), "Why not"),
            lambda: c.BagChips(id, override),
            lambda: c.StartChampionship(id, override),
            lambda: pick([self._deal, lambda override: c.ChooseTournamentGame(id, table, 1)])(override),
        ]
        endings = [lambda: c.EndByChips(id, override), lambda: c.CancelTournament(id, "Why not")]
        if self.random.random() < 0.01:
            return pick([*endings, lambda: c.CloseTournamentTables(id)])()
        return pick(common * 2 + others)()
