"""Turns a phone's token into its player. Only the phones' own routes and socket look at it."""

from collections.abc import Mapping, Sequence

from room.kernel.log import store
from room.kernel.rules.messages import Frozen, Refusal
from room.kernel.rules.roles import Actor
from room.kernel.work import Reader
from room.players.streams import PLAYER
from room.staff.tokens import hashed

PHONE_COOKIE = "cardspeak_phone"


class PhoneCredentials(Frozen):
    token_hash: str

    def actor(self, reader: Reader) -> Actor | None:
        player = holders([self.token_hash]).get(self.token_hash)
        return Actor("player", reader.peek(PLAYER, player).name, player=player) if player else None

    def __call__(self, reader: Reader) -> Actor:
        actor = self.actor(reader)
        if actor is None:
            raise Refusal("signed_out")
        return actor


def presented(cookies: Mapping[str, str], authorization: str) -> PhoneCredentials:
    scheme, _, bearer = authorization.partition(" ")
    return PhoneCredentials(hashed(bearer if scheme.lower() == "bearer" else cookies.get(PHONE_COOKIE, "")))


def holders(token_hashes: Sequence[str]) -> dict[str, str]:
    """The player of each token that is still good."""
    rows = store.query_among("SELECT token_hash, player FROM phones_phonetoken WHERE token_hash", token_hashes)
    return dict(rows)
