"""What each correction of a sale or a result replaced, and with what."""

from room.kernel.reports import Reports
from room.kernel.rules.language import phrase
from room.kernel.rules.words import Words, listed, ordinal
from tournaments.rules.correction_sentences import told_payment, winners
from tournaments.rules.events import corrections
from tournaments.rules.evolve import evolve
from tournaments.rules.standings import placings_with
from tournaments.rules.state import Tournament

Sides = tuple[str, str]


def payment(event: corrections.SaleCorrected | corrections.PayoutCorrected, t: Tournament, words: Words) -> Sides:
    return words.say(told_payment(event.before)), words.say(told_payment(event.after))


def entrant(event: corrections.EntrantCorrected, t: Tournament, words: Words) -> Sides:
    return t.entries[event.entry].name, event.name


def bounty(event: corrections.BountyMoved, t: Tournament, words: Words) -> Sides:
    bust = t.entries[event.entry].bust
    was, now = (listed([words.say(name) for name in winners(t, by)]) for by in (bust.by if bust else (), event.by))
    return was, now


def result(event: corrections.ResultCorrected, t: Tournament, words: Words) -> Sides:
    def told(number: int, finish: corrections.Finish) -> str:
        place = ordinal(finish.place) if finish.place else "unplaced"
        return f"{t.entries[number].name} {place}, {words.money(finish.prize_cents + finish.bounty_cents)}"

    was = "; ".join(told(change.entry, change.before) for change in event.changes)
    return was, "; ".join(told(change.entry, change.after) for change in event.changes)


def reordered(event: corrections.BustsReordered, t: Tournament, words: Words) -> Sides:
    def told(state: Tournament) -> str:
        places = (each for each in placings_with(state, {}) if each.entry in event.busts)
        return "; ".join(f"{each.name} {ordinal(each.place)}" for each in places)

    return told(t), told(evolve(t, event))


def prize_moved(event: corrections.PrizeMoved, t: Tournament, words: Words) -> Sides:
    cents = words.money(event.move.cents)
    return phrase("{cents} to {name}", cents=cents, name=t.entries[event.move.giver].name), phrase(
        "{cents} to {name}", cents=cents, name=t.entries[event.move.taker].name
    )


def prize_adjusted(event: corrections.PrizeAdjusted, t: Tournament, words: Words) -> Sides:
    paid = t.entries[event.entry].paid_cents
    return words.money(paid), words.money(paid + event.prize_cents + event.bounty_cents)


CORRECTION_REPORTS = Reports(
    before_and_after={
        payment: [corrections.SaleCorrected, corrections.PayoutCorrected],
        entrant: [corrections.EntrantCorrected],
        bounty: [corrections.BountyMoved],
        reordered: [corrections.BustsReordered],
        prize_moved: [corrections.PrizeMoved],
        prize_adjusted: [corrections.PrizeAdjusted],
        result: [corrections.ResultCorrected],
    }
)
