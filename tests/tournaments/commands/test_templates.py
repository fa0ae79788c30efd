from msgspec.structs import replace

from tests.support.tournament import event_of
from tournaments.rules.commands import CreateTournament
from tournaments.rules.prizes import PayoutColumn, PrizeRules
from tournaments.rules.templates import RemoveTemplate, SaveTemplate


def paying(*percents):
    return event_of("tda", name="Thursday", prizes=PrizeRules(table=(PayoutColumn(9, percents),)))


def test_editing_a_template_does_not_change_an_event_that_used_it(room):
    floor = room.staff("director")
    id = room.do(SaveTemplate("tda", paying(70, 30)), floor).template
    (saved,) = room.view("templates")
    tournament = room.do(CreateTournament(saved.house, saved.setup), floor).tournament

    room.do(SaveTemplate("tda", paying(100), template=id), floor)
    assert room.view("templates")[0].setup.prizes.table[0].percents == (100,)
    room.do(RemoveTemplate(id), floor)

    assert room.view("templates") == []
    assert room.view("tournament", tournament=tournament).setup.prizes.table[0].percents == (70, 30)


def test_a_template_that_could_not_be_played_or_told_apart_is_refused(room):
    floor = room.staff("director")
    room.do(SaveTemplate("tda", paying(100)), floor)

    assert room.refused(SaveTemplate("tda", paying(100)), floor).code == "name_taken"
    assert room.refused(SaveTemplate("tda", replace(paying(60, 30), name="Friday")), floor).code == "bad_payouts"
    assert room.refused(SaveTemplate("nowhere", event_of("tda")), floor).code == "unknown_house"
    assert room.refused(RemoveTemplate("none"), floor).code == "not_found"
