from room.kernel.reports import Reports
from room.kernel.rules.messages import Text, message
from room.kernel.rules.words import Words
from tournaments.imports.rules.past import HistoryWithdrawn, PastTournament


def withdrawn(event: HistoryWithdrawn, before: PastTournament, words: Words) -> tuple[Text, Text]:
    return message("import.in_force"), message("import.taken_back")


HISTORY_REPORTS = Reports(before_and_after={withdrawn: [HistoryWithdrawn]})
