from jackpots.reports import ledgers  # noqa: F401
from room.kernel.reports import Reports

REPORTS = Reports()
