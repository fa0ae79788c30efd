from room.kernel.models import Stream
from room.kernel.rules.streams import StreamKind, split_stream
from room.kernel.work import Reader
from tournaments.rules import charity, concerns, events, evolve, flights, league, sentences, templates, upkeep
from tournaments.rules.state import Tournament
from tournaments.rules.tickets import handling, ledger

TOURNAMENT = StreamKind(
    name="tournament",
    state_type=Tournament,
    events=events.EVENTS,
    begin=evolve.begin,
    evolve=evolve.evolve,
    describe=sentences.describe,
    check=evolve.check,
    received=evolve.received,
    deadlines=upkeep.deadlines,
    concerns=concerns.tables_concerned,
)


TICKETS = StreamKind(
    name="tickets",
    state_type=ledger.Tickets,
    events=ledger.EVENTS,
    initial=ledger.Tickets(),
    evolve=ledger.evolve,
    describe=ledger.describe,
    check=ledger.check,
    received=ledger.received,
    deadlines=handling.deadlines,
)


LEAGUE = StreamKind(
    name="league",
    state_type=league.League,
    events=league.EVENTS,
    begin=league.begin,
    evolve=league.evolve,
    describe=league.describe,
)


# Has its tournament's id.
CHARITY = StreamKind(
    name="charity",
    state_type=charity.Charity,
    events=charity.EVENTS,
    begin=charity.begin,
    evolve=charity.evolve,
    describe=charity.describe,
)


def all_leagues(reader: Reader) -> dict[str, league.League]:
    ids = [split_stream(name)[1] for name in Stream.objects.filter(kind=LEAGUE.name).values_list("name", flat=True)]
    reader.preload(LEAGUE, ids)
    return {id: reader.peek(LEAGUE, id) for id in sorted(ids)}


TEMPLATES = StreamKind(
    name="templates",
    state_type=templates.Templates,
    events=templates.EVENTS,
    initial=templates.Templates(),
    evolve=templates.evolve,
    describe=templates.describe,
)


FLIGHTS = StreamKind(
    name="flights",
    state_type=flights.FlightedEvent,
    events=flights.EVENTS,
    begin=flights.begin,
    evolve=flights.evolve,
    describe=flights.describe,
)
