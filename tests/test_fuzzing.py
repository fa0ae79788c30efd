"""Whatever is sent, the answer is a result or a refusal, and the record still adds up."""

import os
import subprocess
import sys
import traceback
from contextlib import suppress
from random import Random

import msgspec
import pytest

from room.kernel import wire
from room.kernel.dispatch import Envelope, Saw
from room.kernel.registry import registry
from room.kernel.rendering import render
from room.kernel.rules.messages import Refusal
from room.kernel.work import wall_clock_ms
from room.server.bots import demo
from room.server.bots.simulation import Simulation
from tests.support.busy_room import known_ids
from tests.support.nonsense import Nonsense
from tests.support.packs import Pack
from tests.support.server import Server

SEEDS = range(*map(int, os.environ.get("CARDSPEAK_FUZZ_SEEDS", "0:2").split(":")))
ROUNDS = 6
# These end a game or a session, so they come seldom and leave something for the others to work on.
ENDINGS = ("cancel", "close", "staff.", "bag", "stop")


@pytest.mark.parametrize("seed", SEEDS)
def test_well_typed_nonsense_in_every_command_and_view(room, seed):
    demo.set_up(past_days=0)
    sim, luck, faults = Simulation(seed, wall_clock_ms()), Random(seed), {}
    owner = sim.staff("owner", name="Demo Owner")

    def attempt(what, value, act):
        try:
            act()
        except Refusal as refusal:
            assert refusal.code and refusal.message
        except Exception:
            faults.setdefault(what, f"{value}\n{traceback.format_exc(-3)}")

    def send(handler, value):
        command, kind = msgspec.convert(value, handler.command_type), handler.saw
        saw = Saw(sim.reader().version(kind, getattr(command, kind.name))) if kind else None
        sim.send(Envelope(command, saw=saw), owner)

    for _ in range(ROUNDS):
        nonsense = Nonsense(luck, known_ids(sim))
        for name, handler in luck.sample(sorted(registry.handlers.items()), len(registry.handlers)):
            due = handler.on_the_wire and (luck.random() < 0.1 or not any(word in name for word in ENDINGS))
            if due and (value := nonsense.of(handler.command_type)):
                attempt(name, value, lambda: send(handler, value))  # noqa: B023
        for name, view in sorted(registry.views.items()):
            if (value := nonsense.of(view.params_type)) is not None:
                attempt(name, value, lambda: render(*wire.read_view(owner, name, value), sim.now_ms))  # noqa: B023
        attempt("timers", None, lambda: sim.wait(minutes=luck.choice([1, 5, 40])))

    assert not faults, "\n".join(f"{name}: {fault}" for name, fault in faults.items())
    assert Pack.of(sim).verify().problems == []


def test_mangled_messages_are_refused_or_understood():
    luck, understood = Random(1), 0
    nonsense = Nonsense(luck, {})
    for handler in [handler for handler in registry.handlers.values() if handler.on_the_wire] * 20:
        text = bytearray(msgspec.json.encode({"id": "command-1", "command": nonsense.of(handler.command_type)}))
        at = luck.randrange(len(text))
        text[at : at + luck.randrange(3)] = luck.choice([b"", b'"', b"\xff", b"\\ud800", b"9e999", b"{", b"-", b"\0"])
        with suppress(Refusal):
            wire.read_envelope(wire.decode(bytes(text), wire.SentCommand))
            understood += 1
    assert 0 < understood < len(registry.handlers) * 10


@pytest.mark.slow
def test_schemathesis_finds_no_server_error(tmp_path):
    with Server(tmp_path / "room") as server:
        signed_in = "Authorization: Bearer " + server.staff("owner").cookies["cardspeak_session"]
        options = "--checks not_a_server_error --phases fuzzing --max-examples 3 --seed 1 --generation-database none"
        options += " --exclude-operation-id sign_out --suppress-health-check all --request-timeout 60 --max-redirects 0"
        run = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.url}/api/schema/", *options.split()]
        done = subprocess.run([*run, "-H", signed_in], cwd=tmp_path, capture_output=True, text=True)

    assert done.returncode == 0, "\n".join(line[:200] for line in (done.stdout + done.stderr).splitlines())
    assert "Traceback" not in server.output, server.output
