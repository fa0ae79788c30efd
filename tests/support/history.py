"""A room of regulars that plays one night a day, for packs of one day among many."""

from datetime import date, timedelta

from room.audit.excerpts import excerpt_scope
from room.audit.rules.audit import SetDayEnd
from room.server.bots.cash import CashBots
from room.server.bots.tournament import play_tournament
from tests.support.packs import Pack
from tournaments.rules.setup import TournamentSetup
from tournaments.rules.structures import Level

FIRST_DAY = date(2026, 1, 2)
HYPER = TournamentSetup("Hyper", 400, (Level(60, 100, 200), Level(60, 200, 400)), buy_in_cents=5_000)


class Regulars:
    def __init__(self, room, players=4):
        self.room, self.day = room, FIRST_DAY - timedelta(1)
        room.do(SetDayEnd(6))
        self.bots = CashBots(room, "jack", players)

    def next_evening(self):
        """A minute to midnight."""
        self.day += timedelta(1)
        self.room.wait(seconds=(self.room.reader().words().day_begins_ms(self.day) - self.room.now_ms) / 1000)
        self.room.wait(minutes=18 * 60 - 1)

    def deal(self, hands):
        for _ in range(hands):
            for cash in self.bots.tables():
                self.bots.between_hands(cash.id)
                self.bots.deal(cash.id)
            self.room.wait(seconds=40)

    def night(self, hands=2, entrants=0):
        self.next_evening()
        self.bots.start_the_night()
        self.deal(hands)
        if entrants:
            play_tournament(self.room, house="tda", players=entrants, setup=HYPER)
        self.bots.go_home()
        return self.day


def excerpt(room, day=None, shift=None):
    scope = excerpt_scope(day, shift, room.reader().words())
    return Pack.of(room, from_ms=scope.from_ms, until_ms=scope.until_ms, day=day, shift=shift)
