"""The manager's month: how the room is doing, from projections of the other features' streams."""

from pathlib import Path

from room.kernel.features import Feature
from room.manager import projections

feature = Feature(
    projectors=[
        projections.note_rake,
        projections.note_fees,
        projections.note_cash_seats,
        projections.note_tournament_seats,
        projections.note_wait,
        projections.note_session,
        projections.note_entry,
        projections.note_hand,
        projections.note_correction,
    ],
    routes="room.manager.urls",
    messages=[Path(__file__).with_name("messages.toml")],
)
