from typing import Any

from django.db import migrations, models


def mark_the_banned(apps: Any, editor: Any) -> None:
    banned = apps.get_model("room", "StoredEvent").objects.filter(type="player.banned").values("stream")
    apps.get_model("room", "PlayerListing").objects.filter(stream__in=banned).update(ever_banned=True)


class Migration(migrations.Migration):
    dependencies = [("room", "0001_initial")]

    operations = [
        migrations.AddField("PlayerListing", "ever_banned", models.BooleanField(db_index=True, default=False)),
        migrations.AddField(
            "PlayerListing", "merged_into", models.CharField(blank=True, db_index=True, default="", max_length=40)
        ),
        migrations.RunPython(mark_the_banned, migrations.RunPython.noop),
    ]
