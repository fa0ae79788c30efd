from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="PenaltyRow",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("player", models.CharField(db_index=True, max_length=40)),
                ("table", models.CharField(max_length=40)),
                ("version", models.BigIntegerField()),
                ("logical_time", models.BigIntegerField()),
                ("at_ms", models.BigIntegerField()),
                ("kind", models.CharField(max_length=20)),
                ("count", models.IntegerField(default=0)),
                ("hands", models.IntegerField(default=0)),
                ("offence", models.CharField(default="other", max_length=20)),
                ("reason", models.TextField()),
                ("by", models.CharField(max_length=200)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="TableRow",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("table", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=200)),
                ("host", models.CharField(db_index=True, max_length=40)),
                ("host_kind", models.CharField(max_length=20)),
                ("opened_ms", models.BigIntegerField()),
                ("position", models.IntegerField()),
                ("closed", models.BooleanField(default=False)),
                ("called_ms", models.BigIntegerField(db_index=True, null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="HandRow",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("table", models.CharField(max_length=40)),
                ("number", models.IntegerField()),
                ("first_version", models.BigIntegerField()),
                ("start_version", models.BigIntegerField()),
                ("started_ms", models.BigIntegerField(db_index=True)),
                ("ended_version", models.BigIntegerField(null=True)),
                ("result", models.TextField(null=True)),
                ("corrected", models.BooleanField(default=False)),
                ("rulings", models.IntegerField(default=0)),
                ("withdrawn", models.BooleanField(default=False)),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("table", "number"), name="one_hand_a_number")],
            },
        ),
        migrations.CreateModel(
            name="RulingRow",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("table", models.CharField(max_length=40)),
                ("hand", models.IntegerField()),
                ("version", models.BigIntegerField()),
                ("at_ms", models.BigIntegerField(db_index=True)),
            ],
            options={
                "indexes": [models.Index(fields=["table", "hand"], name="rulings_of_a_hand")],
            },
        ),
    ]
