from room.displays.rules import DisplayStyle
from room.displays.streams import DISPLAYS
from room.kernel.rules.messages import Id, Strict
from room.kernel.work import Reader


class HouseOfDisplay(Strict):
    house: Id


def display_style(reader: Reader, params: HouseOfDisplay) -> DisplayStyle:
    return reader.state(DISPLAYS).of(params.house)
