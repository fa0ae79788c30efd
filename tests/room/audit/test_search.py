import pytest

from hands.rules.hand import commands as hand
from hands.rules.table import commands as c
from room.audit import overview, search
from room.audit.search import AuditPeriod, LogSearch
from room.kernel.models import StoredEvent
from room.server.bots.simulation import Simulation
from tests.support.table import PlainTable


@pytest.fixture
def table(db):
    """Dee raises and the rest fold. A minute later Ben is recounted."""
    table = PlainTable(Simulation())
    table.start()
    table.do(hand.Raise, 4, 600)
    for seat in (1, 2, 3):
        table.do(hand.Fold, seat)
    table.room.wait(minutes=1)
    table.do(c.RecountStack, 2, 4400, "Short")
    table.words = table.room.reader().words()
    return table


def found(table, **conditions):
    return search.search(LogSearch(**conditions), table.words).events


def test_a_players_events_include_what_their_seat_did(table):
    ben = table.state.seats[2].player
    (fold,) = found(table, player=ben, type="hand.folded")

    assert "Ben" in fold.sentence and (fold.table, fold.hand) == (table.id, 1)
    assert not any("Dee raises" in event.sentence for event in found(table, player=ben))
    assert found(table, player=ben)[-1].stream == f"player:{ben}"


def test_by_staff_type_table_and_time(table):
    other = PlainTable(table.room, name="Table 2")
    (recount,) = found(table, type="corrections", staff=table.dealer.staff, stream=f"table:{table.id}")

    assert (recount.before, recount.after, recount.author) == ("Ben 4,900", "Ben 4,400", "Dealer (dealer)")
    assert found(table, type="corrections", staff=table.floor.staff) == []
    assert found(table, type="corrections", stream=f"table:{other.id}") == []
    assert found(table, stream=f"table:{table.id}", from_ms=recount.at_ms) == [recount]
    assert recount not in found(table, until_ms=recount.at_ms)


def test_pages_hold_every_event_once(table, monkeypatch):
    monkeypatch.setattr(search, "PAGE", 4)
    page, seen = search.FoundEvents([], None), []
    while page.older or not seen:
        page = search.search(LogSearch(before=page.older), table.words)
        seen += [(event.stream, event.version) for event in page.events]
    assert seen == list(StoredEvent.objects.order_by("-logical_time", "-id").values_list("stream", "version"))


def test_a_variance_is_unexplained_until_another_count_cancels_it(table):
    since_the_hand = AuditPeriod(table.room.now_ms)
    (variance,) = overview.unexplained_variances(since_the_hand, table.words)
    assert (variance.place, variance.amount, len(variance.counts)) == ("Table 1", -500, 1)

    table.do(c.RecountStack, 1, 5500, "Ben's chips")
    assert overview.unexplained_variances(since_the_hand, table.words) == []
    (dealer,) = overview.corrections_by_staff(AuditPeriod(), table.words)
    assert (dealer.name, dealer.by_type) == ("Dealer", {"table.stack_recounted": 2})


def test_a_table_as_it_stood(table):
    def bens_stack(at_ms):
        (stood,) = overview.room_at(at_ms, table.words).streams
        return dict(stood.glance.facts)["2. Ben"]

    assert (bens_stack(table.room.now_ms - 1), bens_stack(table.room.now_ms)) == ("4,900", "4,400")


def test_a_ruling_of_several_events_is_one_correction(table):
    table.start()
    table.room.do(c.RuleVoid(table.id, hand=2, reason="A fouled deck"), table.floor)
    rows = {row.staff: row for row in overview.corrections_by_staff(AuditPeriod(), table.words)}

    assert rows[table.floor.staff].by_type == {"hand.voided": 1, "table.ruling_made": 1}
    assert rows[table.floor.staff].corrections == 1
