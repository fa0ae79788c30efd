from django.urls import path

from room.outside import keys, overlay

urlpatterns = [
    path("api/keys/", keys.ApiKeys.as_view()),
    path("api/overlay/", overlay.OverlayFrames.as_view()),
]
