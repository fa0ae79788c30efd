"""Threads for the sockets' database reads. Channels' default is one for all, which one slow read stalls."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import Any, Literal, TypeVar

from django.db import connection

from room.kernel.writer import DATABASE_FAULTS, unavailable

logger = logging.getLogger(__name__)

T = TypeVar("T")
Lane = Literal["table views", "room views", "sign-ins", "housekeeping", "timers", "phones", "push", "webhooks"]

_THREADS = {
    "table views": 1,
    "room views": 2,
    "sign-ins": 1,
    "housekeeping": 1,
    "timers": 1,
    "phones": 1,
    "push": 1,
    "webhooks": 10,
}
_POOLS = {lane: ThreadPoolExecutor(threads, lane) for lane, threads in _THREADS.items()}


async def in_thread(lane: Lane, function: Callable[..., T], *arguments: Any) -> T:
    """In its caller's language."""
    run = copy_context().run
    return await asyncio.get_running_loop().run_in_executor(_POOLS[lane], run, _reconnecting, function, arguments)


def _reconnecting(function: Callable[..., T], arguments: tuple[Any, ...]) -> T:
    try:
        return function(*arguments)
    except DATABASE_FAULTS as error:
        logger.warning("The database failed: %s", error)
        connection.close()
        raise unavailable() from None
