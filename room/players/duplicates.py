"""Whether a listed player is someone already known."""

from collections import defaultdict
from collections.abc import Iterable

from room.kernel.rules.language import phrase
from room.kernel.rules.messages import Frozen
from room.players.names import search_key

# Beyond this many of one name, a further namesake is compared with these alone.
MOST_NAMESAKES = 50


class Known(Frozen):
    name: str
    league_id: str | None
    details: dict[str, str]
    # A player of the list has a line, and one of the room has an id.
    line: int | None = None
    id: str | None = None

    @property
    def place(self) -> str:
        return phrase("in the room") if self.line is None else phrase("on line {line}", line=self.line)


class Likeness(Frozen):
    # Whom they seem to be; None for a mere namesake.
    same: Known | None
    message: str
    league_id_taken: bool = False


class Roll:
    def __init__(self, known: Iterable[Known]) -> None:
        self._by_name: defaultdict[frozenset[str], list[Known]] = defaultdict(list)
        self._by_league_id: dict[str, Known] = {}
        for player in known:
            self._add(player)

    def enter(self, player: Known) -> Likeness | None:
        """Says whom the player is like, and adds them if they are someone new."""
        holder = self._by_league_id.get(search_key(player.league_id or ""))
        namesakes = self._by_name[_words(player)][:MOST_NAMESAKES]
        if holder:
            return Likeness(
                holder,
                phrase(
                    "league ID {league_id} belongs to {name}, {place}.",
                    league_id=player.league_id,
                    name=holder.name,
                    place=holder.place,
                ),
                True,
            )
        if twin := next((other for other in namesakes if not _told_apart(player, other)), None):
            return Likeness(twin, phrase("{name} is already {place}.", name=player.name, place=twin.place))
        self._add(player)
        if namesakes:
            return Likeness(
                None,
                phrase(
                    "there is another {name} {place}, with other details.", name=player.name, place=namesakes[0].place
                ),
            )
        return None

    def _add(self, player: Known) -> None:
        self._by_name[_words(player)].append(player)
        if league_key := search_key(player.league_id or ""):
            self._by_league_id.setdefault(league_key, player)


def _words(player: Known) -> frozenset[str]:
    """“Lopez, Ana” and “Ana López” are one name."""
    return frozenset(search_key(player.name).split())


def _told_apart(one: Known, other: Known) -> bool:
    """People change their email and phone, but not these."""
    pairs = [(one.league_id, other.league_id), (one.details.get("birth_date"), other.details.get("birth_date"))]
    return any(mine and theirs and mine != theirs for mine, theirs in pairs)
