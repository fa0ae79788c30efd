"""One view, its latest rendering, and the streams which that rendering rests on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from msgspec.structs import replace

from room.kernel.features import View
from room.kernel.log import store
from room.kernel.log.store import Head
from room.kernel.rules.messages import Frozen, Refusal, Strict
from room.kernel.rules.streams import split_stream
from room.kernel.work import Glance, Opened, Reader


class Rendering(Frozen):
    data: Any
    json: bytes
    versions: dict[str, int]
    kinds: dict[str, int]
    stale_at_ms: int | None
    # The streams among `versions` that were read outside any glance.
    read_whole: dict[str, Head]
    glances: list[Glance]

    def heads(self) -> dict[str, Head]:
        glanced_at = {stream: opened.head for glance in self.glances for stream, opened in glance.opened.items()}
        return self.read_whole | glanced_at

    def outdated_by(self, versions: Mapping[str, int]) -> bool:
        return any(
            version > self.versions.get(stream, version) or split_stream(stream)[0] in self.kinds
            for stream, version in versions.items()
        )


def render(view: View, params: Strict, now_ms: int, before: Rendering | None = None) -> Rendering:
    if before and view.from_states:
        # One query sees its streams at one instant, with no transaction. It mostly reads those that it read before.
        reader = Reader(now_ms, store.heads(list(before.versions)))
        rendering = _rendering(view.render(reader, params), reader)
        if rendering.versions.keys() <= before.versions.keys():
            return rendering
    with store.consistent_read():
        reader = Reader(now_ms, store.heads(list(before.versions)) if before else None)
        return _rendering(view.render(reader, params), reader)


def render_from_memory(view: View, params: Strict, now_ms: int, heads: dict[str, Head]) -> Rendering | None:
    """None if it takes a query after all."""
    reader = Reader(now_ms, heads)
    with suppress(store.NotInMemory), store.from_memory():
        return _rendering(view.render(reader, params), reader)
    return None


def _rendering(data: Any, reader: Reader) -> Rendering:
    json, glances = msgspec.json.encode(data), reader.glances
    versions = {stream: opened.version for stream, opened in reader.opened.items()} | _glanced_at(glances)
    read_whole = {stream: opened.head for stream, opened in reader.opened.items()}
    return Rendering(data, json, versions, reader.watched_kinds, reader.stale_at_ms, read_whole, glances)


def renewed(renderings: Sequence[Rendering], now_ms: int) -> list[Rendering | None]:
    """Each rendering with its versions brought up to date, or None for one that must be drawn again."""
    # One query sees them at one instant, and a glance that reads any other stream is drawn again.
    heads = store.heads(list({stream for rendering in renderings for stream in rendering.versions}))
    return list(map(_Recheck(Reader(now_ms, heads)).renewed, renderings))


class _Recheck:
    def __init__(self, reader: Reader) -> None:
        self._reader = reader
        self._concerned: dict[tuple[str, int], set[str] | None] = {}

    def renewed(self, rendering: Rendering) -> Rendering | None:
        if rendering.kinds or (rendering.stale_at_ms and rendering.stale_at_ms <= self._reader.now_ms):
            return None
        if any(self._reader.heads[stream].version != rendering.versions[stream] for stream in rendering.read_whole):
            return None
        glances = [glance for glance in map(self._unchanged, rendering.glances) if glance]
        if len(glances) < len(rendering.glances):
            return None
        return replace(rendering, versions=rendering.versions | _glanced_at(glances), glances=glances)

    def _unchanged(self, before: Glance) -> Glance | None:
        reader = self._reader
        moved = {stream: was for stream, was in before.opened.items() if reader.heads[stream].version != was.version}
        if all(self._leaves_alone(before.about, stream, was) for stream, was in moved.items()):
            return before._replace(opened=before.opened | {stream: reader.opened[stream] for stream in moved})
        try:
            reader.glance(before.about, before.read)
        except Refusal:
            return None
        now = reader.glances.pop()
        same = (now.saw, now.stale_at_ms, now.opened.keys()) == (before.saw, before.stale_at_ms, before.opened.keys())
        return now if same else None

    def _leaves_alone(self, about: str | None, stream: str, was: Opened) -> bool:
        if about is None or was.kind.concerns is None or was.state is None:
            return False
        if (stream, was.version) not in self._concerned:
            now = self._reader.peek(was.kind, split_stream(stream)[1])
            self._concerned[stream, was.version] = was.kind.concerns(was.state, now)
        concerned = self._concerned[stream, was.version]
        return concerned is not None and about not in concerned


def _glanced_at(glances: list[Glance]) -> dict[str, int]:
    return {stream: opened.version for glance in glances for stream, opened in glance.opened.items()}
