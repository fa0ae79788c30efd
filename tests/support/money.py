"""Answers to the safeguards' questions, and a month's figures."""

import pytest

from room.kernel.dispatch import Envelope
from room.kernel.rules.messages import Refusal
from room.kernel.work import Assent
from room.money.journal import books_of
from room.money.rules.accounts import added
from room.money.rules.months import begins_ms, month_after, month_at
from room.money.rules.safeguards import Safeguards, SetSafeguards
from room.staff.countersigning import countersignature


def safeguard(room, **rules):
    room.do(SetSafeguards(Safeguards(**rules)), room.staff("owner"))


def approval(room, approver, asker, *confirms):
    room.now_ms += 1
    return Assent(countersignature(approver.staff, asker.staff, room.now_ms), confirms)


def answer(room, command, by, assent):
    return room.send(Envelope(command, assent=assent), by).answer


def refused_despite(room, command, by, assent):
    with pytest.raises(Refusal) as caught:
        answer(room, command, by, assent)
    return caught.value


def posted(room, month=None):
    """By account, with debits above zero."""
    books = books_of(room.reader(), month or month_at(room.now_ms, room.reader().words()))
    assert not any(sum(entry.postings.values()) for entry in books.entries)
    return added(entry.postings for entry in books.entries)


def end_the_month(room):
    """Waits for the next month, and gives the one that ended."""
    words = room.reader().words()
    month = month_at(room.now_ms, words)
    room.wait(seconds=(begins_ms(month_after(month), words) - room.now_ms) / 1000 + 60)
    return month
