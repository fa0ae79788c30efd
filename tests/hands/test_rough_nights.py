"""The table under a real tournament. `python -m tests.benchmarks.rulings` plays many more seeds."""

import pytest

from hands.rules.hand.commands import AllIn, AwardPot, Call, Fold
from hands.rules.table import commands as c
from hands.streams import TABLE
from room.houses.files import SHIPPED
from room.kernel.log.rebuild import rebuild
from room.players.rules.player import AddPlayer
from room.server.bots.simulation import Simulation
from tests.support.rough_night import SETUP, rough_night
from tournaments.rules.commands import CreateTournament, EnterTournament, StartTournament
from tournaments.streams import TOURNAMENT


@pytest.mark.parametrize("house", SHIPPED)
def test_a_night_full_of_mishaps_ends_with_everyone_placed_and_every_chip_accounted_for(db, house):
    tally = rough_night(Simulation(SHIPPED.index(house)), house)

    assert any(kind.startswith("ruling ") for kind in tally)
    assert rebuild(check=True) == []


class Bust:
    """Four players; the first two to act are all-in, and the pot goes to the second of them."""

    def __init__(self, room):
        self.room, self.floor = room, room.staff("director")
        self.id = room.do(CreateTournament("tda", SETUP), self.floor).tournament
        for name in ("Ana", "Ben", "Cy", "Dee"):
            room.do(EnterTournament(self.id, room.do(AddPlayer(name)).player), self.floor)
        room.do(StartTournament(self.id), self.floor)
        (self.table,) = room.state(TOURNAMENT, self.id).tables
        self.do(c.StartHand)
        self.loser, self.winner, *blinds = self.state.running.hand.round.queue
        self.entries = {seat: int(who.entry) for seat, who in self.state.seats.items()}
        for tap in ((AllIn, self.loser), (Call, self.winner), *((Fold, seat) for seat in blinds)):
            self.do(*tap)
        self.do(AwardPot, (self.winner,))

    def do(self, kind, *fields, **named):
        return self.room.do(kind(self.table, *fields, **named), self.floor)

    @property
    def state(self):
        return self.room.state(TABLE, self.table)

    @property
    def out(self):
        entries = self.room.state(TOURNAMENT, self.id).entries
        return [seat for seat, entry in self.entries.items() if entries[entry].status == "out"]


def test_undoing_the_award_brings_a_busted_player_back(room):
    bust = Bust(room)
    assert bust.out == [bust.loser]

    bust.do(c.UndoTap)

    assert (bust.out, bust.state.running.hand.phase) == ([], "showdown")


def test_a_ruling_that_reverses_a_bust_brings_the_player_back_and_puts_the_other_out(room):
    bust = Bust(room)

    bust.do(c.RuleWinners, (bust.loser,), hand=1, reason="The flush was missed.")

    assert (bust.out, bust.state.seats[bust.loser].stack) == ([bust.winner], 1900)


def test_a_busted_player_comes_back_into_a_hand_later_and_waits_for_the_next(room):
    bust = Bust(room)
    bust.do(c.StartHand)

    bust.do(c.RuleWinners, (bust.loser, bust.winner), hand=1, reason="It was a split.", override=True)

    assert (bust.out, bust.state.seats[bust.loser].stack, bust.state.in_hand(bust.loser)) == ([], 950, False)


def test_nobody_is_out_while_the_floor_holds_the_pot(room):
    bust = Bust(room)

    bust.do(c.RuleHold, hand=1, reason="Checking the camera.")
    assert bust.out == []
    bust.do(c.RuleWinners, (bust.winner,), hand=1, reason="The camera agrees.")

    assert bust.out == [bust.loser]


def test_a_disqualified_stack_leaves_play_on_the_record(room):
    bust = Bust(room)

    bust.do(c.GivePenalty, bust.winner, "disqualification", "Collusion")

    assert bust.state.chips == bust.state.ledger.received == 4 * 800 - 1900
