"""Keeps one sender going for each webhook that has something due, so that a slow receiver holds up no other."""

import asyncio

from django.db import connection

from room.kernel.rules.roles import SYSTEM
from room.kernel.work import wall_clock_ms
from room.kernel.writer import writer
from room.outside.sending import deliver_next, webhooks_due
from room.server.threads import in_thread

_senders: dict[str, asyncio.Task[None]] = {}


async def send_webhooks() -> None:
    for webhook, sender in list(_senders.items()):
        if sender.done():
            await _senders.pop(webhook)
    for webhook in await in_thread("housekeeping", webhooks_due, wall_clock_ms()):
        if webhook not in _senders:
            _senders[webhook] = asyncio.create_task(_send_all(webhook))


async def _send_all(webhook: str) -> None:
    while await in_thread("webhooks", _send_one, webhook):
        pass


def _send_one(webhook: str) -> bool:
    try:
        return deliver_next(webhook, wall_clock_ms, lambda envelope: writer.send(envelope, SYSTEM))
    finally:
        connection.close()
