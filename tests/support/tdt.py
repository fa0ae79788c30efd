"""Writes files as The Tournament Director does."""

import json

DAY_MS = 86_400_000
FIRST_NIGHT_MS = 1_704_484_800_000  # 5 January 2024, 20:00 UTC
FORMULA = 'assign("base", 10 * sqrt(n) / sqrt(r))\r\nRound(base + numberOfHits, 1)'


class New:
    def __init__(self, kind, value=None, /, **fields):
        self.kind, self.value = kind, fields if value is None else value


def written(value):
    match value:
        case New(kind="Map.from"):
            return f"Map.from({written(value.value)})"
        case New():
            return f"new {value.kind}({written(value.value)})"
        case dict():
            return "{" + ", ".join(f"{key}: {written(part)}" for key, part in value.items()) + "}"
        case list():
            return "[" + ", ".join(map(written, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def tdt(
    names,
    week=0,
    *,
    league="Fridays",
    season="2024",
    formula=FORMULA,
    prizes=(60, 40),
    still_in=1,
    rebuys=(),
    hitmen=None,
    deal=None,
    saved_later_ms=0,
    ids=None,
    full_credit=False,
    layout=20,
):
    """The players finish in the order given. Each pays 22, of which 2 is rake, and the winner knocks everyone out."""
    start_ms = FIRST_NIGHT_MS + week * 7 * DAY_MS
    id_of = {name: f"id-{name}" for name in names} | (ids or {})

    def buyin(bust_ms, by):
        bust = {"BustOut": New("GameBustOut", Time=bust_ms, HitmanUUID=[id_of[name] for name in by])} if bust_ms else {}
        return New("GameBuyin", Time=start_ms, Amount=22, Rake=New("PerPlayerRake", [2]), Points=0, **bust)

    def player(place, name):
        by = (hitmen or {}).get(name, names[:1])
        last = buyin(place >= still_in and start_ms + (len(names) - place) * 60_000, by)
        buyins = [buyin(start_ms + 1, by)] * (name in rebuys) + [last]
        return [id_of[name], New("GamePlayer", Name=New("PlayerName", Nickname=name), Buyins=buyins, AddOns=[])]

    def offer(**fields):
        profile = New("FeeProfile", Fee=22, Rake=New("PerPlayerRake", [2]), Chips=5000)
        return New("BuyConfig", Profiles=[profile], DefIndex=0, **fields)

    def level(big_blind):
        return New("GameRound", Minutes=20, SmallBlind=big_blind // 2, BigBlind=big_blind, Ante=0, GameType=2)

    players = [player(place, name) for place, name in enumerate(names)]
    portions = New("Map.from", [[id_of[name], amount] for name, amount in (deal or {}).items()])
    awarded = [[id_of[name]] * (still_in == 1) for name in names]
    tournament = New(
        "Tournament",
        UUID=f"{league}-{week}",
        LeagueName=league,
        SeasonName=season,
        Title=f'Week "{week + 1}"',
        Financials=New(
            "FinancialConfig",
            Buyins=offer(Allow=True),
            Rebuys=offer(Allow=True, LastRound=2, MaxPerPlayer=1),
            PointsForPlaying=New("UserFormula", Text=formula),
        ),
        Players=New(
            "GamePlayers",
            Players=New("Map.from", [*players[::-1], ["id-away", New("GamePlayer", Buyins=[])]]),
            Chops=New("GameChops", Chops=[New("GameChop", Portions=portions, Awarded=True)] * bool(deal)),
            Config=New("GamePlayersConfig", FullCreditHit=full_credit),
        ),
        Levels=New("GameLevels", Levels=[level(50), level(100), New("GameBreak", Minutes=10), level(200)]),
        Prizes=New(
            "GamePrizes",
            Prizes=[
                New(
                    "GamePrize", Type=0, Recipient=n, AmountType=1, CalculatedAmount=it, AwardedToPlayers=awarded[n - 1]
                )
                for n, it in enumerate(prizes, 1)
            ],
        ),
        Chips=New("GameChips", Chips=[New("GameChip", Label="Green", Value=25, Use=True, PerPlayer=200)]),
        History=New("GameHistory", History=[New("GameHistoryItem", Time=start_ms + DAY_MS // 4 + saved_later_ms)]),
        StartTime=start_ms,
    )
    cells = [New("LO.Cell", Html="<b>{round}</b>", Font=New("Font", Name="Tahoma", Size=n)) for n in range(layout)]
    return written({"V": "3.7.2", "T": tournament, "L": New("LO.Layout", Cells=cells)}).encode()
