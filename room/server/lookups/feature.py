"""Looking things up across every feature: one player's story, and hands."""

from pathlib import Path

from room.kernel.features import Feature

feature = Feature(routes="room.server.lookups.urls", messages=[Path(__file__).with_name("messages.toml")])
