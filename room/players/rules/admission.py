"""Who may play: nobody who is banned, and nobody who is not known to be of age."""

from datetime import date

from room.kernel.rules.messages import Refusal
from room.kernel.rules.roles import Actor
from room.kernel.rules.words import Words
from room.players.rules.player import Ban, BanPlayer, LiftBan, Player, PlayerBanLifted, PlayerBanned, how_long

DAY_MS = 86_400_000
MAX_BANS = 1000


def today(now_ms: int, words: Words) -> date:
    return date.fromisoformat(words.time(now_ms, "%Y-%m-%d"))


def age_on(day: date, birth_date: date) -> int:
    """Someone born on 29 February comes of age on 1 March in a common year."""
    return day.year - birth_date.year - ((day.month, day.day) < (birth_date.month, birth_date.day))


def ban_in_force(player: Player, now_ms: int) -> Ban | None:
    """Of several, the one that ends last."""
    holding = [ban for ban in player.bans if ban.holds_at(now_ms)]
    return max(holding, key=lambda ban: (ban.until_ms is None, ban.until_ms), default=None)


def check_may_play(player: Player, birth_date: date | None, minimum_age: int, now_ms: int, words: Words) -> None:
    """A birth date on file outweighs a glance at an ID."""
    if ban := ban_in_force(player, now_ms):
        raise Refusal(
            "banned.self" if ban.self_excluded else "banned.house",
            name=player.name,
            term=how_long(ban.until_ms, words),
            until_ms=ban.until_ms,
        )
    if birth_date is not None:
        if age_on(today(now_ms, words), birth_date) < minimum_age:
            raise Refusal("under_age", name=player.name, minimum_age=minimum_age)
    elif player.id_seen_age < minimum_age:
        raise Refusal("age_unchecked", minimum_age=minimum_age, name=player.name)


def ban(player: Player, command: BanPlayer, now_ms: int) -> PlayerBanned:
    if len(player.bans) >= MAX_BANS:
        raise Refusal("too_many.bans", most=MAX_BANS)
    until_ms = None if command.days is None else now_ms + command.days * DAY_MS
    return PlayerBanned(command.reason, now_ms, until_ms, command.self_excluded)


def lift(player: Player, command: LiftBan, actor: Actor, now_ms: int) -> PlayerBanLifted:
    if command.ban > len(player.bans) or not player.bans[command.ban - 1].holds_at(now_ms):
        raise Refusal("not_banned", name=player.name)
    if player.bans[command.ban - 1].self_excluded and actor.role not in ("owner", "system"):
        raise Refusal("forbidden.self_exclusion")
    return PlayerBanLifted(command.ban, command.reason)
