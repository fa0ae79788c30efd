"""Other systems: API keys, webhooks, and the overlay of a streamed table."""

from pathlib import Path

from room.kernel.features import Feature, command, view
from room.kernel.rules.roles import FLOOR, OWNER, SYSTEM_ONLY
from room.outside import keys, outbox, overlay, sending, views, webhooks
from room.outside.streams import OUTSIDE

feature = Feature(
    streams=[OUTSIDE],
    commands=[
        command(keys.make, roles=OWNER, about=OUTSIDE, on_the_wire=False),
        command(keys.revoke, roles=OWNER, about=OUTSIDE),
        command(webhooks.set_webhook, roles=OWNER, about=OUTSIDE),
        command(webhooks.remove, roles=OWNER, about=OUTSIDE),
        command(webhooks.ping, roles=OWNER, about=OUTSIDE),
        command(webhooks.retry, roles=OWNER, about=OUTSIDE),
        command(sending.begin, roles=SYSTEM_ONLY, about=OUTSIDE),
        command(sending.end, roles=SYSTEM_ONLY, about=OUTSIDE),
        command(overlay.set_overlay, roles=FLOOR, about=OUTSIDE),
        command(overlay.end_overlay, roles=FLOOR, about=OUTSIDE),
    ],
    reactions=[outbox.tell_results, outbox.tell_seat_call, outbox.tell_jackpot],
    views=[
        view("api-keys", views.api_keys, roles=OWNER, every_ms=300),
        view("webhooks", views.webhooks, roles=OWNER),
        view("webhook-deliveries", views.deliveries, roles=OWNER),
        view("overlays", views.overlays, roles=FLOOR, every_ms=500),
    ],
    routes="room.outside.urls",
    messages=[Path(__file__).with_name("messages.toml")],
)
