from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("room", "0002_merged_and_banned_players")]

    operations = [
        migrations.AddField("PlayerDetails", "country", models.CharField(blank=True, default="", max_length=200))
    ]
