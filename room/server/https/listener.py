"""The HTTPS port, beside the plain one. Whatever goes wrong with it, the room plays on."""

import logging
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from cryptography import x509
from django.conf import settings
from twisted.internet.endpoints import quoteStringArgument
from twisted.internet.error import CannotListenError

from room.kernel.rules.messages import Refusal
from room.server.https.certificates import fingerprint, renew, room_authority
from room.server.https.offer import Offer, current_offer

logger = logging.getLogger(__name__)

# Opens the port that an endpoint string describes.
Listen = Callable[[str], Awaitable[Any]]


class HttpsListener:
    # How soon it follows a new address from the router, or takes a port that has come free.
    refresh_s = 30.0

    def __init__(self, folder: Path, host: str, port: int, names: Callable[[], frozenset[str]]) -> None:
        self._folder, self._host, self._port, self._names = folder, host, port, names
        self._listening: Any = None
        self._served: x509.Certificate | None = None
        self._trouble = ""

    async def refresh(self, listen: Listen) -> None:
        """Opens the port if it is shut, or if its certificate had to be renewed. Open sockets stay open."""
        trouble = ""
        try:
            await self._open(listen)
        except Refusal as refusal:
            trouble = refusal.message
        if trouble and trouble != self._trouble:
            logger.warning(trouble)
        elif self._trouble and not trouble and (offer := current_offer()):
            logger.warning("HTTPS is on, at port %d. Its fingerprint is %s", offer.port, fingerprint(offer.authority))
        self._trouble = trouble

    async def _open(self, listen: Listen) -> None:
        file = self._folder / "server.pem"
        try:
            names = self._names()
            authority = room_authority(self._folder / "authority.pem")
            certificate = renew(file, authority, names, datetime.now(UTC))
        except OSError as error:
            raise Refusal("no_https.folder", folder=str(self._folder), cause=error.strerror or str(error)) from None
        if certificate == self._served:
            return
        if self._listening:
            await self._listening.stopListening()
        self._listening = self._served = settings.OWN_HTTPS = None
        key, interface = map(quoteStringArgument, (str(file), self._host))
        try:
            self._listening = await listen(f"ssl:port={self._port}:interface={interface}:privateKey={key}:backlog=2048")
        except CannotListenError as error:
            raise Refusal("no_https.port", port=self._port, cause=error.socketError.strerror) from None
        # A tablet's stored taps belong to the port too, so "any free port" is chosen only once.
        self._port, self._served = self._listening.getHost().port, certificate
        settings.OWN_HTTPS = Offer(self._port, names, authority.certificate)
