import argparse
import getpass
import sys

from room.kernel.rules.messages import Refusal
from room.server.cli.console import open_room, print_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("login", help="the name that they sign in with")


def run(args: argparse.Namespace) -> int:
    open_room(args.data)
    from room.kernel.dispatch import Envelope, execute
    from room.kernel.rules.roles import SYSTEM
    from room.staff.rules.staff import SetSecret, staff_by_login
    from room.staff.signing_in import current_room

    room = current_room()
    staff = staff_by_login(room, args.login)
    if staff is None:
        owners = [f"“{one.login}”" for one in room.staff.values() if one.role == "owner"]
        raise Refusal("not_found.login" if owners else "not_found.login_or_owner", login=args.login, owners=owners)
    password = getpass.getpass("New password: ") if sys.stdin.isatty() else sys.stdin.readline().rstrip("\r\n")
    execute(Envelope(SetSecret(staff, password)), SYSTEM)
    if args.json:
        print_json({"staff": staff})
    else:
        print(f"{room.staff[staff].name} has a new password.")
    return 0
