from base64 import b64encode
from io import BytesIO

import pytest
from PIL import Image

from room.displays import pictures
from room.displays.rules import Displays, DisplayStyle, StyleDisplay
from room.kernel.rules.messages import Refusal
from tests.support.visitors import signed_in


def picture(size=(40, 20), kind="PNG", mode="RGB"):
    file = BytesIO()
    Image.new(mode, size).save(file, kind)
    return file.getvalue()


def test_an_upload_comes_back_as_pixels_alone_and_no_larger_than_a_tv(room):
    file = picture((3840, 100), "JPEG", "CMYK") + b"<script>"
    sent = signed_in(room, "director").send("/api/pictures/", {"file": b64encode(file).decode()})

    shown = signed_in(room, "viewer").get(f"/api/pictures/{sent.json()['digest']}/")

    assert (shown["Content-Type"], Image.open(BytesIO(shown.content)).size) == ("image/webp", (1920, 50))
    assert b"<script>" not in shown.content


@pytest.mark.parametrize(
    ("file", "code"),
    [
        (b"<svg onload='alert(1)'/>", "bad_picture"),
        (picture((400, 400))[:200], "bad_picture"),
        (picture(kind="BMP"), "bad_picture"),
        (picture((8000, 7000), mode="1"), "too_large"),
        (bytes(11 * 2**20), "too_large"),
    ],
    ids=["svg", "cut short", "another format", "too many pixels", "too many bytes"],
)
def test_what_is_no_picture_of_a_fair_size_is_refused(file, code):
    with pytest.raises(Refusal) as refused:
        pictures.checked(file)

    assert refused.value.code == code


def test_a_style_is_one_houses_own_and_must_be_readable(room):
    style = DisplayStyle("split", "#201040", logo=pictures.keep(picture(), Displays()), slides=("prizes",))

    room.do(StyleDisplay("bgp", style, was=DisplayStyle()))

    assert [room.view("display-style", house=house) for house in ("bgp", "tda")] == [style, DisplayStyle()]
    for command, code in (
        (StyleDisplay("bgp", DisplayStyle(), was=DisplayStyle()), "stale"),
        (StyleDisplay("bgp", DisplayStyle(background="#ffff00")), "hard_to_read"),
        (StyleDisplay("bgp", DisplayStyle(accent="#104030")), "hard_to_read"),
        (StyleDisplay("bgp", DisplayStyle(logo="0" * 64)), "not_found"),
    ):
        assert room.refused(command).code == code
