import pytest

from hands.formats.phh_file import parsed
from room.kernel.rules.messages import Refusal


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("a." * 40_000 + "a = 1", "nested too deeply"),
        ("min_bet = 0x" + "f" * 9000, "more than 100 digits"),
        ("min_bet = 1e" + "9" * 90, "far too large"),
        ("variant = ‘NT’", "curly quotation marks"),
        ("variant = 5", "“variant” must be text."),
    ],
    ids=range(5),
)
def test_a_hand_that_would_stall_or_break_the_parser_is_refused_in_plain_words(text, said):
    with pytest.raises(Refusal, match=said):
        parsed(text)
