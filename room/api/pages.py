"""The routes outside the API proper: the screens' page, the schema, and health checks."""

from django.conf import settings
from django.db import Error as DatabaseError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.views.decorators.http import require_safe

from room.api.schema import openapi
from room.log import store

# Nothing loads from anywhere else, and nothing that a user typed can run.
POLICY = (
    "default-src 'self'; img-src 'self' data: blob:; media-src 'self' data:; style-src 'self' 'unsafe-inline';"
    " connect-src 'self' ws://{host} wss://{host}; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)


@require_safe
def screen(request: HttpRequest) -> HttpResponse:
    """Every screen is this one page, which routes by its address."""
    page = settings.SCREENS / "index.html"
    if not page.exists():
        return HttpResponse("The screens are not built. Run `make screens`.", "text/plain", status=503)
    headers = {"Cache-Control": "no-cache", "Content-Security-Policy": POLICY.format(host=request.get_host())}
    return HttpResponse(page.read_bytes(), headers=headers)


@require_safe
def schema(request: HttpRequest) -> JsonResponse:
    return JsonResponse(openapi())


def no_such_route(request: HttpRequest) -> JsonResponse:
    problem = {"code": "not_found", "message": "There is no such route. /api/schema/ lists them."}
    return JsonResponse({"error": problem, "current": None}, status=404)


@require_safe
def alive(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"ok": True})


@require_safe
def ready(request: HttpRequest) -> JsonResponse:
    """Ready to take taps. Without Redis it still is: other processes' screens are then two seconds late."""
    try:
        ok = store.heads(["room"])["room"].version > 0
    except DatabaseError:
        ok = False
    return JsonResponse({"ok": ok}, status=200 if ok else 503)
