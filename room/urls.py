from importlib.util import find_spec

from django.urls import URLPattern, URLResolver, include, path, re_path

from room.api import links, pages, play, session
from room.registry import VIEWS


def _there(module: str) -> bool:
    return bool(find_spec(module.rpartition(".")[0]) and find_spec(module))


_OWN_ROUTES = {"audit": "room.audit.urls", "players": "room.players.urls", "houses": "room.houses.urls"}

urlpatterns: list[URLPattern | URLResolver] = [
    path("healthz", pages.alive),
    path("readyz", pages.ready),
    path("metrics", pages.metrics),
    path("open/<slug:key>/", links.open_link),
    path("api/schema/", pages.schema),
    path("api/session/", session.CurrentSession.as_view()),
    path("api/session/pin/", session.TapIn.as_view()),
    path("api/session/owner/", session.FirstOwner.as_view()),
    path("api/session/device/", session.Pairing.as_view()),
    path("api/countersignatures/", session.Countersigning.as_view()),
    path("api/pairing-codes/", links.PairingCodes.as_view()),
    path("api/viewer-links/", links.ViewerLinks.as_view()),
    path("api/commands/", play.Commands.as_view()),
    *([play.view_route("api/tables/", VIEWS["tables"], "list_tables")] if "tables" in VIEWS else []),
    *(play.view_route(f"api/views/{name}/", view) for name, view in sorted(VIEWS.items())),
    *(path(f"api/{prefix}/", include(module)) for prefix, module in _OWN_ROUTES.items() if _there(module)),
    re_path(r"^(?:api|assets)/", pages.no_such_route),
    re_path(r"", pages.screen),
]
