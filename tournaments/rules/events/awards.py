"""What is won before the finish: bounties, their envelopes, and a milestone's seats."""

from room.kernel.rules.messages import Event, Text
from tournaments.rules.envelopes import OpenedEnvelope


class KnockoutNamed(Event, tag="tournament.knockout_named"):
    """For a bust that was recorded without saying who won the chips."""

    entry: int
    by: tuple[int, ...]


class EnvelopesSealed(Event, tag="tournament.envelopes_sealed"):
    """In place of any that were unopened."""

    players: int
    counts: dict[int, int]
    commitment: str


class EnvelopesPutAway(Event, tag="tournament.envelopes_put_away"):
    pass


class EnvelopeDrawn(Event, tag="tournament.envelope_drawn"):
    # On whose head it was.
    entry: int
    envelope: OpenedEnvelope
    shares_cents: dict[int, int]


class EnvelopeTakenBack(Event, tag="tournament.envelope_taken_back"):
    is_correction = True

    entry: int
    envelope: OpenedEnvelope
    reason: Text


class EnvelopesRevealed(Event, tag="tournament.envelopes_revealed"):
    salt: str
    order: tuple[int, ...]


class MilestoneReached(Event, tag="tournament.milestone_reached"):
    """The entry leaves play with a seat, and with no bust."""

    entry: int
    player: str


class MilestoneRetracted(Event, tag="tournament.milestone_retracted"):
    is_correction = True

    entry: int
    player: str
    reason: str


AwardEvent = (
    KnockoutNamed
    | EnvelopesSealed
    | EnvelopesPutAway
    | EnvelopeDrawn
    | EnvelopeTakenBack
    | EnvelopesRevealed
    | MilestoneReached
    | MilestoneRetracted
)
