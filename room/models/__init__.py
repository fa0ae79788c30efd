from room.models.access import DeviceToken, FailedGuess, OneTimeCode, Session, StaffSecret
from room.models.log import Projection, Receipt, Snapshot, StoredEvent, Stream, Timer

__all__ = [
    "DeviceToken",
    "FailedGuess",
    "OneTimeCode",
    "Projection",
    "Receipt",
    "Session",
    "Snapshot",
    "StaffSecret",
    "StoredEvent",
    "Stream",
    "Timer",
]
