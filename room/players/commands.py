from collections import Counter
from collections.abc import Sequence

from room.kernel.rules.messages import Frozen, Refusal
from room.kernel.work import Work
from room.players.details import columns_for
from room.players.models import PlayerDetails, PlayerListing
from room.players.names import MAX_NAME, search_key, tidy
from room.players.rules import admission, player
from room.players.streams import PLAYER


class PlayerId(Frozen):
    player: str


class PlayersImported(Frozen):
    # In the order of the list.
    players: list[str]


def add_player(work: Work, command: player.AddPlayer) -> PlayerId:
    return PlayerId(_add(work, [command])[0])


def import_players(work: Work, command: player.ImportPlayers) -> PlayersImported:
    return PlayersImported(_add(work, command.players))


def _add(work: Work, players: Sequence[player.AddPlayer]) -> list[str]:
    """Asks the database once for all of them: every table's taps wait while a list is added."""
    ids = [work.new_id() for _ in players]
    work.preload(PLAYER, ids)
    league_ids = _free_league_ids([new.league_id for new in players])
    day, details = admission.today(work.now_ms, work.words()), []
    for id, new, league_id in zip(ids, players, league_ids, strict=True):
        work.append(PLAYER, id, player.PlayerAdded(_name(new.name), league_id))
        if new.id_seen_age:
            work.append(PLAYER, id, player.PlayerIdSeen(new.id_seen_age))
        if given := {name: value for name, value in columns_for(new.details, day).items() if value}:
            work.append(PLAYER, id, player.PlayerDetailsChanged(tuple(given)))
            details.append(PlayerDetails(player=id, **given))
    work.alongside(lambda: PlayerDetails.objects.bulk_create(details))
    return ids


def change_player(work: Work, command: player.ChangePlayer) -> None:
    id = command.player
    was = work.state(PLAYER, id)
    name = was.name if command.name is None else _name(command.name)
    league_id = was.league_id if command.league_id is None else _free_league_ids([command.league_id], holder=id)[0]
    if (name, league_id) != (was.name, was.league_id):
        work.append(PLAYER, id, player.PlayerChanged(name, league_id))
    if command.id_seen_age is not None and command.id_seen_age != was.id_seen_age:
        work.append(PLAYER, id, player.PlayerIdSeen(command.id_seen_age))
    _change_details(work, id, command.details)
    if not work.appended:
        raise Refusal("no_change.nothing")


def erase_details(work: Work, command: player.ErasePlayerDetails) -> None:
    name = work.state(PLAYER, command.player).name
    details = PlayerDetails.objects.filter(player=command.player)
    if not details.exists():
        raise Refusal("no_change.details", name=name)
    work.append(PLAYER, command.player, player.PlayerDetailsErased())
    work.alongside(details.delete)


def ban_player(work: Work, command: player.BanPlayer) -> None:
    work.append(PLAYER, command.player, admission.ban(work.state(PLAYER, command.player), command, work.now_ms))


def lift_ban(work: Work, command: player.LiftBan) -> None:
    lifted = admission.lift(work.state(PLAYER, command.player), command, work.actor, work.now_ms)
    work.append(PLAYER, command.player, lifted)


def _name(typed: str) -> str:
    name = tidy(typed)
    if not 1 <= len(name) <= MAX_NAME:
        raise Refusal("bad_name", most=MAX_NAME)
    return name


def _free_league_ids(typed: list[str | None], holder: str = "") -> list[str | None]:
    keys = [search_key(tidy(text or "")) for text in typed]
    given = Counter(filter(None, keys))
    if twice := [key for key, times in given.items() if times > 1]:
        raise Refusal("league_id_taken.twice", league_id=typed[keys.index(twice[0])])
    if taken := PlayerListing.objects.filter(league_key__in=given).exclude(player=holder).first():
        raise Refusal("league_id_taken.held", league_id=taken.league_id, name=taken.name)
    return [tidy(text) if text and key else None for text, key in zip(typed, keys, strict=True)]


def _change_details(work: Work, id: str, details: player.PersonalDetails) -> None:
    kept = PlayerDetails.objects.filter(player=id).first() or PlayerDetails()
    columns = columns_for(details, admission.today(work.now_ms, work.words()))
    changed = {name: value for name, value in columns.items() if value != getattr(kept, name)}
    if changed:
        work.append(PLAYER, id, player.PlayerDetailsChanged(tuple(changed)))
        work.alongside(lambda: PlayerDetails.objects.update_or_create(player=id, defaults=changed))
