import pytest

from jackpots.rules.books import JackpotBooks, check_books
from room.kernel.rules.messages import BrokenInvariant


@pytest.mark.parametrize(
    "books",
    [JackpotBooks(drops_cents=100, pool_cents=99), JackpotBooks(paid_cents=100, pool_cents=-100)],
    ids=["a cent is lost", "more is paid than was there"],
)
def test_books_that_do_not_add_up_are_found(books):
    with pytest.raises(BrokenInvariant):
        check_books(books, "Bad Beat")
