import pytest

from tests.support.server import PIN
from tests.support.tablet import OneTable, WiFi

pytestmark = pytest.mark.slow


def test_a_tap_kept_offline_is_logged_under_its_dealer_and_not_the_next(server, screens):
    game = OneTable.start(server, [5000] * 3)
    relief = server.staff("owner").do("staff.add", name="Relief", role="dealer", pin=PIN)["staff"]
    tablet = game.tablet(screens)
    wifi = WiFi(tablet.page)
    tablet.shows("Start hand")
    wifi.cut()
    tablet.key("Start hand").click()

    tap_in = "form => fetch('/api/session/pin/', {method: 'POST', body: JSON.stringify(form)}).then(it => it.ok)"
    assert tablet.page.evaluate(tap_in, {"staff": relief, "pin": PIN})
    tablet.page.reload()
    wifi.restore()
    tablet.tap("Fold")

    log = game.log()
    assert (log[0]["by"], log[-1]["by"]) == ("Dealer", "Relief")
