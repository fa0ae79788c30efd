"""The system's Chromium, reaching the server as a tablet on a LAN does: by name, over plain HTTP."""

import base64
import hashlib
import os
from contextlib import contextmanager
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import program

# Unlike localhost, this is no secure context.
HOST = "cardroom.test"
SIZES = {"tablet": (1280, 800), "laptop": (1366, 768), "phone": (390, 844), "tv": (1920, 1080)}
PATIENCE_MS = int(os.environ.get("CARDSPEAK_PATIENCE_MS", 30_000))

_AXE = Path(__file__).parents[2] / "frontend/node_modules/axe-core/axe.min.js"

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def chromium(*extra_flags):
    mac = "/Applications/Google Chrome.app/Contents/MacOS"
    path = os.environ.get("CHROMIUM") or program(
        "chromium", "chromium-browser", "google-chrome", "Google Chrome", folders=[mac]
    )
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server", "--disable-quic"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*flags, *extra_flags, "--disable-gpu"])
        yield browser
        browser.close()


def chromium_trusting(server):
    """Trusts the room's HTTPS, as installing its certificate would."""
    key = x509.load_pem_x509_certificate((server.data / "https/server.pem").read_bytes()).public_key()
    digest = hashlib.sha256(key.public_bytes(Encoding.DER, PublicFormat.SubjectPublicKeyInfo)).digest()
    return chromium(f"--ignore-certificate-errors-spki-list={base64.b64encode(digest).decode()}")


class Screens:
    """Opens pages, each on a device of its own, and gathers the errors that their scripts throw."""

    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.errors, self._contexts = [], []

    def open(self, path, who=None, on="laptop"):
        """`who` is a client of the server, such as `server.staff("director")`; None is a stranger."""
        url, (width, height) = f"http://{HOST}:{self.server.port}", SIZES[on]
        context = self.browser.new_context(
            base_url=url,
            viewport={"width": width, "height": height},
            has_touch=on in ("tablet", "phone"),
            reduced_motion="reduce",
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        if who:
            context.add_cookies([{"name": name, "value": value, "url": url} for name, value in who.cookies.items()])
        page = context.new_page()
        page.on("pageerror", lambda error: self.errors.append(f"{page.url}: {error}"))
        page.goto(path)
        return page

    def close(self):
        for context in self._contexts:
            context.close()


def look(page, name):
    """Checks that the page fits its device and that axe-core finds nothing serious on it.

    With CARDSPEAK_SCREENSHOTS set to a folder, also leaves a picture there.
    """
    if folder := os.environ.get("CARDSPEAK_SCREENSHOTS"):
        page.screenshot(path=Path(folder) / f"{name}.png")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), f"{name} scrolls sideways"
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_AXE.read_text()} }}")
    found = page.evaluate("axe.run({resultTypes: ['violations']}).then((results) => results.violations)")
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    assert not serious, [(one["help"], [node["html"][:200] for node in one["nodes"][:3]]) for one in serious]
