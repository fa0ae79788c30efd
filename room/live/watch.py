"""One view, its latest rendering, and the streams which that rendering rests on."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from room.log import store
from room.registry import View
from room.rules.messages import Frozen, Refusal, Strict
from room.rules.streams import split_stream
from room.work import Glance, Reader


class Rendering(Frozen):
    data: Any
    json: bytes
    versions: dict[str, int]
    kinds: dict[str, int]
    stale_at_ms: int | None
    # The streams among `versions` that were read outside any glance.
    read_whole: frozenset[str]
    glances: list[Glance]

    def outdated_by(self, versions: Mapping[str, int]) -> bool:
        return any(
            version > self.versions.get(stream, version) or split_stream(stream)[0] in self.kinds
            for stream, version in versions.items()
        )


def render(view: View, params: Strict, now_ms: int, before: Rendering | None = None) -> Rendering:
    with store.consistent_read():
        # A view mostly reads the streams that it read before, and one query finds them all.
        reader = Reader(now_ms, store.heads(list(before.versions)) if before else None)
        data = view.render(reader, params)
    json, versions = msgspec.json.encode(data), reader.versions() | _glanced_at(reader)
    return Rendering(
        data, json, versions, reader.watched_kinds, reader.stale_at_ms, frozenset(reader.opened), reader.glances
    )


def renewed(renderings: Sequence[Rendering], now_ms: int) -> list[Rendering | None]:
    """Each rendering with its versions brought up to date, or None for one that must be drawn again."""
    with store.consistent_read():
        heads = store.heads(list({stream for rendering in renderings for stream in rendering.versions}))
        return [_renewed(rendering, Reader(now_ms, heads)) for rendering in renderings]


def _renewed(rendering: Rendering, reader: Reader) -> Rendering | None:
    if rendering.kinds or (rendering.stale_at_ms and rendering.stale_at_ms <= reader.now_ms):
        return None
    if any(reader.heads[stream].version != rendering.versions[stream] for stream in rendering.read_whole):
        return None
    for before in rendering.glances:
        try:
            reader.glance(before.read)
        except Refusal:
            return None
        now = reader.glances[-1]
        if (now.saw, now.stale_at_ms, now.versions.keys()) != (before.saw, before.stale_at_ms, before.versions.keys()):
            return None
    return replace(rendering, versions=rendering.versions | _glanced_at(reader))


def _glanced_at(reader: Reader) -> dict[str, int]:
    return {stream: version for glance in reader.glances for stream, version in glance.versions.items()}
