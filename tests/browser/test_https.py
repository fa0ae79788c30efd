"""A tablet goes from plain HTTP to the room's own HTTPS, and then loses the room."""

import hashlib
import shutil
import sys

import pytest
from cryptography import x509
from django.conf import settings
from playwright.sync_api import expect

from tests.support.browser import HOST, chromium_trusting, look
from tests.support.server import Server
from tests.support.services import free_port
from tests.support.tablet import OneTable, Tablet

pytestmark = pytest.mark.slow

# Headless Chromium has no screen to keep on, so the requests are counted.
COUNT_LOCKS = """if ("wakeLock" in navigator) {
  window.locks = [];
  navigator.wakeLock.request = async () => {
    locks.push({ released: false, release() { this.released = true; } });
    return locks.at(-1);
  };
}"""
NEW_BUILD_IS_STORED = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const settled = () => !registration.installing && !registration.waiting && registration.active.state === "activated";
  while (!((await caches.match("/?__WB_REVISION__=new")) && settled())) await new Promise((go) => setTimeout(go, 50));
}"""


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """A copy of the screens, for the test to upgrade."""
    return shutil.copytree(settings.SCREENS, tmp_path_factory.mktemp("build") / "screens")


@pytest.fixture(scope="module")
def server(tmp_path_factory, build):
    start = (
        "import pathlib, room.settings as settings, room.server.cli.main as cli\n"
        f"settings.SCREENS = settings.WHITENOISE_ROOT = pathlib.Path({str(build)!r}); cli.main()"
    )
    data, env = tmp_path_factory.mktemp("https") / "room", {"CARDSPEAK_HOSTS": f"{HOST},127.0.0.1"}
    with Server(data, "--https-port", str(free_port()), env=env, command=[sys.executable, "-c", start]) as server:
        yield server
    assert "Traceback" not in server.output, server.output


@pytest.fixture(scope="module")
def browser(server):
    with chromium_trusting(server) as browser:
        yield browser


def upgrade(build):
    page, worker = build / "index.html", build / "service-worker.js"
    revision = hashlib.md5(page.read_bytes()).hexdigest()
    page.write_text(page.read_text().replace("<html", '<html data-build="new"'))
    worker.write_text(worker.read_text().replace(revision, "new"))
    worker.with_suffix(".js.gz").unlink(missing_ok=True)
    (build / "assets/fetched-later.txt").write_text("kept")


def test_a_tablet_moves_to_https_with_its_taps_and_then_reloads_without_the_room(server, screens, build):
    game = OneTable.start(server, [5000] * 3)
    tablet = game.tablet(screens)
    page, secure = tablet.page, f"https://{HOST}:{server.https_port}"
    page.context.add_init_script(COUNT_LOCKS)
    tablet.tap("Start hand")

    # A tap that the room has not heard, on a tablet that does not trust it yet.
    room_hears = False
    page.route_web_socket("**/ws/", lambda socket: relay(socket, lambda: room_hears))
    page.route(f"{secure}/healthz", lambda route: route.abort())
    page.reload()
    tablet.key("Fold").click()
    page.goto("/trust")
    expect(page.get_by_text("Not trusted yet")).to_be_visible()
    assert page.locator(".trust-fingerprint").inner_text() in server.output
    for system in ("iPad", "Windows", "Android"):
        page.get_by_role("tab", name=system).click()
        look(page, f"trust-{system.lower()}")
    with page.expect_download() as download:
        page.get_by_role("link", name="Get the room's certificate").click()
    assert (
        x509.load_der_x509_certificate(download.value.path().read_bytes()).issuer.rfc4514_string()[3:] in page.content()
    )

    page.unroute(f"{secure}/healthz")
    expect(page.get_by_text("holds a tap that the room has not recorded")).to_be_visible()
    move = page.get_by_role("button", name="Move to the secure address")
    expect(move).to_be_hidden()
    room_hears = True
    page.reload()
    expect(move).to_be_visible()
    look(page, "trust-move")
    move.click()
    expect(page.get_by_text("This device is ready")).to_be_visible()
    look(page, "trust-ready")

    # A page of its own, whose socket nothing stands in front of.
    page.close()
    page = page.context.new_page()
    page.on("pageerror", lambda error: screens.errors.append(str(error)))
    page.goto(secure)
    tablet = Tablet(page)
    expect(tablet.chair(1)).to_contain_text("Folded")
    assert page.evaluate("locks.map((lock) => lock.released)") == [False]
    page.evaluate("locks[0].release()")
    tablet.tap("Fold")
    assert game.stacks == [5000, 4900, 5100]
    assert page.evaluate("locks.map((lock) => lock.released)") == [True, False]

    upgrade(build)
    server.restart()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-build", "new")
    page.evaluate(NEW_BUILD_IS_STORED)
    fetch_later = "fetch('/assets/fetched-later.txt', {cache: 'no-store'}).then((response) => response.text())"
    assert page.evaluate(fetch_later) == "kept"

    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    response = page.reload()
    expect(page.get_by_text("No connection to the room")).to_be_attached()
    expect(page.locator("html")).to_have_attribute("data-build", "new")
    assert page.url == f"{secure}/dealer/{game.table}"
    assert "default-src 'self'" in response.headers["content-security-policy"]
    assert page.evaluate(fetch_later) == "kept"
    expect(page.get_by_text("This screen has stopped")).to_be_hidden()


def relay(socket, hears):
    room = socket.connect_to_server()
    socket.on_message(lambda message: room.send(message) if hears() or '"command"' not in message else None)
