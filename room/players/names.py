"""Names as they are kept, and as they are compared."""

import re
import unicodedata
from difflib import SequenceMatcher

MAX_NAME = 100

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "đ": "d", "ł": "l", "æ": "ae", "œ": "oe", "ı": "i", "þ": "th", "ð": "d"})
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200e\u200f\u2060\ufeff]")


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).split())


def search_key(text: str) -> str:
    """“José O’Neil-Núñez” is found as “jose oneil nunez”."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS)
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter) and letter not in "'’.")
    return " ".join(re.split(r"[\s,_-]+", bare)).strip()


def alike(key: str, other_key: str) -> bool:
    """The same words in any order, but for a middle name or one slip of the pen. Takes search keys."""
    words, others = set(key.split()), set(other_key.split())
    if words == others:
        return True
    if not words & others or min(len(words), len(others)) < 2 or re.search(r"\d", "".join(words ^ others)):
        return False
    if words < others or others < words:
        return True
    own, theirs = words - others, others - words
    return len(own) == len(theirs) == 1 and SequenceMatcher(None, own.pop(), theirs.pop()).ratio() >= 0.8
