"""A player's own past, read when they ask for it, and their phone's notifications."""

from rest_framework.request import Request
from rest_framework.response import Response

from room.kernel.log import store
from room.kernel.routes import documented
from room.kernel.work import Reader, wall_clock_ms
from room.phones import push
from room.phones.routes.door import DownloadThrottle, PhoneRoute
from room.phones.views import hands, record


class MyRecord(PhoneRoute):
    @documented("read_my_record", gives=record.MyRecord)
    def get(self, request: Request) -> Response:
        """The player's latest results and sessions, their comps and their league standing."""
        with store.consistent_read():
            return Response(record.my_record(Reader(wall_clock_ms()), self.player))


class MyHands(PhoneRoute):
    @documented("read_my_hands", query=hands.MyHandsQuery, gives=hands.MyHands)
    def get(self, request: Request) -> Response:
        """The finished hands that the player was dealt into, the latest first."""
        with store.consistent_read():
            return Response(hands.my_hands(Reader(wall_clock_ms()), self.player, self.read_query(hands.MyHandsQuery)))


class MyReplay(PhoneRoute):
    @documented("read_my_replay", query=hands.MyHandQuery, gives=hands.MyReplay)
    def get(self, request: Request) -> Response:
        """One of those hands, step by step, with only the cards that were shown."""
        with store.consistent_read():
            return Response(hands.my_replay(Reader(wall_clock_ms()), self.player, self.read_query(hands.MyHandQuery)))


class MyData(PhoneRoute):
    throttle_classes = [DownloadThrottle]

    @documented("read_my_data", gives=record.MyData)
    def get(self, request: Request) -> Response:
        """The player's details, results, sessions, receipts and hands."""
        with store.consistent_read():
            return Response(record.my_data(Reader(wall_clock_ms()), self.player))


class Notifications(PhoneRoute):
    @documented("subscribe_to_push", takes=push.PushSubscription)
    def post(self, request: Request) -> Response:
        """Calls and table moves are pushed to this phone from now on."""
        push.subscribe(self.token_hash, self.read(push.PushSubscription))
        return Response(status=204)

    @documented("unsubscribe_from_push")
    def delete(self, request: Request) -> Response:
        """Nothing more is pushed to this phone."""
        push.unsubscribe(self.token_hash)
        return Response(status=204)
