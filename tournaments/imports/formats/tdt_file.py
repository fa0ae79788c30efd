"""The parts of a file of The Tournament Director that we read, under its own names."""

import re
from collections import Counter
from contextlib import suppress
from typing import Annotated, Any, dataclass_transform

import msgspec
from msgspec import Meta, Struct, field

from room.kernel.rules.messages import MAX_TIME_MS, Refusal
from room.kernel.rules.text_files import unicode_text
from tournaments.imports.formats.javascript import data_in

MAX_TDT_BYTES = 4 * 1024 * 1024

Amount = Annotated[float, Meta(ge=-(10**9), le=10**9)]
Time = Annotated[int, Meta(ge=0, le=MAX_TIME_MS)]

# Contact details are among these: they are never read.
_UNWANTED = {"L", "Info", "Seat", "Seats", "Tokens", "Limits", "Events", "Rules", "LastPlayerMove", "ChipSets"}
_UNWANTED |= {"LastModified", "Notes", "ProfileName", "Round", "Source", "GameName", "ChipCount", "PaidInFull"}
_LAYOUT = re.compile(r'(?<=\))\s*,\s*"?L"?\s*:')
_STRING = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+(?:"|\\?\Z)', re.DOTALL)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Part(Struct, frozen=True, rename="pascal"):
    pass


class Profile(Part):
    fee: Amount = 0
    rake: tuple[Amount, ...] = ()
    chips: Amount = 0
    bounty_chip_cost: Amount = 0


class Offer(Profile):
    """Version 3.0 has one price, and later ones have profiles."""

    allow: bool = False
    profiles: tuple[Profile, ...] = ()
    def_index: int = 0
    last_round: int = 0
    max_per_player: int = 0

    def usual(self) -> Profile:
        return self.profiles[self.def_index % len(self.profiles)] if self.profiles else self


class Rake(Part):
    type: int = 0
    real: tuple[Amount, ...] = ()
    percent: tuple[Amount, ...] = ()


class UserFormula(Part):
    text: str = ""


class Financials(Part):
    buyins: Offer | None = None
    rebuys: Offer = Offer()
    add_ons: Offer = Offer()
    fixed_rake: Rake | tuple[Amount, ...] = ()
    house_contribution: Amount = 0
    guaranteed_pot: Amount = 0
    points_for_hit: Amount = 0
    points_for_playing: UserFormula = UserFormula()
    use_bounties: bool = False
    # Of version 3.0.
    entry_fee: Amount = 0
    entry_rake: tuple[Amount, ...] = field(name="PPRake", default=())
    starting_chips: Amount = 0
    default_bounty: Amount = 0
    fixed_rake_type: int = 0
    fixed_rake_percent: tuple[Amount, ...] = ()

    def entry(self) -> Profile:
        flat = Profile(self.entry_fee, self.entry_rake, self.starting_chips, self.default_bounty)
        return self.buyins.usual() if self.buyins else flat

    def rake(self) -> Rake:
        given = self.fixed_rake
        return given if isinstance(given, Rake) else Rake(self.fixed_rake_type, given, self.fixed_rake_percent)


class BustOut(Part):
    time: Time
    by: tuple[str | None, ...] | str = field(name="HitmanUUID", default=())

    def hitmen(self) -> list[str]:
        return [id for id in ([self.by] if isinstance(self.by, str) else self.by) if id]


class Purchase(Part):
    time: Time = 0
    amount: Amount = 0
    personal_bounty: Amount = 0
    rake: tuple[Amount, ...] = ()
    points: Amount = 0
    bust_out: BustOut | None = None


class PlayerName(Part):
    nickname: str = ""
    firstname: str = ""
    lastname: str = ""


class Player(Part):
    name: PlayerName = PlayerName()
    buyins: tuple[Purchase, ...] = ()
    add_ons: tuple[Purchase, ...] = ()
    cash_adjustment: Amount = 0
    points_adjustment: Amount = 0
    hits_adjustment: Amount = 0


class Portion(Part):
    amount: Amount


class Chop(Part):
    portions: dict[str, Amount | Portion] = {}
    awarded: bool = False


class Chops(Part):
    chops: tuple[Chop, ...] = ()


class Config(Part):
    full_credit_hit: bool = False


class Players(Part):
    players: dict[str, Player] = {}
    chops: Chops = Chops()
    config: Config = Config()


class Round(Part):
    """A break has no blinds."""

    minutes: Amount = 0
    small_blind: Amount = 0
    big_blind: Amount | None = None
    ante: Amount = 0
    game_type: int = 2


class Levels(Part):
    levels: tuple[Round, ...] = ()


class Prize(Part):
    # 0 is for a place, which is then the recipient.
    type: int = 0
    recipient: Any = None
    # 0 is a percent.
    amount_type: int = 0
    amount: Amount = 0
    calculated_amount: Amount = 0
    calculated_points: Amount = 0
    awarded_to_players: tuple[str, ...] = ()

    @property
    def place(self) -> int | None:
        return self.recipient if self.type == 0 and isinstance(self.recipient, int) else None


class Prizes(Part):
    prizes: tuple[Prize, ...] = ()
    round_to_nearest: Amount = 0


class Chip(Part):
    label: str = ""
    value: Amount = 0
    use: bool = True
    per_player: int = 0


class Chips(Part):
    chips: tuple[Chip, ...] = ()


class Table(Part):
    number_of_seats: int = 0


class Tables(Part):
    tables: tuple[Table, ...] = ()


class HistoryItem(Part):
    time: Time = 0


class History(Part):
    history: tuple[HistoryItem, ...] = ()


class Saved(Part):
    id: str = field(name="UUID")
    financials: Financials
    players: Players
    title: str = ""
    league_name: str = ""
    season_name: str = ""
    levels: Levels = Levels()
    prizes: Prizes = Prizes()
    chips: Chips = Chips()
    tables: Tables = Tables()
    history: History = History()
    start_time: Time = 0
    end_time: Time = 0


def cents(amount: float) -> int:
    return round(amount * 100)


def saved_in(content: bytes) -> Saved:
    if len(content) > MAX_TDT_BYTES:
        raise Refusal("too_large.tdt", most=MAX_TDT_BYTES // 1024**2)
    if not content.strip():
        raise Refusal("empty_file")
    text = unicode_text(content).strip("\0; \t\n")
    if not text.startswith("{") or "Tournament" not in text[:1000]:
        raise Refusal("damaged.not_tdt")
    signs = Counter(re.findall(r"[{}]", _STRING.sub("", text)))
    if signs["{"] > signs["}"]:
        raise Refusal("damaged.cut_short")
    try:
        return msgspec.convert(_tournament_in(text), Saved)
    except msgspec.ValidationError as error:
        raise Refusal("damaged.value", detail=str(error)[:200]) from None


def _tournament_in(text: str) -> Any:
    # The screen's layout comes last, and is most of the file.
    if layout := _LAYOUT.search(text):
        with suppress(Refusal, KeyError):
            return data_in(text[: layout.start()] + "}", _UNWANTED)["T"]
    return data_in(text, _UNWANTED).get("T")
