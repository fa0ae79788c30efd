from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="JackpotRow",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("jackpot", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("house", models.CharField(max_length=40)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="JackpotLine",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("jackpot", models.CharField(max_length=40)),
                ("version", models.BigIntegerField()),
                ("at_ms", models.BigIntegerField()),
                ("table", models.CharField(blank=True, max_length=40)),
                ("hand", models.IntegerField(null=True)),
                ("pool_cents", models.BigIntegerField()),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("jackpot", "version"), name="one_line_an_event")],
            },
        ),
    ]
