"""Streams that may not have begun, read without taking a lock."""

from room.kernel.work import Reader
from room.phones.rules.phones import PlayerPhones
from room.phones.rules.reservations import Reservations
from room.phones.streams import PHONES, RESERVATIONS


def phones_of(reader: Reader, player: str) -> PlayerPhones:
    return reader.peek(PHONES, player) if reader.version(PHONES, player) else PlayerPhones(player)


def reservations_in(reader: Reader, tournament: str) -> Reservations:
    begun = reader.version(RESERVATIONS, tournament)
    return reader.peek(RESERVATIONS, tournament) if begun else Reservations(tournament)
