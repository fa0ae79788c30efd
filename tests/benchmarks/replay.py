"""Times `cardspeak replay` against PokerKit on one file, each as a whole process: the median of three.

python -m tests.benchmarks.replay ../shared/hands/pluribus.phhs
"""

import resource
import subprocess
import sys
from statistics import median

from tests.support.command_line import MANAGE

POKERKIT = """
import sys
from pokerkit import HandHistory
with open(sys.argv[1], "rb") as file:
    for history in HandHistory.load_all(file):
        for state in history:
            pass
"""


def processor_seconds(*command):
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


if __name__ == "__main__":
    commands = [*MANAGE, "replay", "--json", sys.argv[1]], [sys.executable, "-c", POKERKIT, sys.argv[1]]
    rounds = [[processor_seconds(*command) for command in commands] for _ in range(3)]
    ours, theirs = map(median, zip(*rounds, strict=True))
    print(f"cardspeak replay {ours:.1f} s, PokerKit {theirs:.1f} s: {theirs / ours:.1f} times as fast")
