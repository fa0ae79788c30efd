"""The server has no streams of its own, only things to say."""

from pathlib import Path

from room.kernel.features import Feature

feature = Feature(messages=[Path(__file__).with_name("messages.toml"), Path(__file__).parent / "cli/messages.toml"])
