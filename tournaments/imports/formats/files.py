from datetime import date

from room.kernel.rules.words import Words
from tournaments.imports.formats.reading import FileReading
from tournaments.imports.formats.results_sheet import SheetAnswers, read_results
from tournaments.imports.formats.tdt import read_tdt


def read_file(file: str, content: bytes, answers: SheetAnswers, today: date, words: Words) -> FileReading:
    if file.lower().endswith(".tdt") or b"new Tournament(" in content[:200]:
        return read_tdt(file, content, words)
    return read_results(file, content, answers, today, words)
