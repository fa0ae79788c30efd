from room.models import Stream
from room.registry import register_stream
from room.rules.streams import StreamKind, split_stream
from room.work import Reader
from tournaments.rules import league

LEAGUE = register_stream(
    StreamKind(
        name="league",
        state_type=league.League,
        events=league.EVENTS,
        begin=league.begin,
        evolve=league.evolve,
        describe=league.describe,
    )
)


def all_leagues(reader: Reader) -> dict[str, league.League]:
    ids = [split_stream(name)[1] for name in Stream.objects.filter(kind=LEAGUE.name).values_list("name", flat=True)]
    reader.preload(LEAGUE, ids)
    return {id: reader.peek(LEAGUE, id) for id in sorted(ids)}
