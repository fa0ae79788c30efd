"""Codes, claims, sign-ups and revoking. The routes hash each secret first."""

from hands.cash.streams import CASH_GAME, CASH_ROOM
from room.kernel.features import on
from room.kernel.rules.messages import Command, Event, Refusal
from room.kernel.work import Work
from room.phones.following import OVER, follow
from room.phones.loading import phones_of, reservations_in
from room.phones.models import ClaimCode, PhoneToken
from room.phones.rules import phones, policy
from room.phones.streams import PHONE_POLICY, PHONES
from room.players.commands import add_player
from room.players.people import kept_id, person, records_of
from room.players.rules.merging import require_current
from room.players.rules.player import AddPlayer, PlayerMerged, PlayerWithdrawn
from tournaments.models import EntrantRow, TournamentRow

CODE_MS: dict[phones.CodePlace, int] = {"desk": 15 * 60_000, "receipt": 24 * 3_600_000}


class IssueClaimCode(Command, tag="phone.issue_code"):
    player: str
    place: phones.CodePlace
    code_hash: str


class ClaimRecord(Command, tag="phone.claim"):
    code_hash: str
    token_hash: str


class SignUp(Command, tag="phone.sign_up"):
    name: str
    token_hash: str


class SignPhoneOut(Command, tag="phone.sign_out"):
    token_hash: str


def set_policy(work: Work, command: policy.SetPhonePolicy) -> None:
    work.append(PHONE_POLICY, "", policy.set_policy(work.state(PHONE_POLICY), command))


def issue_code(work: Work, command: IssueClaimCode) -> int | None:
    """Gives when it expires. A receipt may be dropped on the floor, so it has a code only until the first claim."""
    require_current(person(work, command.player))
    player = kept_id(work, command.player)
    if command.place == "receipt" and (phones_of(work, player).phones or not work.peek(PHONE_POLICY).on_receipts):
        return None
    expires_ms = work.now_ms + CODE_MS[command.place]
    work.append(PHONES, player, phones.PhoneCodeIssued(player, command.place, expires_ms))
    work.alongside(ClaimCode.objects.filter(expires_ms__lt=work.now_ms).delete)
    work.alongside(ClaimCode(command.code_hash, player, command.place, expires_ms).save)
    return expires_ms


def claim(work: Work, command: ClaimRecord) -> None:
    if PhoneToken.objects.filter(token_hash=command.token_hash).exists():
        return
    good = ClaimCode.objects.filter(code_hash=command.code_hash, expires_ms__gt=work.now_ms)
    if code := good.first():
        work.find(PHONES, code.player)
    # Asked again after the stream is read, so that two uses of one code conflict.
    if code is None or not good.exists():
        raise Refusal("wrong_code.phone")
    work.alongside(ClaimCode.objects.filter(player=code.player).delete)
    _add_phone(work, code.player, "desk" if code.place == "desk" else "receipt", command.token_hash)
    _follow_what_is_under_way(work, code.player)


def sign_up(work: Work, command: SignUp) -> None:
    room = work.state(PHONE_POLICY)
    if PhoneToken.objects.filter(token_hash=command.token_hash).exists():
        return
    policy.require_sign_ups(room, work.now_ms)
    player = add_player(work, AddPlayer(command.name)).player
    work.append(PHONE_POLICY, "", policy.StrangerSignedUp(player, work.now_ms))
    _add_phone(work, player, "sign_up", command.token_hash)


def sign_out(work: Work, command: SignPhoneOut) -> None:
    if token := PhoneToken.objects.filter(token_hash=command.token_hash).first():
        _revoke(work, token.player, token.phone, "signed_out")


def revoke_phones(work: Work, command: phones.RevokePhones) -> None:
    name = person(work, command.player).name
    if not _revoke_all(work, kept_id(work, command.player), "desk"):
        raise Refusal("no_change.no_phone", name=name)


@on(PlayerMerged, PlayerWithdrawn)
def revoke_with_the_record(work: Work, id: str, event: Event) -> None:
    """Anyone may sign up under any name, so a merge must not hand their phone the other record."""
    _revoke_all(work, id, "merged")
    if isinstance(event, PlayerMerged) and phones_of(work, event.into).phones:
        _follow_what_is_under_way(work, event.into)


def _add_phone(work: Work, player: str, way: phones.ClaimWay, token_hash: str) -> None:
    held, id = phones_of(work, player).phones, work.new_id()
    if len(held) >= phones.MOST_PHONES:
        _revoke(work, player, held[0].phone, "too_many")
    work.append(PHONES, player, phones.PhoneClaimed(player, id, way, work.now_ms))
    work.alongside(PhoneToken(token_hash, player, id).save)


def _revoke(work: Work, player: str, phone: str, why: phones.RevokedFor) -> None:
    work.append(PHONES, player, phones.PhoneRevoked(player, phone, why))
    work.alongside(PhoneToken.objects.filter(player=player, phone=phone).delete)


def _revoke_all(work: Work, player: str, why: phones.RevokedFor) -> bool:
    """Says whether there was a phone or a code."""
    if not work.version(PHONES, player):
        return False
    held = work.state(PHONES, player).phones
    for one in held:
        _revoke(work, player, one.phone, why)
    codes = ClaimCode.objects.filter(player=player, expires_ms__gt=work.now_ms)
    if has_codes := codes.exists():
        work.append(PHONES, player, phones.PhoneCodesEnded(player))
        work.alongside(codes.delete)
    return bool(held) or has_codes


def _follow_what_is_under_way(work: Work, player: str) -> None:
    records, games = records_of(work, player), work.peek(CASH_ROOM).games
    work.preload(CASH_GAME, games)
    for game in games:
        if any(entry.player in records for entry in work.peek(CASH_GAME, game).waiting):
            follow(work, player, "cash_game", game)
    for record in records[1:]:
        for tournament in phones_of(work, record).following("tournament"):
            if record in reservations_in(work, tournament).held:
                follow(work, player, "tournament", tournament)
    entered = EntrantRow.objects.filter(player__in=records).values("tournament")
    current = TournamentRow.objects.filter(id__in=entered).exclude(phase__in=OVER)
    for tournament in current.order_by("starts_at_ms", "id").values_list("id", flat=True):
        follow(work, player, "tournament", tournament)
