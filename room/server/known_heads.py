"""What a process has heard of each stream: enough, after a tap of its own, to draw that table with no query."""

from collections.abc import Container, Mapping

from room.kernel.log.appending import Move
from room.kernel.log.store import Head
from room.kernel.rendering import Rendering


class KnownHeads:
    def __init__(self) -> None:
        self._versions: dict[str, int] = {}
        self._taps: dict[str, Move] = {}

    def hear(self, versions: Mapping[str, int]) -> None:
        for stream, version in versions.items():
            self._versions[stream] = max(version, self._versions.get(stream, 0))

    def hear_tap(self, tap: Move) -> None:
        """A tap is a durable commit, by this process, that wrote one stream and no other."""
        self._taps[tap.stream] = tap

    def keep_only(self, streams: Container[str]) -> None:
        self._versions = {stream: version for stream, version in self._versions.items() if stream in streams}
        self._taps = {stream: tap for stream, tap in self._taps.items() if stream in streams}

    def heads_after_a_tap(self, rendering: Rendering) -> dict[str, Head] | None:
        """None unless one tap is all that has been heard of since the rendering."""
        moved = [stream for stream, version in rendering.versions.items() if self._versions.get(stream, 0) > version]
        tap = self._taps.get(moved[0]) if len(moved) == 1 else None
        if tap is None or tap.new.version != self._versions[tap.stream]:
            return None
        heads = rendering.heads()
        return heads | {tap.stream: tap.new} if heads[tap.stream] == tap.old else None
