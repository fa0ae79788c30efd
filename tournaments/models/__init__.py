from tournaments.models.tournament import HospitalityPaid, StackSample, TournamentRow

__all__ = ["HospitalityPaid", "StackSample", "TournamentRow"]
