"""Past results in a spreadsheet: a row for each result, or a grid of players by nights."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from typing import Annotated, Literal, NamedTuple
from zoneinfo import ZoneInfo

from msgspec import Meta

from room.kernel.rules.messages import Message, Refusal, Strict, message
from room.kernel.rules.words import Words
from room.players.columns import MAX_TITLE_ROWS, use_of
from room.players.dates import DateOrder, order_shown
from room.players.names import search_key
from room.players.sheets import Row, read_workbook
from tournaments.imports.formats import cells
from tournaments.imports.formats.reading import MAX_NIGHTS, FileQuestion, FileReading, Unclear, name_in, within_limits
from tournaments.imports.rules.past import MAX_PLAYERS, PastNight, PastResult

_USES = cells.by_heading(
    {
        "name": "nickname, nick, who",
        "date": "date, day, played, played on, date played, game date, event date, tournament date, when, datum, fecha",
        "night": "tournament, tournament name, event, event name, game, night, week, title, tournoi, torneo, turnier",
        "league": "league, league name, ligue, liga",
        "season": "season, season name, saison, temporada",
        "place": "place, position, pos, rank, finish, finished, finish position, placing, result, rang, platz, puesto",
        "points": "points, pts, score, league points, punkte, puntos",
        "prize": "prize, prizes, prize money, prize won, winnings, won, payout, cash, gain, gains, gewinn, premio",
        "knockouts": "knockouts, knock outs, ko, kos, hits, kills, eliminations",
        "rebuys": "rebuys, rebuy, recaves",
        "add_ons": "add ons, add on",
        "buy_in": "buy in, entry, entry fee",
        "cost": "cost, total cost, spent, paid in, total paid",
    }
)
_NUMBERED_NIGHT = re.compile(
    r"(?:(?:week|wk|w|night|game|g|round|rd|r|event|tournament|t) ?)?#?(\d{1,3})", re.IGNORECASE
)
_DAY_WITHOUT_A_YEAR = re.compile(r"\d\d?[-/. ]+(\d\d?|[a-z]{3,9})\.?|[a-z]{3,9}\.?[- ]\d\d?", re.IGNORECASE)
_SUMMARY = re.compile(r"(grand |sub)?totals?:?|sum|count|average|players|entries|entrants", re.IGNORECASE)
# A sheet gives a day and no hour.
_EVENING = time(19)
NAME_ID = "name:"


class SheetAnswers(Strict):
    sheet: Annotated[str, Meta(max_length=100)] | None = None
    encoding: Annotated[str, Meta(max_length=40, pattern=r"^[\w-]*$")] | None = None
    dates: DateOrder | None = None
    decimal: cells.DecimalMark | None = None
    # What the cells of a grid hold.
    cells: Literal["places", "points"] | None = None
    # For a grid whose nights are numbered: the day of number 1. The others follow a week apart.
    first_night: date | None = None


class _Night(NamedTuple):
    day: date
    name: str
    league: str = ""
    season: str = ""


def read_results(file: str, content: bytes, answers: SheetAnswers, today: date, words: Words) -> FileReading:
    book = read_workbook(content, answers.encoding or None)
    if answers.sheet and answers.sheet not in book.sheets:
        raise Refusal("unknown_sheet", sheet=answers.sheet, names=list(book.sheets))
    sheets = {name: _Sheet(rows, answers, today, words) for name, rows in book.sheets.items()}
    usable = [name for name, sheet in sheets.items() if sheet.columns and name == (answers.sheet or name)]
    if not usable:
        raise Refusal("no_results.headings")
    try:
        if len(usable) > 1:
            raise Unclear(FileQuestion("sheet", words.say(message("history.ask_sheet", names=usable)), tuple(usable)))
        nights = sheets[usable[0]].nights()
    except Unclear as unclear:
        return FileReading(file, question=unclear.question)
    notes = sheets[usable[0]].notes + [message("history.encoding", encoding=book.encoding)] * bool(book.encoding)
    return FileReading(file, nights, notes=tuple(map(words.say, notes)))


def _use(heading: str) -> str | None:
    name_part = use_of(heading)
    return _USES.get(cells.heading_key(heading)) or (name_part if name_part in ("name", "first", "last") else None)


class _Sheet:
    def __init__(self, rows: list[Row], answers: SheetAnswers, today: date, words: Words) -> None:
        self.answers, self.today, self.words = answers, today, words
        self.notes: list[Message] = []
        self.found: defaultdict[_Night, dict[str, tuple[int, PastResult]]] = defaultdict(dict)
        self.columns: dict[str, int] = {}
        for at, heading in enumerate(rows[:MAX_TITLE_ROWS]):
            columns = {use: n for n, cell in reversed(list(enumerate(heading.cells))) if (use := _use(cell))}
            named = columns.keys() & {"name", "first", "last"}
            self.grid = [n for n, cell in enumerate(heading.cells) if self._is_a_night(cell)]
            if named and "date" in columns and columns.keys() & {"place", "points"}:
                self.grid = []
            elif not (self.grid and (named or self._heads_a_grid(heading))):
                continue
            self.heading, self.columns = heading, columns
            self.rows = [row for row in rows[at + 1 :] if row.cells != heading.cells]
            if not named:
                texts = Counter(
                    n for row in self.rows for n in range(self.grid[0]) if any(map(str.isalpha, row.cell(n)))
                )
                columns["name"] = max(texts, key=texts.__getitem__, default=0)
            break

    def _heads_a_grid(self, heading: Row) -> bool:
        """Above its names, a grid may have nothing, or the season's title."""
        dates = sum(bool(cells.days_in(heading.cell(n), None, self.today)) for n in self.grid)
        return self.grid[0] > 0 and (dates > 1 or (len(self.grid) > 1 and not heading.cell(0)))

    def _is_a_night(self, cell: str) -> bool:
        return bool(
            cells.days_in(cell, None, date(self.today.year + 1, 12, 31))
            or _NUMBERED_NIGHT.fullmatch(cell)
            or _DAY_WITHOUT_A_YEAR.fullmatch(cell)
        )

    def nights(self) -> tuple[PastNight, ...]:
        used = {
            *self.grid,
            *(n for use, n in self.columns.items() if not self.grid or use in ("name", "first", "last")),
        }
        if unused := [cell[:40] for n, cell in enumerate(self.heading.cells) if cell and n not in used]:
            self.notes.append(message("history.unused_columns", names=unused))
        if self.grid:
            self._read_grid()
        else:
            self._read_rows()
        if not self.found:
            raise Refusal("no_results.rows")
        if len(self.found) > MAX_NIGHTS:
            raise Refusal("too_many.nights", most=MAX_NIGHTS)
        return tuple(
            self._night(night, [it for _, it in found.values()]) for night, found in sorted(self.found.items())
        )

    def _cell(self, row: Row, use: str) -> str:
        return row.cell(self.columns[use]) if use in self.columns else ""

    def _name(self, row: Row) -> str:
        name = name_in(self._cell(row, "name") or f"{self._cell(row, 'first')} {self._cell(row, 'last')}")
        return "" if _SUMMARY.fullmatch(name) else name

    def _day(self, cell: str, line: int, order: DateOrder | None) -> date:
        days = cells.days_in(cell, order, self.today)
        if len(days) > 1:
            raise Unclear(FileQuestion("dates", self.words.say(message("history.ask_dates", line=line, cell=cell))))
        if not days:
            raise Refusal("bad_cell.date", line=line, cell=cell[:40])
        return days.pop()

    def _place(self, cell: str, line: int) -> int | None:
        if (place := cells.place_in(cell)) is None and not cells.is_blank(cell):
            raise Refusal("bad_cell.place", line=line, cell=cell[:40])
        return place

    def _add(self, night: _Night, line: int, result: PastResult) -> None:
        if earlier := self.found[night].get(result.source_id):
            raise Refusal("bad_cell.twice", name=result.name, day=str(night.day), line=line, earlier=earlier[0])
        try:
            self.found[night][result.source_id] = line, within_limits(result)
        except Refusal:
            raise Refusal("bad_cell.range", line=line) from None

    def _read_rows(self) -> None:
        order = self.answers.dates or order_shown(self._cell(row, "date") for row in self.rows)
        figures = (
            self._cell(row, use) for row in self.rows for use in ("points", "prize", "knockouts", "buy_in", "cost")
        )
        mark = self.answers.decimal or cells.decimal_shown(figures)
        night, skipped = None, []
        for row in self.rows:
            name, place, points = self._name(row), self._cell(row, "place"), self._cell(row, "points")
            if not name or (cells.is_blank(place) and cells.is_blank(points)):
                skipped.append(row.line)
                continue
            title, league, season = (name_in(self._cell(row, use)) for use in ("night", "league", "season"))
            # A night's date is often typed once, or its cells are merged.
            if self._cell(row, "date") or night is None:
                night = _Night(self._day(self._cell(row, "date"), row.line, order), title, league, season)
            elif title:
                night = night._replace(name=title)
            self._add(night, row.line, self._result(row, name, mark))
        if skipped:
            self.notes.append(message("history.skipped_lines", count=len(skipped), lines=skipped[:10]))

    def _result(self, row: Row, name: str, mark: cells.DecimalMark | None) -> PastResult:
        def figure(use: str, *, has_fractions: bool = False) -> Decimal | None:
            """An empty cell is nought, and a column that is not there is not recorded."""
            found = cells.number_in(self._cell(row, use), row.line, mark, has_fractions=has_fractions)
            return Decimal(0) if found is None and use in self.columns and use not in ("buy_in", "cost") else found

        def whole(use: str, times: int = 1) -> int | None:
            return None if (found := figure(use)) is None else round(found * times)

        points, knockouts = figure("points", has_fractions=True), figure("knockouts", has_fractions=True)
        rebuys, add_ons, buy_in, cost = whole("rebuys"), whole("add_ons"), whole("buy_in", 100), whole("cost", 100)
        return PastResult(
            source_id=_id_of(name),
            name=name,
            place=self._place(self._cell(row, "place"), row.line),
            points=None if points is None else float(points),
            knockouts=None if knockouts is None else float(knockouts),
            rebuys=rebuys,
            add_ons=add_ons,
            buy_in_cents=buy_in,
            # What a rebuy cost is not known.
            cost_cents=buy_in if cost is None and not (rebuys or add_ons) else cost,
            prize_cents=whole("prize", 100),
        )

    def _read_grid(self) -> None:
        filled = [
            (row, n)
            for row in self.rows
            for n in self.grid
            if self._name(row) and not cells.is_blank(row.cell(n)) and not re.fullmatch("0([.,]0+)?", row.cell(n))
        ]
        typed = {row.cell(n) for row, n in filled}
        nights = {n: self._night_of_column(n) for n in sorted({n for _, n in filled})}
        holds = self.answers.cells or self._grid_holds(typed)
        mark = self.answers.decimal or cells.decimal_shown(typed)
        for row, n in filled:
            name, cell = self._name(row), row.cell(n)
            if holds == "places":
                result = PastResult(_id_of(name), name, place=self._place(cell, row.line))
            else:
                points = cells.number_in(cell, row.line, mark, has_fractions=True)
                result = PastResult(_id_of(name), name, points=float(points or 0))
            self._add(nights[n], row.line, result)

    def _grid_holds(self, typed: set[str]) -> str:
        """Whole numbers alone could be either: a point for each player beaten looks just like places."""
        if any(cells.place_in(cell) is None for cell in typed):
            return "points" if not any(re.search(r"\d(st|nd|rd|th)", cell) for cell in typed) else "places"
        if any(cell[-1].isalpha() for cell in typed) or not typed:
            return "places"
        raise Unclear(FileQuestion("cells", self.words.say(message("history.ask_cells"))))

    def _night_of_column(self, column: int) -> _Night:
        cell, line = self.heading.cell(column), self.heading.line
        if numbered := _NUMBERED_NIGHT.fullmatch(cell):
            if self.answers.first_night is None:
                raise Unclear(
                    FileQuestion("first_night", self.words.say(message("history.ask_first_night", cell=cell)))
                )
            first = min(self.answers.first_night, self.today)
            day = self._day(str(first + timedelta(weeks=max(int(numbered[1]) - 1, 0))), line, None)
            return _Night(day, cell)
        order = self.answers.dates or order_shown(self.heading.cell(n) for n in self.grid)
        # Two games on one day have a column each.
        game = [self.heading.cell(n) for n in self.grid if n <= column].count(cell)
        return _Night(self._day(cell, line, order), "" if game == 1 else str(game))

    def _night(self, night: _Night, results: Sequence[PastResult]) -> PastNight:
        name = night.name
        if not name or name.isdigit():
            name = self.words.say(
                message("history.numbered_night", number=name) if name else message("history.untitled")
            )
        if len(results) > MAX_PLAYERS:
            raise Refusal("too_large.field", night=name, most=MAX_PLAYERS)
        ordered = sorted(results, key=lambda it: (it.place is None, it.place, -(it.points or 0), it.source_id))
        if (ordered[0].place or 1) > 1:
            self.notes.append(message("history.no_winner", night=name, day=str(night.day)))
        buy_ins = [it.buy_in_cents for it in ordered if it.buy_in_cents is not None]
        return within_limits(
            PastNight(
                source="sheet",
                source_id=f"{night.day}/{search_key(night.name)[:200]}",
                name=name,
                played_at_ms=int(
                    datetime.combine(night.day, _EVENING, ZoneInfo(self.words.time_zone)).timestamp() * 1000
                ),
                results=tuple(ordered),
                league_name=night.league or None,
                season_name=night.season or None,
                buy_ins_cents=sum(buy_ins) if len(buy_ins) == len(ordered) else None,
                pool_cents=None if ordered[0].prize_cents is None else sum(it.prize_cents or 0 for it in ordered),
            )
        )


def _id_of(name: str) -> str:
    """“Lopez, Ana” and “Ana López” are one player."""
    return NAME_ID + " ".join(sorted(search_key(name).split()))[:300]
