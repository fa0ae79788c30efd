from django.urls import path

from room.phones.routes import claiming, mine

urlpatterns = [
    path("api/claim-codes/", claiming.ClaimCodes.as_view()),
    path("api/players/phone-address/", claiming.PhoneAddress.as_view()),
    path("api/phone/session/", claiming.CurrentPhone.as_view()),
    path("api/phone/claims/", claiming.Claims.as_view()),
    path("api/phone/sign-ups/", claiming.SignUps.as_view()),
    path("api/phone/record/", mine.MyRecord.as_view()),
    path("api/phone/hands/", mine.MyHands.as_view()),
    path("api/phone/replay/", mine.MyReplay.as_view()),
    path("api/phone/data/", mine.MyData.as_view()),
    path("api/phone/notifications/", mine.Notifications.as_view()),
]
