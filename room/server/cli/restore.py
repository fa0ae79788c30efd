import argparse
from pathlib import Path

from room.server.cli.console import choose_room, print_json, progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a zip that `cardspeak backup` wrote")


def run(args: argparse.Namespace) -> int:
    args.file.stat()
    choose_room(args.data, create=True)
    from room.audit.backups import restore
    from room.server.opening import migrate

    migrate()
    events = restore(args.file, progress("Restoring")).events
    if args.json:
        print_json({"events": events})
    else:
        print(f"Restored and verified {events:,} events.")
    return 0
