"""The ASGI application: `cardspeak serve` runs it, and so can any number of daphne processes."""

import asyncio
import os
from typing import Any

from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "room.settings")
_http = get_asgi_application()

from room.server.consumers import RoomSocket  # noqa: E402
from room.server.phone_sockets import PhoneSocket  # noqa: E402
from room.server.services import services  # noqa: E402

_sockets = {"/ws/": RoomSocket.as_asgi(), "/ws/phone/": PhoneSocket.as_asgi()}


async def application(scope: Any, receive: Any, send: Any) -> None:
    # daphne has no start-up hook, so the first request does it.
    services.start(asyncio.get_running_loop())
    if scope["type"] == "http":
        await _http(scope, receive, send)
    elif socket := _sockets.get(scope["path"]):
        await socket(scope, receive, send)
    else:
        await send({"type": "websocket.close"})
