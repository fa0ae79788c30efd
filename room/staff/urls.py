from django.urls import path

from room.staff.routes import links, session

urlpatterns = [
    path("open/<slug:key>/", links.open_link),
    path("api/session/", session.CurrentSession.as_view()),
    path("api/session/pin/", session.TapIn.as_view()),
    path("api/session/owner/", session.FirstOwner.as_view()),
    path("api/session/device/", session.Pairing.as_view()),
    path("api/session/secrets/", session.OwnSecrets.as_view()),
    path("api/countersignatures/", session.Countersigning.as_view()),
    path("api/pairing-codes/", links.PairingCodes.as_view()),
    path("api/viewer-links/", links.ViewerLinks.as_view()),
]
