from django.apps import AppConfig

from room.kernel.registry import registry


class RoomConfig(AppConfig):
    name = "room"

    def ready(self) -> None:
        # The features' models load with them, and Django must know those before it migrates.
        assert registry.features
