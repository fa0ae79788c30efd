from room.displays import rules
from room.displays.models import Picture
from room.displays.streams import DISPLAYS
from room.houses.in_force import house_in_force
from room.kernel.rules.messages import Refusal
from room.kernel.work import Work


def style_display(work: Work, command: rules.StyleDisplay) -> None:
    house, pictures = house_in_force(work, command.house), command.style.pictures
    if Picture.objects.filter(digest__in=pictures).count() < len(pictures):
        raise Refusal("not_found.picture")
    work.append(DISPLAYS, "", rules.style(work.state(DISPLAYS), command, house.name))
