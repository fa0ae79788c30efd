"""A corrected name reaches the seat."""

from hands.rules.table.events import OccupantRenamed
from hands.streams import TABLE
from room.kernel.work import Work


def rename_at_table(work: Work, table: str, player: str, name: str) -> None:
    for seat, who in work.state(TABLE, table).seats.items():
        if who.player == player and who.name != name:
            work.append(TABLE, table, OccupantRenamed(seat, player, name))
