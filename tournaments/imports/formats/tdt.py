"""The results in a file of The Tournament Director. It stores no places: the order of the busts gives them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from math import inf

from msgspec.structs import replace

from room.kernel.rules.messages import Message, Refusal, message
from room.kernel.rules.words import Words
from tournaments.imports.formats.reading import FileReading, name_in, within_limits
from tournaments.imports.formats.tdt_file import Player, Portion, Saved, cents, saved_in
from tournaments.imports.formats.tdt_template import template_of
from tournaments.imports.rules.past import MAX_PLAYERS, PastNight, PastResult, finish_of
from tournaments.rules.league import LeagueScoring
from tournaments.rules.night_points import results_of
from tournaments.rules.points import kept
from tournaments.rules.prizes import tied_prizes

Field = dict[str, Player]


def read_tdt(file: str, content: bytes, words: Words) -> FileReading:
    saved = saved_in(content)
    name = (
        name_in(saved.title)
        or name_in(file.rpartition("/")[2].removesuffix(".tdt"))
        or words.say(message("history.untitled"))
    )
    template, notes = template_of(saved, name)
    field = {id: player for id, player in saved.players.players.items() if player.buyins}
    if len(field) > MAX_PLAYERS:
        raise Refusal("too_large.field", night=name, most=MAX_PLAYERS)
    still_in = [id for id, player in field.items() if not player.buyins[-1].bust_out]
    deal = _deal(saved)
    if len(field) < 2 or (len(still_in) > 1 and not all(id in deal for id in still_in)):
        notes.insert(0, message("history.unfinished", count=len(still_in)))
        return FileReading(file, (), template, tuple(map(words.say, notes)))
    night, fault = _night(saved, name, field, deal), None
    try:
        night = _scored(night, saved, field)
    except Refusal as refusal:
        fault = refusal.message
    notes = [*_doubts(saved, night, deal), *notes]
    return FileReading(file, (within_limits(night),), template, tuple(map(words.say, notes)), None, fault)


def _deal(saved: Saved) -> dict[str, int]:
    portions = [pair for chop in saved.players.chops.chops if chop.awarded for pair in chop.portions.items()]
    return {id: cents(portion.amount if isinstance(portion, Portion) else portion) for id, portion in portions}


def _places(saved: Saved, field: Field, deal: dict[str, int]) -> dict[str, int]:
    """Players out in the same instant, or still in at a deal, are parted by what they won. Otherwise they tie."""
    paid_as = {id: prize.place for prize in saved.prizes.prizes if prize.place for id in prize.awarded_to_players}

    def merit(id: str) -> tuple[float, ...]:
        bust = field[id].buyins[-1].bust_out
        return -bust.time if bust else -inf, -deal.get(id, 0), paid_as.get(id, inf)

    firsts: dict[tuple[float, ...], int] = {}
    return {id: firsts.setdefault(merit(id), place) for place, id in enumerate(sorted(field, key=merit), 1)}


def _prizes(saved: Saved, deal: dict[str, int]) -> dict[str, int]:
    won = Counter[str]()
    for prize in saved.prizes.prizes:
        if winners := prize.awarded_to_players:
            won.update(dict(zip(winners, tied_prizes([cents(prize.calculated_amount)], 1, len(winners)), strict=True)))
    return {**won, **deal}


def _knockouts(saved: Saved, field: Field) -> tuple[dict[str, float], Counter[str]]:
    """With the bounties that they won."""
    hits: defaultdict[str, float] = defaultdict(float, {id: player.hits_adjustment for id, player in field.items()})
    bounties = Counter[str]()
    for id, player in field.items():
        for buyin in player.buyins:
            hitmen = buyin.bust_out.hitmen() if buyin.bust_out else []
            for hitman in hitmen:
                hits[hitman] += 1 if saved.players.config.full_credit_hit else 1 / len(hitmen)
            if takers := hitmen if buyin.bust_out else [id]:
                shares = tied_prizes([cents(buyin.personal_bounty)], 1, len(takers))
                bounties.update(dict(zip(takers, shares, strict=True)))
    return hits, bounties


def _night(saved: Saved, name: str, field: Field, deal: dict[str, int]) -> PastNight:
    prizes, (hits, bounties) = _prizes(saved, deal), _knockouts(saved, field)
    results = []
    for id, place in _places(saved, field, deal).items():
        player = field[id]
        full_name = name_in(f"{player.name.firstname} {player.name.lastname}")
        results.append(
            PastResult(
                source_id=id,
                name=(full_name if player.name.lastname else "")
                or name_in(player.name.nickname)
                or full_name
                or id[:8],
                place=place,
                knockouts=kept(hits[id]),
                rebuys=len(player.buyins) - 1,
                add_ons=len(player.add_ons),
                buy_in_cents=cents(player.buyins[0].amount),
                cost_cents=sum(cents(it.amount + it.personal_bounty) for it in (*player.buyins, *player.add_ons)),
                prize_cents=prizes.get(id, 0),
                other_cents=bounties[id] + cents(player.cash_adjustment),
            )
        )
    bought = [it for player in field.values() for it in (*player.buyins, *player.add_ons)]
    times = [it.time for it in bought] + [it.bust_out.time for it in bought if it.bust_out]
    money, rake = saved.financials, saved.financials.rake()
    takings = sum(it.amount - sum(it.rake) for it in bought)
    pool = takings - (takings * sum(rake.percent) / 100 if rake.type else sum(rake.real)) + money.house_contribution
    return PastNight(
        source="tdt",
        source_id=saved.id,
        name=name,
        played_at_ms=saved.start_time or min(filter(None, times), default=0),
        results=tuple(results),
        saved_at_ms=max(saved.end_time, *times, *(item.time for item in saved.history.history)),
        league_name=name_in(saved.league_name) or None,
        season_name=name_in(saved.season_name) or None,
        buy_ins_cents=sum(cents(player.buyins[0].amount) for player in field.values()),
        rebuys_cents=sum(cents(it.amount) for player in field.values() for it in player.buyins[1:]),
        add_ons_cents=sum(cents(it.amount) for player in field.values() for it in player.add_ons),
        pool_cents=cents(max(pool, money.guaranteed_pot, 0)),
    )


def _scored(night: PastNight, saved: Saved, field: Field) -> PastNight:
    """By the file's formula, with what it gives for knockouts, purchases and prizes, and its adjustments."""
    formula, for_hit = saved.financials.points_for_playing.text.strip(), saved.financials.points_for_hit
    extra = {id: it.points_adjustment + sum(b.points for b in (*it.buyins, *it.add_ons)) for id, it in field.items()}
    for prize in saved.prizes.prizes:
        for id in field.keys() & prize.awarded_to_players:
            extra[id] += prize.calculated_points / len(prize.awarded_to_players)
    if not (formula or for_hit or any(extra.values())):
        return night
    scoring = LeagueScoring(needs_league_id=False, formula=formula, knockout_points=for_hit)
    scored = results_of(scoring, night.name, [finish_of(it, it.source_id) for it in night.results], night.field())
    points = {it.player: kept(it.points + extra[it.player]) for it in scored}
    results = tuple(replace(it, points=points[it.source_id]) for it in night.results)
    return replace(night, results=results, formula=formula, knockout_points=max(for_hit, 0))


def _doubts(saved: Saved, night: PastNight, deal: dict[str, int]) -> Iterator[Message]:
    if deal:
        yield message("history.deal")
    paid = sum(result.prize_cents or 0 for result in night.results)
    if paid != night.pool_cents:
        yield message("history.prizes_differ", prizes_cents=paid, pool_cents=night.pool_cents)
    results = {result.source_id: result for result in night.results}
    for prize in saved.prizes.prizes:
        winner = results.get(prize.awarded_to_players[0]) if len(prize.awarded_to_players) == 1 else None
        if winner and prize.place and winner.place != prize.place:
            yield message("history.place_differs", name=winner.name, place=winner.place, paid_as=prize.place)
