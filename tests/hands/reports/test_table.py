from hands.rules.hand.commands import ReportCards
from hands.rules.table.commands import RuleVoid
from tests.support.packs import Pack
from tests.support.table import PlainTable


def test_marked_cards_and_the_rule_behind_a_ruling_are_in_the_report(room):
    table = PlainTable(room)
    table.start()
    table.do(ReportCards, "marked_cards", note="Envelope 12")
    room.do(RuleVoid(table.id, hand=1, reason="A marked deck", rule="House rule 9"), table.floor)
    pack = Pack.of(room)

    (marked,) = pack.table("marked-cards")
    assert "Envelope 12" in marked["What happened"]
    ruling = pack.table("corrections")[-1]
    assert (ruling["Hand"], ruling["Reason"]) == ("1", "A marked deck (Rule: House rule 9)")
