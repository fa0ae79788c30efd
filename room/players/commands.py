from collections import Counter
from collections.abc import Sequence
from datetime import date

from msgspec.structs import asdict

from room.kernel.rules.messages import Frozen, Refusal, message
from room.kernel.rules.roles import FLOOR
from room.kernel.work import Work
from room.players.details import columns_for
from room.players.doubles import Banned
from room.players.models import PlayerDetails, PlayerListing
from room.players.names import MAX_NAME, search_key, tidy
from room.players.people import details_of, kept_id, name_of, person, records_of
from room.players.rules import admission, imports, merging, player
from room.players.streams import PLAYER, PLAYER_IMPORT
from room.players.usage import named_since


class PlayerId(Frozen):
    player: str


class PlayersImported(Frozen):
    # In the order of the list.
    players: list[str]
    # How many records on file were changed.
    updated: int = 0
    # What to name, to withdraw it.
    player_import: str = ""


def add_player(work: Work, command: player.AddPlayer) -> PlayerId:
    (id,) = _add(work, [command])
    if command.someone_else:
        if work.actor.role not in FLOOR | {"system"}:
            raise Refusal("forbidden.someone_else")
        for other in Banned(work).like(id):
            tell_apart(work, player.TellPlayersApart(id, other, command.someone_else))
    return PlayerId(id)


def import_players(work: Work, command: player.ImportPlayers) -> PlayersImported:
    id = command.player_import or work.new_id()
    if work.find(PLAYER_IMPORT, id) is None:
        work.append(PLAYER_IMPORT, id, imports.ImportBegun(command.file_name or "-", work.now_ms, work.actor.name))
    so_far = work.state(PLAYER_IMPORT, id)
    if so_far.withdrawn:
        raise Refusal("import_withdrawn")
    lines = command.lines or range(1, len(command.players) + 1)
    new = {line: one for line, one in zip(lines, command.players, strict=True) if line not in so_far.added}
    added = dict(zip(new, _add(work, list(new.values())), strict=True))
    updated = sum(_change(work, change) for change in command.changes)
    if added or updated:
        work.append(PLAYER_IMPORT, id, imports.LinesImported(added, updated))
    return PlayersImported([work.state(PLAYER_IMPORT, id).added[line] for line in lines], updated, id)


def withdraw_import(work: Work, command: imports.WithdrawImport) -> None:
    id = command.player_import
    if not work.state(PLAYER_IMPORT, id).withdrawn:
        work.append(PLAYER_IMPORT, id, imports.ImportWithdrawn(command.reason))
    work.preload(PLAYER, command.players)
    played, _ = named_since(command.unused_until, set(command.players))
    removed = [one for one in command.players if one not in played and imports.may_remove(work.state(PLAYER, one))]
    for one in removed:
        work.append(PLAYER, one, player.PlayerWithdrawn(id))
    if removed:
        work.append(PLAYER_IMPORT, id, imports.ImportedPlayersRemoved(len(removed)))
        work.alongside(PlayerDetails.objects.filter(player__in=removed).delete)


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
    if details:
        work.alongside(lambda: PlayerDetails.objects.bulk_create(details))
    return ids


def change_player(work: Work, command: player.ChangePlayer) -> None:
    if not _change(work, command):
        raise Refusal("no_change.nothing")


def _change(work: Work, command: player.ChangePlayer) -> bool:
    """It changes the person, whichever of their records it names. Says whether anything was different."""
    was, records, before = person(work, command.player), records_of(work, command.player), len(work.appended)
    merging.require_current(was)
    details = details_of(records) or PlayerDetails()
    _require_as_seen(command, was, details)
    name = was.name if command.name is None else _name(command.name)
    league_id = was.league_id if command.league_id is None else _free_league_ids([command.league_id], records)[0]
    for id in records:
        own, is_kept = work.state(PLAYER, id), id == records[0]
        # What a merged record holds would show through a field of the kept one that is emptied.
        own_league_id = own.league_id
        if league_id != was.league_id and (is_kept or league_id is None):
            own_league_id = league_id
        changed = player.PlayerChanged(name if is_kept else own.name, own_league_id)
        if (changed.name, changed.league_id) != (own.name, own.league_id):
            work.append(PLAYER, id, changed)
        age = command.id_seen_age
        if age is not None and age != was.id_seen_age and (is_kept or own.id_seen_age > age):
            work.append(PLAYER, id, player.PlayerIdSeen(age))
    _change_details(work, records, details, command.details)
    return len(work.appended) > before


def _require_as_seen(command: player.ChangePlayer, now: player.Player, details: PlayerDetails) -> None:
    """Two people may change different fields at once, or make the same change."""
    wanted = asdict(command) | asdict(command.details)
    for field, seen in command.saw.items():
        held = str(getattr(details if field in player.DETAIL_NAMES else now, field) or "")
        if wanted[field] is not None and held not in (seen, str(wanted[field] or "")):
            what = message(f"field.{field}")
            raise Refusal("stale.player" if held else "stale.player_emptied", what=what, held=held, field=field)


def erase_details(work: Work, command: player.ErasePlayerDetails) -> None:
    name, records = person(work, command.player).name, records_of(work, command.player)
    rows = PlayerDetails.objects.filter(player__in=records)
    if not (details := details_of(records)):
        raise Refusal("no_change.details", name=name)
    for id in rows.order_by("player").values_list("player", flat=True):
        work.append(PLAYER, id, player.PlayerDetailsErased())
    _forget_birth_date(work, records, details.birth_date)
    work.alongside(rows.delete)


def _forget_birth_date(work: Work, records: tuple[str, ...], born: date | None) -> None:
    """A check of ID that the birth date proved wrong must not count again once the date is gone."""
    if born:
        age = admission.age_on(admission.today(work.now_ms, work.words()), born)
        for id in records:
            if work.state(PLAYER, id).id_seen_age > age:
                work.append(PLAYER, id, player.PlayerIdSeen(0))


def ban_player(work: Work, command: player.BanPlayer) -> None:
    id = kept_id(work, command.player)
    merging.require_current(work.state(PLAYER, id))
    work.append(PLAYER, id, admission.ban(work.state(PLAYER, id), command, work.now_ms))


def lift_ban(work: Work, command: player.LiftBan) -> None:
    """Bans are numbered across a person's records, as the `player` view lists them."""
    admission.lift(person(work, command.player), command, work.actor, work.now_ms)
    bans = [(id, n) for id in records_of(work, command.player) for n, _ in enumerate(work.state(PLAYER, id).bans, 1)]
    id, number = bans[command.ban - 1]
    work.append(PLAYER, id, player.PlayerBanLifted(number, command.reason))


def merge_players(work: Work, command: player.MergePlayers) -> None:
    double = work.state(PLAYER, command.player)
    work.append(PLAYER, command.player, merging.merge(double, work.state(PLAYER, command.into), command))
    work.append(PLAYER, command.into, player.PlayerAbsorbed(command.player, double.name, absorbed=True))


def unmerge_player(work: Work, command: player.UnmergePlayer) -> None:
    double = work.state(PLAYER, command.player)
    if double.merged_into is None:
        raise Refusal("not_merged", name=double.name)
    kept, kept_name = double.merged_into, name_of(work, command.player)
    if double.league_id and search_key(double.league_id) == search_key(work.state(PLAYER, kept).league_id or ""):
        work.append(PLAYER, command.player, player.PlayerChanged(double.name, None))
    work.append(PLAYER, command.player, player.PlayerUnmerged(kept, kept_name, command.reason))
    work.append(PLAYER, kept, player.PlayerAbsorbed(command.player, double.name, absorbed=False))


def tell_apart(work: Work, command: player.TellPlayersApart) -> None:
    one, other = kept_id(work, command.player), kept_id(work, command.other)
    if one == other:
        raise Refusal("same_record")
    if other in person(work, one).told_apart_from:
        raise Refusal("no_change.nothing")
    for id, from_id in ((one, other), (other, one)):
        work.append(PLAYER, id, player.PlayerToldApart(from_id, name_of(work, from_id), command.reason))


def _name(typed: str) -> str:
    name = tidy(typed)
    if not 1 <= len(name) <= MAX_NAME:
        raise Refusal("bad_name", most=MAX_NAME)
    return name


def _free_league_ids(typed: list[str | None], holders: tuple[str, ...] = ()) -> list[str | None]:
    keys = [search_key(tidy(text or "")) for text in typed]
    given = Counter(filter(None, keys))
    if twice := [key for key, times in given.items() if times > 1]:
        raise Refusal("league_id_taken.twice", league_id=typed[keys.index(twice[0])])
    if taken := PlayerListing.objects.filter(league_key__in=given).exclude(player__in=holders).first():
        raise Refusal("league_id_taken.held", league_id=taken.league_id, name=taken.name, field="league_id")
    return [tidy(text) if text and key else None for text, key in zip(typed, keys, strict=True)]


def _change_details(work: Work, records: tuple[str, ...], was: PlayerDetails, details: player.PersonalDetails) -> None:
    columns = columns_for(details, admission.today(work.now_ms, work.words()))
    changed = {name: value for name, value in columns.items() if value != getattr(was, name)}
    if not changed:
        return
    work.append(PLAYER, records[0], player.PlayerDetailsChanged(tuple(changed)))
    work.alongside(lambda: PlayerDetails.objects.update_or_create(player=records[0], defaults=changed))
    if emptied := {name: value for name, value in changed.items() if not value}:
        work.alongside(lambda: PlayerDetails.objects.filter(player__in=records[1:]).update(**emptied))
    if "birth_date" in emptied:
        _forget_birth_date(work, records, was.birth_date)
