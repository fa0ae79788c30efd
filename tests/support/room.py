"""The room that command tests play in. It proves that live = rebuilt = what a socket would show."""

import re

import msgspec
import pytest

from hands.streams import TABLE
from room.audit.search import correction_types
from room.kernel.log import states
from room.kernel.log.rebuild import rebuild
from room.kernel.models import StoredEvent
from room.kernel.registry import event_in, kind_of, registry
from room.kernel.rendering import render, renewed
from room.kernel.rules.messages import Refusal, type_name
from room.kernel.rules.record import decode_body
from room.kernel.rules.roles import SYSTEM
from room.kernel.rules.streams import split_stream
from room.server.bots.simulation import Simulation

# Each has a view of its own name.
ALWAYS_WATCHED = ("table", "tournament", "jackpot")
# A command with such a name puts something right, or overrules it.
CORRECTING = re.compile(
    r"^ruling\.|\.(void|undo|correct|recount|reverse|reinstate|reopen|lift|write_off|(take|put|give_\w+)_back)"
    r"|\.(ban|adjust|withdraw|withdraw_night)$"
)


class ProvingRoom(Simulation):
    def __init__(self, seed=0):
        self.shown = {}
        super().__init__(seed)

    def view(self, name, /, **params):
        """The view's data. From now on it is kept up as a socket's would be, and checked after each command."""
        view = registry.views[name]
        params = msgspec.convert(params, view.params_type)
        rendering = render(view, params, self.now_ms)
        assert b'"values":{' not in rendering.json, f"{name} shows a message, and not its sentence."
        self.shown[name, msgspec.json.encode(params)] = (view, params, rendering, self.now_ms)
        return msgspec.json.decode(rendering.json, type=view.data_type)

    def send(self, envelope, by=SYSTEM):
        outcome = super().send(envelope, by)
        if outcome.repeated or envelope.preview:
            return outcome
        assert outcome.versions or by is SYSTEM, "The command was accepted, yet recorded nothing."
        if outcome.versions and CORRECTING.search(name := type_name(type(envelope.command))):
            listed = StoredEvent.objects.filter(command=envelope.id, type__in=correction_types())
            assert listed.exists(), f"{name} is missing from the report: none of its events `is_correction`."
        for key, (view, params, shown, shown_ms) in list(self.shown.items()):
            if shown.outdated_by(outcome.versions):
                fresh, [standing] = render(view, params, self.now_ms), renewed([shown], self.now_ms)
                if standing:
                    assert (standing.json, standing.stale_at_ms) == (fresh.json, fresh.stale_at_ms), view.name
                    assert standing.versions == fresh.versions, view.name
                self.shown[key] = (view, params, fresh, self.now_ms)
            else:
                assert render(view, params, shown_ms).json == shown.json, f"{view.name} changed with no push."
        for kind, id in map(split_stream, outcome.versions):
            if kind in ALWAYS_WATCHED and (kind, msgspec.json.encode({kind: id})) not in self.shown:
                self.view(kind, **{kind: id})
                if kind == "table" and (host := self.state(TABLE, id).host).kind == "tournament":
                    self.view("tournament-tablet", tournament=host.id, table=id)
        return outcome

    def refused(self, command, by=SYSTEM):
        """Returns the refusal, having checked that nothing was appended."""
        before = StoredEvent.objects.count()
        with pytest.raises(Refusal) as caught:
            self.do(command, by)
        assert StoredEvent.objects.count() == before
        return caught.value

    def events(self, kind, id=""):
        return [record.event for record in self.reader().records(kind, id)]

    def prove(self):
        """Refolds the log from its stored text: same states, same rows, and a sentence for every event."""
        reader, refolded = self.reader(), {}
        words = reader.words()
        for text in StoredEvent.objects.order_by("id").values_list("body", flat=True):
            body = decode_body(text)
            kind, event = kind_of(body.stream), event_in(body)
            before = refolded.get(body.stream, kind.initial)
            refolded[body.stream] = after = kind.fold(before, event)
            assert kind.describe(after if before is None else before, event, words).endswith((".", "”"))
        for stream, state in refolded.items():
            kind = kind_of(stream)
            assert state == reader.state(kind, split_stream(stream)[1])
            assert state == msgspec.json.decode(msgspec.json.encode(state), type=kind.state_type)
        assert rebuild(check=True) == []
        states.forget_all()
