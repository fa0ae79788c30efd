from room.models.access import DeviceToken, FailedGuess, OneTimeCode, Session, StaffSecret
from room.models.audit import SealedHead
from room.models.log import Projection, Receipt, Snapshot, StoredEvent, Stream, Timer
from room.models.players import PlayerDetails, PlayerListing

__all__ = [
    "DeviceToken",
    "FailedGuess",
    "OneTimeCode",
    "PlayerDetails",
    "PlayerListing",
    "Projection",
    "Receipt",
    "SealedHead",
    "Session",
    "Snapshot",
    "StaffSecret",
    "StoredEvent",
    "Stream",
    "Timer",
]
