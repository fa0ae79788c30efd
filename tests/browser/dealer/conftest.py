import pytest

from tests.support.server import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("dealer") / "room") as server:
        yield server


@pytest.fixture
def server(shared_server):
    """One room for all of these tests, in which each opens a table of its own."""
    yield shared_server
    # An open call would show over the next test's screens.
    floor = shared_server.staff("director")
    for table in {line["table"] for line in floor.view("floor-calls")["calls"]}:
        floor.do("floor.close_call", table=table)
    assert "Traceback" not in shared_server.output, shared_server.output
