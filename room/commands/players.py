from room.models import PlayerDetails, PlayerListing
from room.players.details import columns_for
from room.players.names import MAX_NAME, search_key, tidy
from room.registry import handles
from room.rules import admission, player
from room.rules.messages import Frozen, Refusal
from room.rules.roles import DESK, FLOOR
from room.streams.player import PLAYER
from room.work import Work


class PlayerId(Frozen):
    player: str


@handles(player.AddPlayer, roles=DESK)
def add_player(work: Work, command: player.AddPlayer) -> PlayerId:
    id = work.new_id()
    work.append(PLAYER, id, player.PlayerAdded(_name(command.name), _free_league_id(command.league_id, id)))
    if command.id_seen_age:
        work.append(PLAYER, id, player.PlayerIdSeen(command.id_seen_age))
    _keep_details(work, id, command.details, PlayerDetails())
    return PlayerId(id)


@handles(player.ChangePlayer, roles=DESK)
def change_player(work: Work, command: player.ChangePlayer) -> None:
    id = command.player
    was = work.state(PLAYER, id)
    name = was.name if command.name is None else _name(command.name)
    league_id = was.league_id if command.league_id is None else _free_league_id(command.league_id, id)
    if (name, league_id) != (was.name, was.league_id):
        work.append(PLAYER, id, player.PlayerChanged(name, league_id))
    if command.id_seen_age is not None and command.id_seen_age != was.id_seen_age:
        work.append(PLAYER, id, player.PlayerIdSeen(command.id_seen_age))
    _keep_details(work, id, command.details, PlayerDetails.objects.filter(player=id).first() or PlayerDetails())
    if not work.appended:
        raise Refusal("no_change", "Nothing was changed.")


@handles(player.ErasePlayerDetails, roles=FLOOR)
def erase_details(work: Work, command: player.ErasePlayerDetails) -> None:
    name = work.state(PLAYER, command.player).name
    details = PlayerDetails.objects.filter(player=command.player)
    if not details.exists():
        raise Refusal("no_change", f"The room keeps no personal details of {name}.")
    work.append(PLAYER, command.player, player.PlayerDetailsErased())
    work.alongside(details.delete)


@handles(player.BanPlayer, roles=FLOOR)
def ban_player(work: Work, command: player.BanPlayer) -> None:
    work.append(PLAYER, command.player, admission.ban(work.state(PLAYER, command.player), command, work.now_ms))


@handles(player.LiftBan, roles=FLOOR)
def lift_ban(work: Work, command: player.LiftBan) -> None:
    lifted = admission.lift(work.state(PLAYER, command.player), command, work.actor, work.now_ms)
    work.append(PLAYER, command.player, lifted)


def _name(typed: str) -> str:
    name = tidy(typed)
    if not 1 <= len(name) <= MAX_NAME:
        raise Refusal("bad_name", f"A player's name has 1 to {MAX_NAME} characters.")
    return name


def _free_league_id(typed: str | None, id: str) -> str | None:
    league_id = tidy(typed or "")
    if not search_key(league_id):
        return None
    if holder := PlayerListing.objects.filter(league_key=search_key(league_id)).exclude(player=id).first():
        raise Refusal("league_id_taken", f"League ID {league_id} belongs to {holder.name}.")
    return league_id


def _keep_details(work: Work, id: str, details: player.PersonalDetails, kept: PlayerDetails) -> None:
    columns = columns_for(details, admission.today(work.now_ms, work.words()))
    changed = {name: value for name, value in columns.items() if value != getattr(kept, name)}
    if changed:
        work.append(PLAYER, id, player.PlayerDetailsChanged(tuple(changed)))
        work.alongside(lambda: PlayerDetails.objects.update_or_create(player=id, defaults=changed))
