import hmac
import json
import time
from base64 import b64decode, b64encode

import pytest

from hands.cash.rules.waiting import CallName, JoinList
from jackpots.rules.commands import ReverseClaim
from room.kernel.dispatch import Envelope
from room.kernel.models import StoredEvent
from room.kernel.rules.messages import Refusal
from room.outside import sending, views, webhooks
from room.outside.webhooks import PingWebhook, RemoveWebhook, RetryWebhook, SetWebhook
from tests.support.cash import CashGameRig
from tests.support.jackpots import ACES_FULL_BEATEN, BAD_BEAT, ONE_TWO, Pool, deal
from tests.support.receiver import Receiver
from tests.support.tournament import Night

ALL = ("results", "seat_calls", "jackpots")


@pytest.fixture
def receiver():
    with Receiver() as receiver:
        yield receiver


def send_due(room):
    for webhook in sending.webhooks_due(room.now_ms):
        while sending.deliver_next(webhook, room.world.clock, room.send):
            pass


def log(room, webhook):
    return views.deliveries(room.reader(), views.DeliveriesParams(webhook))


def test_a_receiver_that_is_down_for_an_hour_gets_everything_afterwards_in_order_and_signed(room, receiver):
    webhook = room.do(SetWebhook("Site", f"{receiver.url}/hook?token=hush", ALL)).webhook
    game = CashGameRig(room)
    names = [f"Player {number}" for number in range(4)]
    players = [game.person(name) for name in names]
    for player in players:
        room.do(JoinList(game.id, player))
    game.table()
    receiver.stop()
    for minute in range(60):
        if minute % 15 == 0:
            room.do(CallName(game.id, players[minute // 15]))
        send_due(room)
        room.now_ms += 60_000
    down = log(room, webhook)
    assert (down.waiting, down.next.failure) == (4, "unreachable")
    assert 10 <= down.next.attempts <= 12

    receiver.start()
    room.now_ms += sending.LONGEST_WAIT_MS
    send_due(room)
    assert [json.loads(one.body)["data"]["name"] for one in receiver.got] == names
    assert {one.status for one in log(room, webhook).deliveries} == {"delivered"}
    key = b64decode(room.view("webhooks")[0].secret.removeprefix("whsec_"))
    for path, headers, body in receiver.got:
        text = f"{headers['webhook-id']}.{headers['webhook-timestamp']}.".encode() + body
        assert headers["webhook-signature"] == f"v1,{b64encode(hmac.digest(key, text, 'sha256')).decode()}"
        assert path == "/hook?token=hush"
    assert not StoredEvent.objects.filter(body__contains="hush").exists()


def test_results_go_only_to_those_who_asked_and_a_preview_tells_nobody(room, receiver):
    room.do(SetWebhook("Pager", f"{receiver.url}/calls", ("seat_calls",)))
    webhook = room.do(SetWebhook("Site", f"{receiver.url}/results", ("results",))).webhook
    room.send(Envelope(PingWebhook(webhook), preview=True))
    night = Night(room, players=2, tablets=False)
    night.bust(2)
    send_due(room)

    [(path, _, body)] = receiver.got
    told = json.loads(body)
    assert (path, told["type"]) == ("/results", "tournament.finished")
    assert [one["player"] for one in told["data"]["placings"]] == [one.player for one in night.t.result.placings]


def test_a_redirect_is_not_followed_and_the_owner_can_skip_what_is_stuck(room, receiver):
    webhook = room.do(SetWebhook("Site", receiver.url, ALL)).webhook
    room.do(PingWebhook(webhook))
    room.do(PingWebhook(webhook))
    receiver.status = 307
    send_due(room)
    room.do(RetryWebhook(webhook))
    send_due(room)
    stuck = log(room, webhook).next
    assert (stuck.answer, [(one.path, one.headers["webhook-id"]) for one in receiver.got]) == (
        307,
        [("/", stuck.key)] * 2,
    )

    receiver.status = 204
    room.do(RetryWebhook(webhook, skip=stuck.key))
    assert room.refused(RetryWebhook(webhook, skip=stuck.key)).code == "not_found"
    send_due(room)
    assert [one.status for one in log(room, webhook).deliveries] == ["delivered", "skipped"]
    room.do(RemoveWebhook(webhook))
    assert room.refused(PingWebhook(webhook)).code == "not_found"


def test_one_process_holds_a_delivery_until_its_claim_runs_out(room, receiver):
    webhook = room.do(SetWebhook("Site", receiver.url, ALL)).webhook
    room.do(PingWebhook(webhook))
    room.do(PingWebhook(webhook))
    room.do(sending.BeginDelivery(webhook))
    send_due(room)
    assert receiver.got == []

    room.now_ms += sending.CLAIM_MS
    send_due(room)
    assert len(receiver.got) == 2


def test_a_receiver_that_answers_a_byte_at_a_time_is_cut_off(room, receiver, monkeypatch):
    monkeypatch.setattr(sending, "TIMEOUT_S", 0.2)
    webhook = room.do(SetWebhook("Site", receiver.url, ALL)).webhook
    room.do(PingWebhook(webhook))
    receiver.status = None
    began_s = time.monotonic()
    send_due(room)

    assert (log(room, webhook).next.failure, time.monotonic() - began_s < 4) == ("no_answer", True)


def test_bad_addresses_and_too_many_are_refused(room, receiver, monkeypatch):
    host = receiver.url.removeprefix("http://")
    for url in ("", host, f"ftp://{host}", f"http://a:b@{host}", f"http://{host}/a b", f"http://{host}99", "http://["):
        with pytest.raises(Refusal, match="Type an address"):
            room.do(SetWebhook("Site", url, ALL))
    monkeypatch.setattr(webhooks, "MOST_WEBHOOKS", 0)
    assert room.refused(SetWebhook("Site", receiver.url, ALL)).code == "too_many"


def test_a_jackpot_is_told_when_it_is_approved_and_when_that_is_taken_back(room, receiver):
    room.do(SetWebhook("Sign", receiver.url, ("jackpots",)))
    table, pool = CashGameRig(room, "windy-crest", ONE_TWO).table(6), Pool(room, BAD_BEAT)
    deal(room, table.id, *ACES_FULL_BEATEN, raise_to=1000)
    pool.approve()
    awards = pool.awards()
    pool.do(ReverseClaim, 1, "The cards were misread")
    send_due(room)

    won, taken_back = (json.loads(one.body) for one in receiver.got)
    assert (won["type"], taken_back["type"]) == ("jackpot.won", "jackpot.reversed")
    assert sorted(one["amount_cents"] for one in won["data"]["awards"]) == sorted(awards) != []
