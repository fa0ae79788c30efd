import argparse
from pathlib import Path

from room.server.cli.console import open_room, print_json, progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--out", required=True, type=Path, metavar="FILE", help="the zip to write")


def run(args: argparse.Namespace) -> int:
    open_room(args.data)
    from room.audit.backups import back_up

    events = back_up(args.out, progress("Events")).events
    if args.json:
        print_json({"events": events})
    else:
        print(f"Wrote {events:,} events to {args.out}. It holds the signing key and contact details: keep it safe.")
    return 0
