"""The levels, prices, prizes and chips of a file of The Tournament Director, as a set-up."""

from collections.abc import Sequence

from room.kernel.rules.messages import Message, Refusal, message
from tournaments.imports.formats.reading import name_in, within_limits
from tournaments.imports.formats.tdt_file import Offer, Profile, Saved, cents
from tournaments.rules.prizes import MAX_ENTRIES, PayoutColumn, PrizeRules
from tournaments.rules.setup import ChipColour, ChipOffer, TournamentSetup, check_setup
from tournaments.rules.structures import Level, level_number, without_outer_breaks

_NO_LIMIT = 2
_ANY_NUMBER = 999


def template_of(saved: Saved, name: str) -> tuple[TournamentSetup | None, list[Message]]:
    """With a note of each thing that could not be carried over."""
    notes: list[Message] = []
    try:
        setup = within_limits(_setup(saved, name, notes))
        check_setup(setup)
    except Refusal as refusal:
        return None, [message("history.no_template", problem=refusal.text)]
    return setup, notes


def _setup(saved: Saved, name: str, notes: list[Message]) -> TournamentSetup:
    money, entry = saved.financials, saved.financials.entry()
    levels = without_outer_breaks(
        [
            Level(
                max(round(it.minutes), 1),
                round(it.small_blind),
                round(it.big_blind or 0),
                round(it.ante),
                not it.big_blind,
            )
            for it in saved.levels.levels
        ]
    )
    last = level_number(levels, len(levels))
    if any(it.game_type != _NO_LIMIT for it in saved.levels.levels):
        notes.append(message("history.template_game"))
    breaks = [level_number(levels, row) for row, level in enumerate(levels) if level.is_break]
    add_on_level = min(breaks, key=lambda level: abs(level - money.add_ons.last_round), default=0)
    if money.add_ons.allow and not breaks:
        notes.append(message("history.template_add_ons"))
    price, fee = _price_and_fee(entry)
    antes = [level for level in levels if level.ante]
    return TournamentSetup(
        name=name,
        starting_stack=round(entry.chips),
        levels=levels,
        chips=_chips(saved, round(entry.chips)),
        seats=min(
            max([table.number_of_seats for table in saved.tables.tables if table.number_of_seats > 1] or [9]), 10
        ),
        # Nobody makes a whole table ante half a big blind each.
        ante_by="big_blind" if all(2 * level.ante >= level.big_blind for level in antes) else "everyone",
        buy_in_cents=price,
        fee_cents=fee,
        bounty_cents=cents(entry.bounty_chip_cost) * money.use_bounties,
        late_entry_level=min(money.buyins.last_round if money.buyins else 0, last),
        rebuy=_offer(money.rebuys),
        rebuy_level=min(money.rebuys.last_round or last, last) * money.rebuys.allow,
        add_on=_offer(money.add_ons) if breaks else ChipOffer(),
        add_on_level=add_on_level * money.add_ons.allow,
        prizes=_prize_rules(saved, notes),
    )


def _price_and_fee(profile: Profile) -> tuple[int, int]:
    """Its rake comes out of what a player pays, and our fee is on top."""
    fee = cents(min(sum(profile.rake), profile.fee))
    return cents(profile.fee) - fee, fee


def _offer(offer: Offer) -> ChipOffer:
    limit = min(offer.max_per_player or _ANY_NUMBER, _ANY_NUMBER)
    return ChipOffer(limit, round(offer.usual().chips), *_price_and_fee(offer.usual())) if offer.allow else ChipOffer()


def _chips(saved: Saved, stack: int) -> tuple[ChipColour, ...]:
    chips = sorted({round(chip.value): chip for chip in saved.chips.chips if chip.use and chip.value >= 1}.items())
    add_up = sum(value * chip.per_player for value, chip in chips) == stack
    return tuple(ChipColour(value, name_in(it.label) or str(value), it.per_player * add_up) for value, it in chips)


def _prize_rules(saved: Saved, notes: list[Message]) -> PrizeRules | None:
    prizes = sorted((prize for prize in saved.prizes.prizes if prize.place), key=lambda prize: prize.place or 0)
    by_percent = all(prize.amount_type == 0 for prize in prizes)
    shares = [share for it in prizes if (share := it.amount if by_percent else it.calculated_amount or it.amount) > 0]
    if not shares:
        return None
    if not by_percent:
        notes.append(message("history.template_prizes"))
    rake = saved.financials.rake()
    return PrizeRules(
        pool_percent=100 - (sum(rake.percent) if rake.type else 0),
        guarantee_cents=cents(saved.financials.guaranteed_pot),
        table=(PayoutColumn(MAX_ENTRIES, _percents(sorted(shares, reverse=True))),),
        unit_cents=min(max(cents(saved.prizes.round_to_nearest), 1), 100_000),
    )


def _percents(shares: Sequence[float]) -> tuple[float, ...]:
    """To the hundredth, with the remainder for first place."""
    rest = [int(share * 10_000 / sum(shares) + 1e-6) for share in shares[1:]]
    return tuple(hundredths / 100 for hundredths in (10_000 - sum(rest), *rest) if hundredths)
