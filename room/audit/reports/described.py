from room.audit.reports import conduct, corrections, players, prizes, room, rules  # noqa: F401
from room.kernel.reports import Reports

REPORTS = Reports()
