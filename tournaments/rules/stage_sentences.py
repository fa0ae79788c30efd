"""The events of flights and bags, each in one plain sentence."""

from typing import assert_never

from room.kernel.rules.messages import Message, message
from tournaments.rules import clock
from tournaments.rules.events import stages
from tournaments.rules.stage import Flight
from tournaments.rules.state import Tournament


def _told_flight(flight: Flight) -> Message:
    rule = flight.rule
    terms = [message(f"flight_rule.{rule.goes_on}", cents=rule.surrender_cents)]
    if rule.stop_level:
        terms.append(message("flight_rule.level", level=rule.stop_level))
    if rule.stop_percent:
        terms.append(message("flight_rule.share", percent=f"{rule.stop_percent:g}"))
    if flight.stop_at_ms:
        terms.append(message("flight_rule.time", at_ms=flight.stop_at_ms))
    if rule.cash_cents:
        terms.append(message("flight_rule.cash", percent=f"{rule.cash_percent:g}", cents=rule.cash_cents))
    return message("stage.flight", terms=terms)


def told_stage(t: Tournament, event: stages.StageEvent) -> Message:
    match event:
        case stages.FlightSet(flight=flight):
            if flight is None:
                return message("stage.no_flight")
            if t.flight and t.flight.closed != flight.closed:
                return message("stage.closed" if flight.closed else "stage.reopened")
            return _told_flight(flight)
        case stages.DayTwoSet(day_two=day):
            return message(
                "stage.day_two",
                entries=day.entries,
                revenue_cents=day.revenue_cents,
                cashed_cents=day.cashed_cents,
                level=clock.number_of_row(t, day.row),
            )
        case stages.BagsCarriedIn():
            return message("stage.bags", bags=len(event.bags), players=sum(bag.goes_on for bag in event.bags))
        case stages.BagOpened():
            return message("stage.bag_opened", name=t.entries[event.entry].name, found=event.found, tag=event.tag)
        case stages.AdvanceEntrySet():
            return message("stage.advance" if event.advance else "stage.tables_taken")
    assert_never(event)
