from room.houses.in_force import house_in_force
from room.kernel.rules.messages import Frozen
from room.kernel.work import Work
from tournaments.rules import templates
from tournaments.streams import LEAGUE, TEMPLATES


class TemplateSavedAs(Frozen):
    template: str


def save_template(work: Work, command: templates.SaveTemplate) -> TemplateSavedAs:
    house_in_force(work, command.house)
    if command.league:
        work.peek(LEAGUE, command.league)
    saved = templates.save(work.state(TEMPLATES), command, work.new_id())
    work.append(TEMPLATES, "", saved)
    return TemplateSavedAs(saved.template)


def remove_template(work: Work, command: templates.RemoveTemplate) -> None:
    work.append(TEMPLATES, "", templates.remove(work.state(TEMPLATES), command))
