from hands.cash.reports import games, money, players, results  # noqa: F401
from room.kernel.reports import Reports

REPORTS = Reports()
