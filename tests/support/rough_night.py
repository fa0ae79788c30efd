"""A short tournament full of irregularities, undos and rulings, and a tally of the kinds that occurred."""

from collections import Counter
from typing import get_args

from hands.models import TableRow
from hands.rules.hand import events as hand
from hands.rules.hand.commands import CardTrouble
from hands.rules.table import events as e
from hands.rules.table.settings import PenaltyKind
from hands.streams import TABLE
from room.kernel.rules.messages import type_name
from room.server.bots.tournament import play_tournament
from tournaments.loading import TournamentReader
from tournaments.rules.chips import reconcile
from tournaments.rules.setup import TournamentSetup
from tournaments.rules.structures import Level

PLAYERS = 6
SETUP = TournamentSetup("Rough night", 800, (Level(3, 100, 200), Level(3, 200, 400)))

_EVENTS = (
    *(hand.OutOfTurnHeld, hand.OutOfTurnRuled, hand.ChipsRuled, hand.ClockCalled, hand.ClockRanOut),
    *(hand.MisdealDeclared, hand.HandKilled, hand.HandRevived, e.TapUndone, e.StackRecounted, e.HiddenChipsFound),
    *(e.PlayerWentAway, e.PlayerCameBack, e.BlindDodged, e.PenaltyLifted, e.FloorCalled),
)
EVERY_KIND = {
    *map(type_name, _EVENTS),
    *(f"ruling {kind}" for kind in get_args(e.RulingKind)),
    *(f"penalty {kind}" for kind in get_args(PenaltyKind)),
    *(f"cards {trouble}" for trouble in get_args(CardTrouble)),
}


def rough_night(sim, house, players=PLAYERS):
    """Fails unless the night ends with everyone placed and chips conserved after every event. Returns the tally."""
    night = play_tournament(sim, house=house, players=players, setup=SETUP, irregular=0.2)
    reader, tally, recounted = sim.reader(), Counter(hands=night.hands), 0
    for id in TableRow.objects.filter(host=night.tournament).values_list("table", flat=True):
        table = None
        for record in reader.records(TABLE, id):
            table = TABLE.fold(table, record.event)
            TABLE.check(table)
            tally[_kind(record.event)] += 1
        assert table.running is None and not table.held
        recounted += table.ledger.recounted
    scene = TournamentReader(reader, night.tournament)
    assert reconcile(scene).difference == recounted
    assert len(night.placings) == players
    return tally


def _kind(event):
    match event:
        case e.RulingMade():
            return f"ruling {event.kind}"
        case e.PenaltyGiven():
            return f"penalty {event.kind}"
        case hand.CardsReported():
            return f"cards {event.trouble}"
    return type_name(type(event))
