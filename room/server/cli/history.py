"""`cardspeak import`."""

import argparse
import sys
import time
from collections.abc import Iterator
from datetime import date
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import Words, counted
from room.players.rules.admission import today
from room.players.sheets import MAX_FILE_BYTES
from room.server.cli.console import open_room, print_json, progress
from tournaments.imports.formats.files import read_file
from tournaments.imports.formats.reading import FileReading, name_in
from tournaments.imports.formats.results_sheet import SheetAnswers
from tournaments.imports.matching import NEW
from tournaments.imports.planning import ImportChoices, ImportPlan, PlannedNight, RoomHistory, plan_import
from tournaments.imports.rules.past import PastNight
from tournaments.rules.points import kept

HOW_TO_ANSWER = {
    "sheet": "Name one with --sheet.",
    "dates": "Say which with --dates dmy or --dates mdy.",
    "decimal": "Name the decimal mark with --decimal point or --decimal comma.",
    "cells": "Say which with --cells places or --cells points.",
    "first_night": "Use --first-night 2024-01-31.",
}
FATES = {
    "new": "imported",
    "replaces": "imported, in place of an earlier save",
    "already_here": "already here",
    "earlier_save": "left out, since another file is a later save of it",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", type=Path, nargs="+", metavar="FILE", help=".tdt, CSV or xlsx; or a folder of .tdt files"
    )
    parser.add_argument("--dry-run", action="store_true", help="only show what would be imported")
    parser.add_argument("--league", type=name_in, metavar="NAME", help="in place of the one that the files name")
    parser.add_argument("--season", type=name_in, metavar="NAME", help="in place of the one that the files name")
    parser.add_argument("--league-points", action="store_true", help="score as the league does, not as the files did")
    parser.add_argument(
        "--doubtful",
        choices=["new", "same"],
        help="take each doubtful player as someone new, or as the one they are like",
    )
    parser.add_argument("--templates", metavar="HOUSE", help="also save each file's set-up as a template of this house")
    parser.add_argument("--sheet", metavar="NAME", help="the sheet to read, where there are several")
    parser.add_argument("--encoding", metavar="NAME", help="for a CSV file that is not Unicode, such as cp1250")
    parser.add_argument(
        "--dates", choices=["dmy", "mdy"], help="whether a sheet's dates begin with the day or the month"
    )
    parser.add_argument("--decimal", choices=["point", "comma"], help="a sheet's decimal mark")
    parser.add_argument("--cells", choices=["places", "points"], help="what the cells of a grid hold")
    parser.add_argument("--first-night", type=date.fromisoformat, metavar="DAY", help="for a grid of numbered weeks")


def run(args: argparse.Namespace) -> int:
    words, room = _room(args)
    files, report = list(_files(args.files)), progress("Files read")
    read: list[FileReading | str] = []
    for file in files:
        read.append(_read(args, file, words))
        report(len(read), len(files))
    readings = [it if isinstance(it, FileReading) else FileReading("") for it in read]
    choices = ImportChoices({}, args.league or None, args.season or None, args.league_points)
    plan = plan_import(readings, choices, room, words)
    # One answer can raise another doubt, or settle one.
    while args.doubtful and (answers := _answers(plan, args.doubtful, choices)):
        choices = replace(choices, players=choices.players | answers)
        plan = plan_import(readings, choices, room, words)
    if not args.dry_run and any(it.fate in ("new", "replaces") for it in plan.nights):
        plan = _import(args, readings, choices)

    failed = False
    for at, (file, reading) in enumerate(zip(files, read, strict=True)):
        nights = [it for it in plan.nights if it.reading == at]
        error = reading if isinstance(reading, str) else _error(nights, args.dry_run and args.json)
        if error and readings[at].formula_fault and not args.league_points:
            error += " Use --league-points."
        if not error and isinstance(reading, FileReading) and args.templates and not args.dry_run:
            error = _save_template(args, reading)
        failed |= bool(error)
        if error:
            print(f"{file}: {error}", file=sys.stderr)
        if args.json:
            print_json({"file": str(file)} | ({"error": error} if error else _line(readings[at], nights, words)))
        else:
            _tell(file, readings[at], nights, words, args.dry_run)
    for match in (match for match in plan.players if match.by == "doubt"):
        print(f"Is {match.name} the same player as {' or '.join(it.name for it in match.candidates)}?", file=sys.stderr)
    return int(failed)


def _files(paths: list[Path]) -> Iterator[Path]:
    for path in paths:
        inside = sorted(file for file in path.rglob("*") if file.suffix.lower() == ".tdt") if path.is_dir() else []
        yield from inside or [path]


def _room(args: argparse.Namespace) -> tuple[Words, RoomHistory]:
    try:
        open_room(args.data)
    except Refusal as refusal:
        if refusal.code != "no_room":
            raise
        # Reading files makes no room.
        return Words(), RoomHistory()
    from room.kernel.work import Reader, wall_clock_ms
    from tournaments.imports.importing import history_of

    reader = Reader(wall_clock_ms())
    return reader.words(), history_of(reader)


def _read(args: argparse.Namespace, path: Path, words: Words) -> FileReading | str:
    """Or else why it cannot be read."""
    answers = SheetAnswers(args.sheet, args.encoding, args.dates, args.decimal, args.cells, args.first_night)
    name = name_in(path.name.encode(errors="replace").decode()[-100:])
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
        reading = read_file(name, content, answers, today(time.time_ns() // 1_000_000, words), words)
    except IsADirectoryError:
        return "There is no .tdt file in this folder."
    except OSError as error:
        return f"{error.strerror}."
    except Refusal as refusal:
        return refusal.message
    return f"{reading.question.message} {HOW_TO_ANSWER[reading.question.about]}" if reading.question else reading


def _answers(plan: ImportPlan, doubtful: str, choices: ImportChoices) -> dict[str, str]:
    doubts = [match for match in plan.players if match.by == "doubt" and match.source_id not in choices.players]
    if doubtful == "new":
        return {match.source_id: NEW for match in doubts}
    return {match.source_id: match.candidates[0].answer for match in doubts if len(match.candidates) == 1}


def _import(args: argparse.Namespace, readings: list[FileReading], choices: ImportChoices) -> ImportPlan:
    open_room(args.data, create=True)
    from room.kernel.work import Reader, wall_clock_ms
    from tournaments.imports.importing import carry_out

    return carry_out(readings, choices, Reader(wall_clock_ms()), _send).plan


def _send(command: Any) -> Any:
    from room.kernel.dispatch import Envelope, execute
    from room.kernel.rules.roles import SYSTEM

    return execute(Envelope(command), SYSTEM).answer


def _save_template(args: argparse.Namespace, reading: FileReading) -> str | None:
    """One that has the name already is left as it is."""
    from tournaments.rules.templates import SaveTemplate

    try:
        if reading.template:
            open_room(args.data, create=True)
            _send(SaveTemplate(args.templates, reading.template))
    except Refusal as refusal:
        return None if refusal.code == "name_taken" else refusal.message
    return None


def _error(nights: list[PlannedNight], only_results: bool) -> str | None:
    """A doubt about a player does not change what a file holds."""
    for it in nights:
        if it.fate == "refused":
            return it.problem
        if it.fate == "waits" and not only_results:
            return f"{it.problem} Answer on the import screen, or with --doubtful new or --doubtful same."
    return None


def _line(reading: FileReading, nights: list[PlannedNight], words: Words) -> dict[str, Any]:
    results = [row for it in nights for row in _results(it.night, words)]
    return {"finished": bool(reading.nights), "results": results}


def _results(night: PastNight, words: Words) -> Iterator[dict[str, Any]]:
    for it in night.results:
        row = {
            "place": it.place,
            "source_id": it.source_id,
            "prize": None if it.prize_cents is None else kept(it.prize_cents / 100),
            "knockouts": None if it.knockouts is None else kept(it.knockouts),
            "points": None if it.points is None and night.source == "sheet" else kept(it.points or 0),
        }
        # A sheet holds many nights.
        yield (
            row | {"name": it.name, "date": words.time(night.played_at_ms, "%Y-%m-%d")}
            if night.source == "sheet"
            else row
        )


def _tell(file: Path, reading: FileReading, nights: list[PlannedNight], words: Words, dry_run: bool) -> None:
    for it in nights:
        fate = FATES.get(it.fate, "not imported").replace(
            "imported", "to import" if dry_run and it.fate in FATES else "imported"
        )
        day, players = words.time(it.night.played_at_ms, "%Y-%m-%d"), counted(len(it.night.results), "player")
        print(f"{file}: {it.night.name}, {day}, {players}: {fate}.")
    for note in reading.notes:
        print(f"{file}: {note}")
