"""`cardspeak replay`: PHH hands through the rules, with no database."""

import argparse
import sys
from collections import Counter
from decimal import Decimal
from pathlib import Path
from typing import Any

import msgspec

from hands.formats.phh_file import ENDLESS, PhhHand, hands_in, parsed, shipped_rules, written
from hands.formats.phh_play import played
from hands.rules.hand.settings import HandRules
from jackpots.replay import payouts
from room.houses.files import SHIPPED, House, house_named
from room.kernel.rules.messages import Refusal
from room.kernel.rules.words import counted
from room.server.cli.console import amount, progress

MAX_FILE_BYTES = 256 * 2**20

_encode = msgspec.json.Encoder(decimal_format="number").encode


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", type=Path, metavar="FILE", help="a .phh or .phhs file")
    parser.add_argument(
        "--rules", default="tda", metavar="NAME", help="a house, or your own file of rules; tda if not given"
    )
    parser.add_argument(
        "--jackpot", type=amount, metavar="AMOUNT", help="also say what a jackpot of this size would pay"
    )


def run(args: argparse.Namespace) -> int:
    house = house_named(args.rules)
    rules, tally, report = house.section(HandRules), Counter[str](), progress("Hands replayed")
    for path in args.files:
        try:
            hands = list(hands_in(_content(path)))
        except Refusal as refusal:
            tally["files"] += 1
            print(f"{path}: {refusal.message}", file=sys.stderr)
            continue
        for name, text in hands:
            try:
                line = _outcome(parsed(text), house, rules, args.jackpot)
            except Refusal as refusal:
                line = {"error": {"code": refusal.code, "message": f"Hand {name}. {refusal.message}"}}
            _print({"hand": name} | line, path, args)
            tally[_verdict(line)] += 1
            report(tally.total(), 0)
    wrong = tally["refused"] + tally["differs"] + tally["files"]
    if wrong or not args.json:
        print(_summary(tally), file=sys.stderr if wrong else sys.stdout)
    return int(bool(wrong))


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise Refusal("unreadable", detail=error.strerror) from None
    if len(content) > MAX_FILE_BYTES:
        raise Refusal("too_large.phh_file", most=MAX_FILE_BYTES >> 20)
    return content


def _outcome(phh: PhhHand, house: House, rules: HandRules, jackpot_cents: int | None) -> dict[str, Any]:
    if phh.house is not None and (shipped := shipped_rules(phh.house)):
        house, rules = house_named(phh.house), shipped
    elif phh.house is not None and phh.hand_rules is None:
        raise Refusal("unknown_house.phh", choices=SHIPPED)
    hand = played(phh, phh.hand_rules or rules)
    stacks = [_shown(stack) for stack in hand.stacks.values()]
    line: dict[str, Any] = {"finished": hand.is_over, "finishing_stacks": stacks}
    if hand.is_over and phh.finishing_stacks is not None:
        recorded = [stack if stack.is_finite() else None for stack in phh.finishing_stacks]
        if recorded != stacks:
            line["recorded_stacks"] = recorded
    if jackpot_cents is not None:
        paid = payouts(house, hand, jackpot_cents) if hand.is_over else {}
        line["jackpot"] = [written(paid.get(seat, 0)) for seat in hand.order]
    return line


def _shown(stack: int) -> Decimal | None:
    return None if stack > ENDLESS // 2 else written(stack)


def _verdict(line: dict[str, Any]) -> str:
    if "error" in line:
        return "refused"
    return "differs" if "recorded_stacks" in line else "finished" if line["finished"] else "unfinished"


def _print(line: dict[str, Any], path: Path, args: argparse.Namespace) -> None:
    def amounts(key: str) -> str:
        return " ".join("inf" if each is None else str(each) for each in line[key])

    several = len(args.files) > 1
    where = f"{path}: " * several
    if args.json:
        sys.stdout.write(_encode(line | {"file": str(path)} if several else line).decode() + "\n")
    elif "error" not in line:
        jackpot = f"; the jackpot pays {amounts('jackpot')}" if any(line.get("jackpot", ())) else ""
        state = "" if line["finished"] else " is unfinished"
        print(f"{where}Hand {line['hand']}{state}: {amounts('finishing_stacks')}{jackpot}")
    if "error" in line:
        print(where + line["error"]["message"], file=sys.stderr)
    elif "recorded_stacks" in line:
        ours, theirs = amounts("finishing_stacks"), amounts("recorded_stacks")
        print(f"{where}Hand {line['hand']} ends with {ours}, but the file says {theirs}.", file=sys.stderr)


def _summary(tally: Counter[str]) -> str:
    kinds = {
        "finished": "finished",
        "unfinished": "unfinished",
        "differs": "ended unlike the file",
        "refused": "refused",
    }
    parts = ", ".join(f"{tally[kind]:,} {words}" for kind, words in kinds.items() if tally[kind])
    hands = counted(tally.total() - tally["files"], "hand") + (f": {parts}." if parts else ".")
    return hands + (f" {counted(tally['files'], 'file')} could not be read." if tally["files"] else "")
