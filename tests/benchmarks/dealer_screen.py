"""The dealer's screen in Chromium: taps a hand, how soon a tap shows, and the size of what it loads.

python -m tests.benchmarks.dealer_screen FOLDER_OF_REAL_HANDS [--hands 200]
"""

import argparse
import tempfile
from pathlib import Path
from statistics import mean, median

from tests.support.browser import Screens, chromium
from tests.support.pluribus import first_hands, taps_to_enter
from tests.support.server import Server
from tests.support.tablet import OneTable

SLOWED_BY = 4

# From the click to the end of the first frame after the lit seat has moved.
_STOPWATCH = """() => {
  window.shownAfter = [];
  const lit = () => document.querySelector(".chair.acting")?.dataset.seat;
  addEventListener("click", (event) => {
    const was = lit();
    const frame = () => lit() === was
      ? requestAnimationFrame(frame)
      : setTimeout(() => shownAfter.push(performance.now() - event.timeStamp));
    requestAnimationFrame(frame);
  }, true);
}"""


def milliseconds_to_show(tablet):
    """At a full table, for each call and check of a hand."""
    page = tablet.page
    tablet.has_the_rules()
    tablet.tap("Start hand")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED_BY})
    page.evaluate(_STOPWATCH)
    tablet.tap(*["Call"] * 9, *["Check"] * 30)
    return page.evaluate("shownAfter")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hands", type=int, default=200)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder) / "room") as server, chromium() as browser:
        screens = Screens(browser, server)
        tablet = OneTable.start(server, [20_000] * 10).tablet(screens)
        times = milliseconds_to_show(tablet)
        print(f"Loaded: {tablet.bytes_loaded() / 1000:.0f} KB compressed (target: under 200)")
        print(
            f"A tap shows, CPU slowed {SLOWED_BY}x: median {median(times):.0f} ms, worst {max(times):.0f} (target: 100)"
        )
        screens.close()
        if arguments.hands:
            taps = taps_to_enter(first_hands(arguments.folder, arguments.hands), server, screens)
            print(f"Taps a hand, over {len(taps)} hands: {mean(taps):.2f} (tests.benchmarks.pace counts whole files)")


if __name__ == "__main__":
    main()
