from django.db import migrations, models

from room.log import triggers


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="DeviceToken",
            fields=[
                ("token_hash", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("device", models.CharField(max_length=40)),
            ],
        ),
        migrations.CreateModel(
            name="FailedGuess",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("subject", models.CharField(db_index=True, max_length=200)),
                ("at_ms", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="OneTimeCode",
            fields=[
                ("code_hash", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("purpose", models.CharField(max_length=10)),
                ("table", models.CharField(blank=True, max_length=40)),
                ("issued_by", models.CharField(blank=True, max_length=40)),
                ("expires_ms", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="PlayerDetails",
            fields=[
                ("player", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("birth_date", models.DateField(null=True)),
                ("email", models.CharField(blank=True, max_length=200)),
                ("phone", models.CharField(blank=True, max_length=200)),
                ("address", models.CharField(blank=True, max_length=200)),
                ("tax_number", models.CharField(blank=True, max_length=200)),
            ],
        ),
        migrations.CreateModel(
            name="PlayerListing",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("player", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100)),
                ("league_id", models.CharField(blank=True, max_length=40)),
                ("name_key", models.TextField(db_index=True)),
                ("league_key", models.TextField(db_index=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                ("command", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("type", models.CharField(max_length=64)),
                ("staff", models.CharField(max_length=40, null=True)),
                ("answer", models.TextField()),
                ("versions", models.TextField()),
            ],
            options={
                "db_table": "log_receipt",
            },
        ),
        migrations.CreateModel(
            name="SealedHead",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("name", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("version", models.BigIntegerField()),
                ("hash", models.CharField(max_length=64)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Session",
            fields=[
                ("token_hash", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("staff", models.CharField(max_length=40)),
                ("device", models.CharField(max_length=40, null=True)),
                ("by_pin", models.BooleanField(default=False)),
                ("expires_ms", models.BigIntegerField()),
            ],
        ),
        migrations.CreateModel(
            name="StaffSecret",
            fields=[
                ("staff", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("password_hash", models.CharField(blank=True, max_length=200)),
                ("pin_hash", models.CharField(blank=True, max_length=200)),
            ],
        ),
        migrations.CreateModel(
            name="Stream",
            fields=[
                ("name", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("kind", models.CharField(db_index=True, max_length=20)),
                ("version", models.BigIntegerField()),
                ("hash", models.CharField(max_length=64)),
                ("logical_time", models.BigIntegerField()),
                ("play_version", models.BigIntegerField()),
            ],
            options={
                "db_table": "log_stream",
            },
        ),
        migrations.CreateModel(
            name="Timer",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("key", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("due_ms", models.BigIntegerField(db_index=True)),
                ("command", models.TextField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Snapshot",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("stream", models.CharField(max_length=64)),
                ("version", models.BigIntegerField()),
                ("shape", models.CharField(max_length=16)),
                ("state", models.TextField()),
            ],
            options={
                "db_table": "log_snapshot",
                "constraints": [models.UniqueConstraint(fields=("stream", "version"), name="one_snapshot_a_version")],
            },
        ),
        migrations.CreateModel(
            name="StoredEvent",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("stream", models.CharField(max_length=64)),
                ("version", models.BigIntegerField()),
                ("type", models.CharField(max_length=64)),
                ("server_time_ms", models.BigIntegerField()),
                ("logical_time", models.BigIntegerField(db_index=True)),
                ("command", models.CharField(max_length=64)),
                ("position", models.IntegerField()),
                ("staff", models.CharField(max_length=40, null=True)),
                ("body", models.TextField()),
                ("hash", models.CharField(max_length=64)),
            ],
            options={
                "db_table": "log_event",
                "constraints": [models.UniqueConstraint(fields=("stream", "version"), name="one_event_a_version")],
            },
        ),
        migrations.RunPython(triggers.install),
    ]
