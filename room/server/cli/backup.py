import argparse
import sys
from pathlib import Path

from room.server.cli.console import open_room, print_json, progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    where = parser.add_mutually_exclusive_group(required=True)
    where.add_argument("--if-due", action="store_true", help="to the owner's folder, as the server does by itself")
    where.add_argument("--out", type=Path, metavar="FILE", help="the zip to write")


def run(args: argparse.Namespace) -> int:
    open_room(args.data)
    if args.if_due:
        return _if_due(args)
    from room.audit.backups import back_up

    events = back_up(args.out, progress("Events")).events
    if args.json:
        print_json({"events": events})
    else:
        print(f"Wrote {events:,} events to {args.out}. It holds the signing key and contact details: keep it safe.")
    return 0


def _if_due(args: argparse.Namespace) -> int:
    from room.kernel.work import Reader
    from room.server.due_backups import back_up_if_due

    ended = back_up_if_due()
    if ended and ended.failure:
        print(f"The backup failed. {Reader(0).words().say(ended.failure)}", file=sys.stderr)
        return 1
    if args.json:
        print_json({"events": ended.events, "file": ended.file} if ended else {"events": 0, "file": None})
    else:
        print(f"Wrote and verified {ended.file}." if ended else "No backup is due.")
    return 0
