"""A jackpot's events in plain sentences."""

from typing import assert_never

from jackpots.rules import events as e
from jackpots.rules.books import JackpotBooks
from jackpots.rules.state import Claim, Jackpot
from room.kernel.rules.messages import in_a_row, message
from room.kernel.rules.words import Words, counted, listed
from room.money.rules.counting import variance


def describe(jackpot: Jackpot, event: e.JackpotEvent, words: Words) -> str:
    name, cash, event = jackpot.name, words.money, words.said(event)
    match event:
        case e.JackpotOpened():
            return f"The {name} jackpot opens."
        case e.JackpotTermsChanged():
            return f"{name} has new terms, for games created from now on."
        case e.JackpotGameJoined():
            return f"{event.name} plays for {name}, whose pool stands at {cash(jackpot.books.pool_cents)}."
        case e.JackpotGameLeft():
            return f"{jackpot.games[event.game].name} closes; {cash(jackpot.books.pool_cents)} carries over."
        case e.JackpotClosed():
            return f"{name} closes: “{event.reason}”"
        case e.JackpotReopened():
            return f"{name} opens again."
        case e.JackpotSeeded():
            sources = {"the host": event.change.seed_cents, "the reserve": -event.change.reserve_cents}
            told = listed([f"{cash(cents)} from {source}" for source, cents in sources.items() if cents > 0])
            return f"{name} is seeded with {told}: “{event.reason}”"
        case e.JackpotAdjusted():
            before, after = cash(event.pool_cents_before), cash(event.pool_cents_after)
            return f"The pool is adjusted from {before} to {after}: “{event.reason}”"
        case e.JackpotMoneyMoved():
            cents, other = event.change.balance_cents, words.name("jackpot", event.other)
            return f"{cash(abs(cents))} moves {'in from' if cents > 0 else 'to'} {other}: “{event.reason}”"
        case e.JackpotEntered():
            game = jackpot.games[event.game].name
            return f"{event.name} pays {cash(event.change.fees_cents)} to play for {name} in {game}."
        case e.JackpotEntryRefunded():
            who = jackpot.games[event.game].entries[event.player].name
            return f"{who} is refunded {cash(-event.change.fees_cents)}: “{event.reason}”"
        case e.JackpotDropTaken():
            hand = f"hand {event.hand} at {words.name('table', event.table)}"
            return f"{cash(event.change.drops_cents)} is dropped from {hand}{_repaying(event.change, words)}."
        case e.JackpotDropReversed():
            hand = f"hand {event.hand} at {words.name('table', event.table)}"
            return f"The drop of {cash(-event.change.drops_cents)} from {hand} goes back: “{event.reason}”"
        case e.JackpotDropCollected():
            amount = cash(event.change.collected_cents)
            return f"{amount} is collected from a drop box{_repaying(event.change, words)}: “{event.note}”"
        case e.JackpotDropBoxVoided():
            return f"A drop box of {cash(-event.change.collected_cents)} is voided: “{event.reason}”"
        case e.ClaimRepriced():
            worth = cash(sum(award.amount_cents for award in event.verdict.awards))
            return f"After earlier hands, claim {event.claim} is on a pool of {cash(event.pool_cents)}, for {worth}."
        case e.RabbitHunted():
            who, amount = words.name("player", event.player), cash(event.change.rabbit_hunts_cents)
            return f"{who} pays {amount} to see {counted(event.streets, 'street')}{_repaying(event.change, words)}."
        case e.RabbitHuntVoided():
            who, amount = words.name("player", event.player), cash(-event.change.rabbit_hunts_cents)
            return f"{who} has {amount} back for a rabbit hunt: “{event.reason}”"
        case e.ClaimRaised():
            return _raised(event.claim, words)
        case e.ClaimApproved():
            shares = listed([f"{cash(award.amount_cents)} to {award.name}" for award in event.awards])
            return f"Claim {event.claim} is approved, with {shares}: “{event.decision.reason}”"
        case e.ClaimConditionsWaived():
            return (
                f"The floor sets the terms aside for claim {event.claim}. {in_a_row(event.conditions)} “{event.reason}”"
            )
        case e.ClaimRefused():
            return f"Claim {event.claim} is refused: “{event.decision.reason}”"
        case e.ClaimWithdrawn():
            return f"Claim {event.claim} is withdrawn: “{event.reason}”"
        case e.ClaimReversed():
            how = "paid" if event.given_back else "owed"
            back = f", and {cash(-event.change.paid_cents)} is {how} back" if event.slips else ""
            return f"The floor reverses its decision on claim {event.claim}{back}: “{event.reason}”"
        case e.JackpotPaid():
            slip, amount = event.slip, cash(event.change.paid_cents)
            return f"{slip.payer} pays {event.name} {amount} on claim {event.claim}, slip {slip.number}."
        case e.JackpotCounted():
            count = event.count
            found = words.say(variance(count.counted_cents - count.expected_cents, message("variance.as_recorded")))
            return f"{count.counter} counts {cash(count.counted_cents)} before {count.witness}: {found}."
    assert_never(event)


def _repaying(change: JackpotBooks, words: Words) -> str:
    return f", and {words.money(change.repaid_cents)} of it repays the seed" if change.repaid_cents else ""


def _raised(claim: Claim, words: Words) -> str:
    verdict = claim.verdict
    what = f"Claim {claim.number} at {claim.hand.table_name}: {verdict.headline}"
    if verdict.qualifies:
        return f"{what}, for {words.money(sum(award.amount_cents for award in verdict.awards))}."
    return f"{what}, a near miss. {in_a_row(each.text for each in verdict.conditions if not each.met)}"
