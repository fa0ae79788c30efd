import json
from typing import Any

from django.db import migrations, models


def list_entrants(apps: Any, editor: Any) -> None:
    row, rows = apps.get_model("tournaments", "EntrantRow"), {}
    types = ("tournament.entry_made", "tournament.entry_transferred")
    events = apps.get_model("room", "StoredEvent").objects.filter(type__in=types).order_by("-version")
    for stream, logical_time, body in events.values_list("stream", "logical_time", "body").iterator():
        tournament, player = stream.partition(":")[2], json.loads(body)["payload"]["player"]
        key = f"{tournament}/{player}"
        rows[key] = row(stream=stream, key=key, player=player, tournament=tournament, logical_time=logical_time)
    row.objects.bulk_create(rows.values(), batch_size=100)


class Migration(migrations.Migration):
    dependencies = [("room", "0001_initial"), ("tournaments", "0001_initial")]

    operations = [
        migrations.CreateModel(
            name="EntrantRow",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("key", models.CharField(max_length=81, primary_key=True, serialize=False)),
                ("player", models.CharField(db_index=True, max_length=40)),
                ("tournament", models.CharField(max_length=40)),
                ("logical_time", models.BigIntegerField()),
            ],
            options={"abstract": False},
        ),
        migrations.RunPython(list_entrants, migrations.RunPython.noop),
    ]
