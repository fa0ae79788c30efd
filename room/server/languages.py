"""Each request and socket is answered in the language that its device keeps in a cookie. A program sends none."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponseBase

from room.kernel.rules.language import speaking

COOKIE = "cardspeak_language"

Answer = Callable[[HttpRequest], HttpResponseBase]


def in_its_language(answer: Answer) -> Answer:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        with speaking(request.COOKIES.get(COOKIE)):
            return answer(request)

    return middleware
