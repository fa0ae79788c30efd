"""Knockouts and envelopes. The salt of a shuffle is kept beside the log until it is revealed."""

from room.kernel.features import on
from room.kernel.rules.messages import Event, Refusal
from room.kernel.work import Work
from tournaments.commands.corrections import conclude_correction
from tournaments.loading import TournamentReader, TournamentWriter
from tournaments.models import EnvelopeSalt
from tournaments.rules import envelopes, knockouts, payouts
from tournaments.rules.events import corrections, desk, night
from tournaments.streams import TOURNAMENT


class _Salts:
    def __init__(self, work: Work) -> None:
        self.work = work

    def commit(self, counts: dict[int, int]) -> str:
        salt = f"{self.work.random.getrandbits(256):064x}"
        commitment = envelopes.commitment_to(salt, envelopes.shuffled(counts, salt))
        self.work.alongside(EnvelopeSalt(commitment, salt).save)
        return commitment

    def salt_of(self, commitment: str) -> str | None:
        return EnvelopeSalt.objects.filter(commitment=commitment).values_list("salt", flat=True).first()


def name_knockout(work: Work, command: knockouts.NameKnockout) -> None:
    writer = TournamentWriter(work, command.tournament)
    if writer.t.result:
        conclude_correction(writer, knockouts.name_knockout(writer, command), "")
    else:
        writer.conclude(knockouts.name_knockout(writer, command))


def fill_envelopes(work: Work, command: knockouts.FillEnvelopes) -> None:
    writer = TournamentWriter(work, command.tournament)
    writer.record(knockouts.fill(writer, command, _Salts(work)))


def draw_envelope(work: Work, command: knockouts.DrawEnvelope) -> None:
    if work.previewing:
        raise Refusal("no_preview.draw")
    writer = TournamentWriter(work, command.tournament)
    writer.record(knockouts.draw(writer, command, _Salts(work)))


def take_back_envelope(work: Work, command: knockouts.TakeBackEnvelope) -> None:
    writer = TournamentWriter(work, command.tournament)
    conclude_correction(writer, knockouts.take_back(writer, command), command.reason)


@on(
    *payouts.RENUMBERING,
    night.LevelClockSet,
    night.TournamentResumed,
    night.TournamentStartRetracted,
    desk.EntryRestored,
    corrections.SaleCorrected,
)
def keep_envelopes(work: Work, id: str, event: Event) -> None:
    t = work.state(TOURNAMENT, id)
    if t.setup.mystery or t.mystery:
        work.append(TOURNAMENT, id, *knockouts.keep_envelopes(TournamentReader(work, id), _Salts(work)))
