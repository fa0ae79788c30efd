import argparse
import sys

from room.server.cli.console import open_room, print_json, progress


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--check", action="store_true", help="only compare; change nothing")


def run(args: argparse.Namespace) -> int:
    open_room(args.data)
    from room.kernel.log.rebuild import rebuild

    differences = rebuild(check=args.check, progress=progress("Streams"))
    wrong = bool(args.check and differences)
    if args.json:
        print_json({"ok": not wrong, "differences": differences})
    elif not differences:
        print("Every projection matches the log.")
    else:
        print(*differences, sep="\n")
    if differences:
        print("Run `cardspeak rebuild` to mend them." if wrong else "They are mended.", file=sys.stderr)
    return int(wrong)
