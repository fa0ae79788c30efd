"""What a feature tells the audit."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Reports:
    pass
