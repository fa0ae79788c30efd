"""When a player who has not come, or has not come back, has had the time that the house allows."""

from typing import Literal

from room.kernel.rules.messages import Frozen, Text, message
from tournaments.rules.clock import MINUTE_MS, current_row, is_past_first_break, played_ms
from tournaments.rules.deciding import LiveTournament
from tournaments.rules.state import Entry


class Absence(Frozen):
    cause: Literal["no_show", "absent"]
    # The house's limit, to end the sentence "Chips are pulled ...".
    limit: Text
    overdue: bool
    # Of play, where the limit is in minutes.
    left_ms: int | None = None


def absence_of(live: LiveTournament, entry: Entry) -> Absence | None:
    """None for a player who is here, and for one whom the house blinds off with no limit."""
    t, rules = live.t, live.t.rules
    if t.phase != "running" or not (entry.table and entry.seat):
        return None
    # A bag whose owner has not come is blinded off, whatever the house does with a new entry.
    if entry.expected and t.bags and t.entry_of.get(entry.player) in t.bags:
        return None
    standing = live.felt(entry.table).seats[entry.seat].standing
    if entry.expected and rules.no_show == "first_level":
        return Absence("no_show", message("absence.first_level"), current_row(live) > 0)
    if entry.expected and rules.no_show == "first_break":
        return Absence("no_show", message("absence.first_break"), is_past_first_break(live))
    minutes = max(rules.absence_minutes, rules.leave_minutes * standing.has_leave)
    if entry.expected and rules.no_show == "minutes":
        minutes = rules.no_show_minutes
    if not minutes or standing.away_since_ms is None:
        return None
    left_ms = minutes * MINUTE_MS - played_ms(t, standing.away_since_ms, live.now_ms)
    return Absence(
        "no_show" if entry.expected else "absent", message("absence.minutes", minutes=minutes), left_ms <= 0, left_ms
    )
