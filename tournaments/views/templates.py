from room.registry import NoParams, view
from room.rules.messages import Frozen
from room.rules.roles import OFFICE
from room.work import Reader
from tournaments.rules.setup import TournamentSetup
from tournaments.streams.templates import TEMPLATES


class SavedTemplate(Frozen):
    template: str
    house: str
    setup: TournamentSetup
    league: str | None


@view("templates", roles=OFFICE)
def templates(reader: Reader, params: NoParams) -> list[SavedTemplate]:
    saved = [
        SavedTemplate(id, kept.house, kept.setup, kept.league) for id, kept in reader.state(TEMPLATES).saved.items()
    ]
    return sorted(saved, key=lambda template: template.setup.name.casefold())
