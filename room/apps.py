from django.apps import AppConfig, apps

from room.registry import discover


class RoomConfig(AppConfig):
    name = "room"

    def ready(self) -> None:
        for app in apps.get_app_configs():
            if app.name.partition(".")[0] in ("room", "hands", "tournaments", "jackpots"):
                discover(app.name)
