from hands.reports import histories, leads, observations, table  # noqa: F401
from room.kernel.reports import Reports

REPORTS = Reports()
