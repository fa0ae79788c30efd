"""One view, its latest rendering, and the streams which that rendering rests on."""

from collections.abc import Mapping
from typing import Any

import msgspec

from room.log.store import consistent_read
from room.registry import View
from room.rules.messages import Frozen, Strict
from room.rules.streams import split_stream
from room.work import Reader


class Rendering(Frozen):
    data: Any
    json: bytes
    versions: dict[str, int]
    kinds: dict[str, int]
    stale_at_ms: int | None

    def outdated_by(self, versions: Mapping[str, int]) -> bool:
        return any(
            version > self.versions.get(stream, version) or split_stream(stream)[0] in self.kinds
            for stream, version in versions.items()
        )


def render(view: View, params: Strict, now_ms: int) -> Rendering:
    reader = Reader(now_ms)
    with consistent_read():
        data = view.render(reader, params)
    versions = {stream: opened.version for stream, opened in reader.opened.items()}
    return Rendering(data, msgspec.json.encode(data), versions, reader.watched_kinds, reader.stale_at_ms)
