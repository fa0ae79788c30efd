"""A room with a little of everything going on, and the ids of all that is in it."""

from collections import defaultdict

from room.kernel.log import store
from room.kernel.rules.streams import split_stream
from room.kernel.streams import ROOM


def known_ids(sim):
    known = defaultdict(list, house=["tda", "jack", "assiniboia", "windy-crest", "bgp", "stlouis-arc"])
    for kind, id in map(split_stream, store.all_heads()):
        if id:
            known[kind].append(id)
    room = sim.state(ROOM)
    known["staff"], known["device"] = list(room.staff), list(room.devices)
    known["game"] = known["table"]
    known["by"] = known["player"]
    return dict(known)
