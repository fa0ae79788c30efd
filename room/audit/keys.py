"""The room's private keys. They live in its data folder; the log holds only their public halves."""

from contextlib import suppress
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from room.audit.rules.audit import Audit, StartKeys
from room.audit.rules.seals import Purpose, fingerprint, statement
from room.audit.streams import AUDIT_TRAIL
from room.kernel.data_folder import data_folder, private_file
from room.kernel.dispatch import Envelope, execute
from room.kernel.rules.messages import Refusal
from room.kernel.rules.roles import SYSTEM
from room.kernel.work import Reader


class SigningKey:
    def __init__(self, pem: bytes) -> None:
        key = serialization.load_pem_private_key(pem, password=None)
        if not isinstance(key, Ed25519PrivateKey):
            raise ValueError("not an Ed25519 key")
        self._key = key
        self.public_key = key.public_key().public_bytes_raw().hex()

    def sign(self, purpose: Purpose, text: bytes) -> str:
        return self._key.sign(statement(purpose, text)).hex()


def new_pem() -> bytes:
    return Ed25519PrivateKey.generate().private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )


def key_file(room: str, number: int) -> Path:
    return data_folder() / "keys" / f"{room}-{number}.pem"


def next_key(room: str, audit: Audit) -> SigningKey:
    """On disk before the log names it. A command that is tried again finds the same key."""
    return SigningKey(private_file(key_file(room, len(audit.keys) + 1), new_pem))


def current_key(room: str, audit: Audit) -> SigningKey:
    path = key_file(room, len(audit.keys))
    with suppress(FileNotFoundError, TypeError, ValueError):
        key = SigningKey(path.read_bytes())
        if key.public_key == audit.keys[-1]:
            return key
    raise Refusal("key_missing", key=fingerprint(audit.keys[-1]), file=path.name)


def ensure_key() -> None:
    """Makes and records the first key, on a room's first start."""
    if not Reader(0).state(AUDIT_TRAIL).keys:
        execute(Envelope(StartKeys()), SYSTEM)
