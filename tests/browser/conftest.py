import pytest

from tests.support.browser import Screens, chromium


# Not for the whole session: while Playwright runs, Django takes this thread for an event loop's.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def screens(browser, server):
    screens = Screens(browser, server)
    yield screens
    screens.close()
    assert screens.errors == []
