"""Tables, and who sits where."""

from typing import Literal

from room.kernel.rules.messages import Event
from tournaments.rules.state import Seating, SeatingOrder

SeatingCause = Literal["entry", "draw", "move", "break", "final_table", "return"]


class TournamentTableAdded(Event, tag="tournament.table_added"):
    table: str
    name: str
    chip_unit: int
    tapped: bool


class TournamentTableBroken(Event, tag="tournament.table_broken"):
    table: str


class TournamentTablesClosed(Event, tag="tournament.tables_closed"):
    pass


class TournamentTableArranged(Event, tag="tournament.table_arranged"):
    table: str
    unusable: tuple[int, ...]
    accessible: tuple[int, ...]
    may_halt: bool


class TournamentGameChosen(Event, tag="tournament.game_chosen"):
    table: str
    game: int | None


class EntriesSeated(Event, tag="tournament.entries_seated"):
    """All who move leave their seats before any sits down."""

    cause: SeatingCause
    seatings: tuple[Seating, ...]
    at_ms: int


class EntriesUnseated(Event, tag="tournament.entries_unseated"):
    """The tournament holds their chips from here on."""

    seatings: tuple[Seating, ...]


class PlayersKeptApart(Event, tag="tournament.players_kept_apart"):
    players: tuple[str, str]
    apart: bool


class SeatingOrdered(Event, tag="tournament.seating_ordered"):
    order: SeatingOrder


class SeatingOrderEnded(Event, tag="tournament.seating_order_ended"):
    order: SeatingOrder
    carried_out: bool


class FinalTableSet(Event, tag="tournament.final_table_set"):
    reached: bool


SeatEvent = (
    TournamentTableAdded
    | TournamentTableBroken
    | TournamentTablesClosed
    | TournamentTableArranged
    | TournamentGameChosen
    | EntriesSeated
    | EntriesUnseated
    | PlayersKeptApart
    | SeatingOrdered
    | SeatingOrderEnded
    | FinalTableSet
)
