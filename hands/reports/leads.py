"""Leads for the floor: patterns that chance and the players' own habits are unlikely to explain."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from math import exp, lgamma, log

from hands.reports.observations import Gain, HeadsUp, Loss, observe
from hands.rules.table.state import Table
from hands.streams import TABLE
from room.audit.hooks import Lead, LeadHand
from room.kernel.reports import Reports
from room.kernel.rules.language import phrase
from room.kernel.rules.record import Record
from room.kernel.rules.words import Words, counted

# The chance that one search turns up a lead of one kind by luck alone, shared among all whom it compares.
BY_LUCK = 0.1
LEAST_CASES = 3
# A flow is one-way when this many pots go there for each that comes back.
ONE_WAY = 3
MOST_HANDS = 200

# How likely by luck alone, and the lead that it would be.
Candidate = tuple[float, Lead]


def find_leads(folded: Iterable[tuple[Record, Table]], words: Words) -> list[Lead]:
    seen = observe(folded, words)
    found: list[Candidate] = []
    for candidates in (
        [
            *_chip_flows(seen.surrenders, phrase("raised and then folded"), words),
            *_chip_flows(seen.showdowns, phrase("lost at a showdown"), words),
        ],
        list(_check_downs(seen.heads_ups, words)),
        list(_favours(seen.gains, words)),
    ):
        found += (candidate for candidate in candidates if candidate[0] * len(candidates) <= BY_LUCK)
    return [lead for _, lead in sorted(found, key=lambda candidate: candidate[0])]


def chance_of_at_least(hits: int, tries: int, chance: float) -> float:
    if chance >= 1:
        return 1.0
    return sum(
        exp(lgamma(tries + 1) - lgamma(k + 1) - lgamma(tries - k + 1) + k * log(chance) + (tries - k) * log(1 - chance))
        for k in range(hits, tries + 1)
    )


def _rate(hits: int, tries: int) -> float:
    """Leans toward a half while there is little to go on."""
    return (hits + 2) / (tries + 4)


def _latest(hands: Iterable[LeadHand]) -> list[LeadHand]:
    return sorted(hands, key=lambda hand: hand.at_ms)[-MOST_HANDS:]


def _chip_flows(losses: list[Loss], how: str, words: Words) -> Iterator[Candidate]:
    """A weak player loses to everyone, and a strong one beats everyone. Neither is a lead."""
    hands: defaultdict[tuple[str, str], list[LeadHand]] = defaultdict(list)
    # For (loser, rival): the even shares of the losses at which that rival was dealt in.
    chances: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    won, even = Counter(loss.winner for loss in losses), defaultdict[str, float](float)
    for loss in losses:
        hands[loss.loser, loss.winner].append(loss.hand)
        for rival in loss.rivals:
            chances[loss.loser, rival].append(1 / len(loss.rivals))
            even[rival] += 1 / len(loss.rivals)
    for (loser, winner), shares in chances.items():
        there, back = len(hands[loser, winner]), len(hands[winner, loser])
        if len(shares) < LEAST_CASES:
            continue
        strength = max(1, (won[winner] - there + 2) / (even[winner] - sum(shares) + 2))
        expected = min(strength * sum(shares), len(shares))
        sentence = phrase(
            "Of {shares} sizeable pots in which {player} {how}, {there} went to {winner}, where about {expected:.0f}"
            " would be usual. The other way, {back} did.",
            shares=len(shares),
            player=words.name("player", loser),
            how=how,
            there=there,
            winner=words.name("player", winner),
            expected=expected,
            back=back,
        )
        one_way = there >= max(LEAST_CASES, ONE_WAY * back)
        chance = chance_of_at_least(there, len(shares), expected / len(shares)) if one_way else 1.0
        yield chance, Lead("chip_flow", (loser, winner), sentence, _latest(hands[loser, winner]))


def _check_downs(heads_ups: list[HeadsUp], words: Words) -> Iterator[Candidate]:
    """Two players who check with everyone are no lead, so the pair is held to the more passive one's habit."""
    together: defaultdict[tuple[str, str], list[HeadsUp]] = defaultdict(list)
    all_streets, all_checked = Counter[str](), Counter[str]()
    for one in heads_ups:
        together[one.pair].append(one)
        all_streets.update(dict.fromkeys(one.pair, one.streets))
        all_checked.update(dict.fromkeys(one.pair, one.checked))
    for pair, hands in together.items():
        if len(hands) < LEAST_CASES:
            continue
        streets, checked = sum(one.streets for one in hands), sum(one.checked for one in hands)
        usual = max(_rate(all_checked[player] - checked, all_streets[player] - streets) for player in pair)
        sentence = phrase(
            "{player} and {pair} checked through {checked} of the {streets} streets that they played heads-up. With"
            " others, neither does so above about {usual:.0%}.",
            player=words.name("player", pair[0]),
            pair=words.name("player", pair[1]),
            checked=checked,
            streets=streets,
            usual=usual,
        )
        lead = Lead("check_downs", pair, sentence, _latest(one.hand for one in hands))
        yield (chance_of_at_least(checked, streets, usual) if checked >= 0.8 * streets else 1.0), lead


def _favours(gains: list[Gain], words: Words) -> Iterator[Candidate]:
    """By luck, each player at the table is as likely as any other to gain by a correction."""
    chances: defaultdict[tuple[str, str], list[float]] = defaultdict(list)
    hands: defaultdict[tuple[str, str], list[LeadHand]] = defaultdict(list)
    for gain in gains:
        hands[gain.staff, gain.gainer].append(gain.hand)
        for player in gain.present:
            chances[gain.staff, player].append(1 / len(gain.present))
    for (staff, player), shares in chances.items():
        favoured = hands[staff, player]
        sentence = phrase(
            "Corrections by {staff} added to a stack {times} while {player} was at the table, and {favoured} of"
            " those went to that player. An even share is {shares:.1f}.",
            staff=words.name("staff", staff),
            times=counted(len(shares), "time"),
            player=words.name("player", player),
            favoured=len(favoured),
            shares=sum(shares),
        )
        chance = chance_of_at_least(len(favoured), len(shares), sum(shares) / len(shares))
        yield (
            (chance if len(favoured) >= LEAST_CASES else 1.0),
            Lead("corrections", (staff, player), sentence, _latest(favoured)),
        )


LEAD_REPORTS = Reports(lead_finders={TABLE.name: find_leads})
