"""Runs a server's commands on threads of their own, which keep their connections.

SQLite has one such thread. Commands that arrive while it waits for the disk share its next commit.
"""

import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from queue import SimpleQueue
from threading import Thread
from typing import NamedTuple

from django.db import InterfaceError, OperationalError, connection, transaction
from prometheus_client import Counter, Histogram

from room.kernel.dispatch import Done, Envelope, Outcome, carry_out, handler_of, prepared
from room.kernel.log.appending import Move
from room.kernel.rules.language import ENGLISH, language, speaking
from room.kernel.rules.messages import Refusal
from room.kernel.work import Caller

logger = logging.getLogger(__name__)

GROUP_COMMIT = 32
# More would only take turns at the interpreter: a busier room runs more processes.
POSTGRESQL_THREADS = 2
DATABASE_FAULTS = (OperationalError, InterfaceError)
# A process that is sent nothing because it is unready must get the chance to try again.
FAILING_FOR_S = 30

COMMANDS = Counter("cardspeak_commands", "Commands, by outcome: done, or a refusal's code.", ["outcome"])
COMMIT_SECONDS = Histogram(
    "cardspeak_commit_seconds",
    "Time to decide and commit one command, or one group of them.",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.5, 2.5),
)


def unavailable() -> Refusal:
    return Refusal("unavailable")


def server_error() -> Refusal:
    return Refusal("server_error")


Commits = list[Sequence[Move]]


class _Job(NamedTuple):
    envelope: Envelope
    caller: Caller
    future: Future[Outcome]
    language: str


class Writer:
    def __init__(self) -> None:
        self._jobs: SimpleQueue[_Job] = SimpleQueue()
        self._announce: Callable[[Commits], None] | None = None
        self._preparer = ThreadPoolExecutor(1, "preparer")
        self._failing_until_s = 0.0

    @property
    def is_failing(self) -> bool:
        """The database has just failed a command, and has stored none since."""
        return time.monotonic() < self._failing_until_s

    def start(self, announce: Callable[[Commits], None]) -> None:
        """`announce` hears how each commit moved its streams, once it is durable."""
        self._announce = announce
        threads, group = (1, GROUP_COMMIT) if connection.vendor == "sqlite" else (POSTGRESQL_THREADS, 1)
        for _ in range(threads):
            Thread(target=self._serve, args=(group,), name="writer", daemon=True).start()

    def submit(self, envelope: Envelope, caller: Caller) -> Future[Outcome]:
        """Outside a server, as on the command line, the command runs at once on the caller's thread."""
        # What is stored never depends on who sent it, and a refusal is worded only when it is read.
        job = _Job(envelope, caller, Future(), language() if envelope.preview else ENGLISH)
        # Its sender may go away, but a command that was taken is carried out.
        job.future.set_running_or_notify_cancel()
        if not self._announce:
            self._run([job])
        elif handler_of(envelope).prepare or handler_of(envelope).takes_long:
            self._preparer.submit(self._prepare, job)
        else:
            self._jobs.put(job)
        return job.future

    def send(self, envelope: Envelope, caller: Caller) -> Outcome:
        return self.submit(envelope, caller).result()

    def _prepare(self, job: _Job) -> None:
        try:
            with speaking(job.language):
                job = job._replace(envelope=prepared(job.envelope, job.caller))
            if handler_of(job.envelope).takes_long:
                self._run([job])
            else:
                self._jobs.put(job)
        except Refusal as refusal:
            job.future.set_exception(refusal)
            COMMANDS.labels(refusal.code).inc()
        except Exception as error:
            logger.exception("%s could not be prepared", type(job.envelope.command).__name__)
            job.future.set_exception(unavailable() if isinstance(error, DATABASE_FAULTS) else server_error())
        finally:
            connection.close()

    def _serve(self, group: int) -> None:
        while True:
            jobs = [self._jobs.get()]
            while len(jobs) < group and not self._jobs.empty():
                jobs.append(self._jobs.get())
            self._run(jobs)

    def _run(self, jobs: list[_Job]) -> None:
        try:
            with COMMIT_SECONDS.time(), transaction.atomic() if len(jobs) > 1 else nullcontext():
                results = [_result(job) for job in jobs]
        except Exception as error:
            logger.error("The database failed: %s", error)
            connection.close()
            self._failing_until_s = time.monotonic() + FAILING_FOR_S
            results = [unavailable() for _ in jobs]

        commits = [result.moves for result in results if isinstance(result, Done) and result.moves]
        if commits:
            self._failing_until_s = 0.0
        if commits and self._announce:
            self._announce(commits)
        for job, result in zip(jobs, results, strict=True):
            if isinstance(result, Done):
                job.future.set_result(result.outcome)
            else:
                job.future.set_exception(result)
            COMMANDS.labels("done" if isinstance(result, Done) else result.code).inc()


def _result(job: _Job) -> Done | Refusal:
    try:
        with speaking(job.language):
            return carry_out(prepared(job.envelope, job.caller), job.caller)
    except Refusal as refusal:
        return refusal
    except DATABASE_FAULTS:
        raise
    except Exception:
        logger.exception("%s failed", type(job.envelope.command).__name__)
        return server_error()


writer = Writer()
