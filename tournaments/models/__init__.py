from tournaments.models.tournament import HospitalityPaid, StackSample, TableWithAbsence, TournamentRow

__all__ = ["HospitalityPaid", "StackSample", "TableWithAbsence", "TournamentRow"]
