"""A person who plays in the room. The name is in the log; contact details, birth date and tax number are not."""

from typing import Annotated, assert_never, get_args

from msgspec import Meta
from msgspec.structs import replace

from room.kernel.rules.messages import Command, Event, Frozen, Id, Name, Reason, Strict
from room.kernel.rules.words import Words, listed

DETAIL_NAMES = {
    "birth_date": "birth date",
    "email": "email address",
    "phone": "phone number",
    "address": "address",
    "tax_number": "tax number",
}

MAX_LEAGUE_ID = 40
MAX_DETAIL = 200

Age = Annotated[int, Meta(ge=0, le=99)]
LeagueId = Annotated[str, Meta(max_length=MAX_LEAGUE_ID, pattern=r"^[^\x00-\x1f]*$")]
Detail = Annotated[str, Meta(max_length=MAX_DETAIL, pattern=r"^[^\x00-\x1f]*$")]


class Ban(Frozen):
    reason: str
    from_ms: int
    # None is for good.
    until_ms: int | None
    # The player asked to be kept out.
    self_excluded: bool = False
    lifted: bool = False

    def holds_at(self, now_ms: int) -> bool:
        return not self.lifted and (self.until_ms is None or now_ms < self.until_ms)


class Player(Frozen):
    name: str
    league_id: str | None = None
    # Staff saw an ID that shows this age or more; 0 if nobody has looked.
    id_seen_age: int = 0
    # In the order given. Ban 1 is the first.
    bans: tuple[Ban, ...] = ()


class PersonalDetails(Strict):
    """One left out stays as it is, and an empty one is removed."""

    birth_date: Detail | None = None  # as 1990-12-31
    email: Detail | None = None
    phone: Detail | None = None
    address: Detail | None = None
    tax_number: Detail | None = None


class AddPlayer(Command, tag="player.add"):
    name: Name
    league_id: LeagueId | None = None
    id_seen_age: Age = 0
    details: PersonalDetails = PersonalDetails()


class ImportPlayers(Command, tag="player.import"):
    players: tuple[AddPlayer, ...]


class ChangePlayer(Command, tag="player.change"):
    """What is left out stays as it is. An empty league ID is removed."""

    player: Id
    name: Name | None = None
    league_id: LeagueId | None = None
    id_seen_age: Age | None = None
    details: PersonalDetails = PersonalDetails()


class ErasePlayerDetails(Command, tag="player.erase_details"):
    player: Id


class BanPlayer(Command, tag="player.ban"):
    player: Id
    reason: Reason
    # None is for good.
    days: Annotated[int, Meta(ge=1, le=3650)] | None = None
    self_excluded: bool = False


class LiftBan(Command, tag="player.lift_ban"):
    player: Id
    ban: Annotated[int, Meta(ge=1, le=1000)]
    reason: Reason


class PlayerAdded(Event, tag="player.added"):
    name: str
    league_id: str | None = None


class PlayerChanged(Event, tag="player.changed"):
    name: str
    league_id: str | None


class PlayerIdSeen(Event, tag="player.id_seen"):
    age: int


class PlayerDetailsChanged(Event, tag="player.details_changed"):
    # Which details, never what they hold.
    details: tuple[str, ...]


class PlayerDetailsErased(Event, tag="player.details_erased"):
    pass


class PlayerBanned(Event, tag="player.banned"):
    reason: str
    from_ms: int
    until_ms: int | None
    self_excluded: bool = False


class PlayerBanLifted(Event, tag="player.ban_lifted"):
    ban: int
    reason: str


PlayerEvent = (
    PlayerAdded
    | PlayerChanged
    | PlayerIdSeen
    | PlayerDetailsChanged
    | PlayerDetailsErased
    | PlayerBanned
    | PlayerBanLifted
)
EVENTS = get_args(PlayerEvent)


def begin(event: PlayerAdded) -> Player:
    return Player(event.name, event.league_id)


def evolve(player: Player, event: PlayerEvent) -> Player:
    match event:
        case PlayerAdded() | PlayerChanged():
            return replace(player, name=event.name, league_id=event.league_id)
        case PlayerIdSeen():
            return replace(player, id_seen_age=event.age)
        case PlayerDetailsChanged() | PlayerDetailsErased():
            return player
        case PlayerBanned():
            ban = Ban(event.reason, event.from_ms, event.until_ms, event.self_excluded)
            return replace(player, bans=(*player.bans, ban))
        case PlayerBanLifted():
            bans = list(player.bans)
            bans[event.ban - 1] = replace(bans[event.ban - 1], lifted=True)
            return replace(player, bans=tuple(bans))
    assert_never(event)


def how_long(until_ms: int | None, words: Words) -> str:
    return "for good" if until_ms is None else f"until {words.time(until_ms, '%d %B %Y, %H:%M').lstrip('0')}"


def describe(player: Player, event: PlayerEvent, words: Words) -> str:
    match event:
        case PlayerAdded():
            return f"{event.name} is added to the room's players."
        case PlayerChanged():
            league = f"has league ID {event.league_id}" if event.league_id else "no longer has a league ID"
            changes = [f"is renamed {event.name}"] * (event.name != player.name)
            return f"{player.name} {listed(changes + [league] * (event.league_id != player.league_id))}."
        case PlayerIdSeen():
            if not event.age:
                return f"The check of {player.name}'s ID is withdrawn."
            return f"{player.name} shows an ID: {event.age} or older."
        case PlayerDetailsChanged():
            details = listed([DETAIL_NAMES[detail] for detail in event.details])
            return f"{player.name}'s {details} {'is' if len(event.details) == 1 else 'are'} changed."
        case PlayerDetailsErased():
            return f"{player.name}'s personal details are erased."
        case PlayerBanned():
            verb = "asks to be kept out" if event.self_excluded else "is banned"
            return f"{player.name} {verb} {how_long(event.until_ms, words)}: “{event.reason}”"
        case PlayerBanLifted():
            kind = "self-exclusion" if player.bans[event.ban - 1].self_excluded else "ban"
            return f"{player.name}'s {kind} is lifted: “{event.reason}”"
    assert_never(event)
