from room.kernel.reports import Reports
from tournaments.reports import chips, desk, night, prizes  # noqa: F401

REPORTS = Reports()
