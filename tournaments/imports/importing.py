"""Plans an import against the room, and carries it out a night at a time, so that no table waits for long."""

from collections.abc import Callable, Sequence
from threading import Lock
from uuid import uuid4

from django.db.models import Max
from msgspec.structs import replace

from room.kernel.rules.messages import Command, Frozen, Refusal
from room.kernel.work import Reader
from room.players.models import PlayerListing
from room.players.people import merges
from tournaments.imports.commands import ImportedPlayers
from tournaments.imports.formats.reading import FileReading
from tournaments.imports.matching import SAME_AS, PlayerCandidate
from tournaments.imports.models import ImportedNight, ImportedPlayer
from tournaments.imports.planning import HeldNight, ImportChoices, ImportPlan, RoomHistory, plan_import
from tournaments.imports.rules.past import ImportTournament
from tournaments.rules.merged import by_person
from tournaments.streams import all_leagues

# A second import waits, and then finds the players whom the first has added.
_one_at_a_time = Lock()


class ImportDone(Frozen):
    # What withdraws it.
    batch: str
    # A night that could not come in after all is "refused".
    plan: ImportPlan


def history_of(reader: Reader) -> RoomHistory:
    merged, kept_records = merges(), PlayerListing.objects.filter(merged_into="").order_by("name_key", "player")
    last_played = dict(ImportedPlayer.objects.values_list("player").annotate(Max("played_at_ms")))
    players = kept_records.values_list("player", "name", "league_id")
    links = ImportedPlayer.objects.values_list("source_id", "player").annotate(at=Max("logical_time")).order_by("at")
    nights = ImportedNight.objects.values_list("id", "saved_at_ms", "digest")
    return RoomHistory(
        [PlayerCandidate(id, name, True, league_id or None, last_played.get(id)) for id, name, league_id in players],
        {source_id: merged.get(player, player) for source_id, player, _ in links},
        {id: HeldNight(saved_at_ms, digest) for id, saved_at_ms, digest in nights},
        {id: by_person(league, merged) for id, league in all_leagues(reader).items()},
    )


def preview(readings: Sequence[FileReading], choices: ImportChoices, reader: Reader) -> ImportPlan:
    return plan_import(readings, choices, history_of(reader), reader.words())


def carry_out(
    readings: Sequence[FileReading], choices: ImportChoices, reader: Reader, send: Callable[[Command], ImportedPlayers]
) -> ImportDone:
    with _one_at_a_time:
        plan, batch = preview(readings, choices, reader), uuid4().hex[:16]
        person = {it.source_id: it.match.answer if it.match else SAME_AS + it.source_id for it in plan.players}
        ids = {answer: answer for answer in person.values() if not answer.startswith(SAME_AS)}
        nights = list(plan.nights)
        for at, it in enumerate(nights):
            if it.fate not in ("new", "replaces") or it.scoring is None:
                continue
            sources = [result.source_id for result in it.night.results]
            known = {source: ids[person[source]] for source in sources if person[source] in ids}
            try:
                added = send(ImportTournament(it.night, readings[it.reading].file, batch, known, it.scoring)).players
            except Refusal as refusal:
                nights[at] = replace(it, fate="refused", problem=refusal.message)
            else:
                ids |= {person[source]: added[source] for source in sources if source in added}
        return ImportDone(batch, replace(plan, nights=nights))
