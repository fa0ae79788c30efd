from room.kernel.features import NoParams
from room.kernel.rules.messages import Frozen
from room.kernel.work import Reader
from tournaments.rules.setup import TournamentSetup
from tournaments.streams import TEMPLATES


class SavedTemplate(Frozen):
    template: str
    house: str
    setup: TournamentSetup
    league: str | None


def templates(reader: Reader, params: NoParams) -> list[SavedTemplate]:
    saved = [
        SavedTemplate(id, kept.house, kept.setup, kept.league) for id, kept in reader.state(TEMPLATES).saved.items()
    ]
    return sorted(saved, key=lambda template: template.setup.name.casefold())
