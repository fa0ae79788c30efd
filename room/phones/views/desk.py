"""What staff see of players' phones."""

from room.kernel.features import NoParams
from room.kernel.rules.messages import Frozen, Id, Strict
from room.kernel.work import Reader
from room.phones.loading import phones_of, reservations_in
from room.phones.rules.phones import ClaimedPhone
from room.phones.streams import PHONE_POLICY
from room.players.people import kept_id, person
from room.players.streams import PLAYER
from room.players.views import OnePlayer


class PhonePolicyShown(Frozen):
    sign_ups: bool
    on_receipts: bool


class ReservationsQuery(Strict):
    tournament: Id


class ReservedPlace(Frozen):
    player: str
    name: str
    league_id: str | None
    at_ms: int


def phone_policy(reader: Reader, params: NoParams) -> PhonePolicyShown:
    policy = reader.peek(PHONE_POLICY)
    return PhonePolicyShown(policy.sign_ups, policy.on_receipts)


def player_phones(reader: Reader, params: OnePlayer) -> tuple[ClaimedPhone, ...]:
    return phones_of(reader, kept_id(reader, params.player)).phones


def reservations(reader: Reader, params: ReservationsQuery) -> list[ReservedPlace]:
    """Those who have reserved a place and not yet paid, in the order that they asked."""
    held = reservations_in(reader, params.tournament).held
    reader.preload(PLAYER, held)
    people = {id: person(reader, id) for id in held}
    return [ReservedPlace(kept_id(reader, id), who.name, who.league_id, held[id]) for id, who in people.items()]
