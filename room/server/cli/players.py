import argparse
import sys
import time
from pathlib import Path
from typing import get_args

from room.kernel.rules.messages import Refusal, message
from room.kernel.rules.words import Words, counted
from room.players.columns import ColumnUse
from room.players.lists import ListAnswers, ListedPlayer, PlayerList, read_list
from room.players.rules.admission import today
from room.players.sheets import MAX_FILE_BYTES
from room.server.cli.console import open_room, print_json

USES = get_args(ColumnUse)
HOW_TO_ANSWER = {
    "sheet": "Name one with --sheet.",
    "encoding": "Name another with --encoding.",
    "columns": "Say what each holds with --columns, as in --columns last,first,skip.",
    "dates": "Say which with --dates dmy or --dates mdy.",
    "title": "If it is a player, use --first-line.",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("action", choices=["import"])
    parser.add_argument("file", type=Path, metavar="FILE", help="a CSV, xlsx, xls or ods list")
    parser.add_argument("--dry-run", action="store_true", help="only show who would be added")
    parser.add_argument("--columns", type=_uses, metavar="A,B,..", help=f"what each column holds: {', '.join(USES)}")
    parser.add_argument("--dates", choices=["dmy", "mdy"], help="whether birth dates begin with the day or the month")
    parser.add_argument("--sheet", metavar="NAME", help="the sheet to read, where there are several")
    parser.add_argument("--encoding", metavar="NAME", help="for a file that is not Unicode, such as cp1250")
    parser.add_argument("--first-line", type=int, metavar="N", help="the line of the first player")
    parser.add_argument("--keep-duplicates", action="store_true", help="also add those who seem to be there already")
    parser.add_argument("--update", action="store_true", help="bring the records of those on file up to date")
    parser.add_argument(
        "--id-seen", type=int, choices=range(100), default=0, metavar="AGE", help="all have shown an ID of this age"
    )


def _uses(text: str) -> tuple[str, ...]:
    uses = tuple(use.strip().lower() or "skip" for use in text.split(","))
    if unknown := [use for use in uses if use not in USES]:
        raise argparse.ArgumentTypeError(f"“{unknown[0]}” is none of {', '.join(USES)}")
    return uses


def run(args: argparse.Namespace) -> int:
    with args.file.open("rb") as file:
        content = file.read(MAX_FILE_BYTES + 1)
    answers = ListAnswers(args.sheet, args.encoding, args.columns, args.first_line, args.dates)
    try:
        listing = _read(args, content, answers)
    except Refusal as refusal:
        if args.json:
            print_json(
                {
                    "players": [],
                    "problems": [
                        {"weight": "question", "code": refusal.code, "message": refusal.message, "line": None}
                    ],
                }
            )
        raise Refusal(refusal.code, message("file.problem", file=str(args.file), problem=refusal.text)) from None
    players = [player for player in listing.players if args.keep_duplicates or not player.duplicate]
    unclear = any(problem.weight == "question" for problem in listing.problems)
    updated = [player for player in listing.players if args.update and player.updates and not args.keep_duplicates]
    if (players or updated) and not (args.dry_run or unclear):
        _import(args, content, answers, *(frozenset(player.line for player in each) for each in (players, updated)))

    if args.json:
        rows = [
            {"name": player.name} | ({"league_id": player.league_id} if player.league_id else {}) | player.details
            for player in players
        ]
        print_json({"players": rows, "problems": listing.problems} | _updates(args, updated))
    elif args.dry_run:
        for player in players:
            print(*filter(None, (player.name, player.league_id, *player.details.values())), sep="\t")
    for problem in listing.problems:
        if problem.weight == "question" or not args.json:
            print(problem.message, HOW_TO_ANSWER.get(problem.code, ""), file=sys.stderr)
    if not args.json:
        done = (
            "Nobody was added."
            if unclear
            else f"{counted(len(players), 'player')} {'to add' if args.dry_run else 'added'}."
        )
        if args.update and not unclear:
            done += f" {len(updated):,} {'to update' if args.dry_run else 'updated'}."
        print(done, file=sys.stderr if unclear else sys.stdout)
    return int(unclear)


def _updates(args: argparse.Namespace, updated: list[ListedPlayer]) -> dict[str, object]:
    rows = [{"name": player.name_on_file, "line": player.line, "fields": player.updates} for player in updated]
    return {"updates": rows} if args.update else {}


def _read(args: argparse.Namespace, content: bytes, answers: ListAnswers) -> PlayerList:
    try:
        open_room(args.data)
    except Refusal as refusal:
        if refusal.code != "no_room":
            raise
        # Reading a list makes no room.
        return read_list(content, answers, (), today(time.time_ns() // 1_000_000, Words()))
    from room.players.importing import read_against_the_room

    return read_against_the_room(content, answers)


def _import(
    args: argparse.Namespace, content: bytes, answers: ListAnswers, lines: frozenset[int], update_lines: frozenset[int]
) -> None:
    open_room(args.data, create=True)
    from room.kernel.dispatch import Envelope, execute
    from room.kernel.rules.roles import SYSTEM
    from room.players.importing import ListChoices, record_import

    choices, now_ms = ListChoices(lines, args.id_seen, update_lines), time.time_ns() // 1_000_000
    record_import(content, args.file.name, answers, choices, lambda part: execute(Envelope(part), SYSTEM), now_ms)
