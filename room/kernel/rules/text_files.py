"""Text as people's editors and spreadsheets really save it."""

import chardet

UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
# A few names are too little to tell code pages apart: offered more, a detector misreads Western lists as well.
_DETECTED = (*UNICODE, "cp1252")


def encoding_of(content: bytes) -> str | None:
    """None for a file that is not text."""
    found = chardet.detect(content, include_encodings=_DETECTED, max_bytes=len(content) + 1, compat_names=False)
    return found["encoding"]


def unicode_text(content: bytes) -> str:
    """What cannot be read becomes U+FFFD, so that a parser can say where it is."""
    return plain_lines(content.decode(encoding_of(content) or "ascii", "replace"))


def plain_lines(text: str) -> str:
    """Every line ends in a line feed alone, and the marks that Windows programs put at either end are gone."""
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff").removesuffix("\x1a")
