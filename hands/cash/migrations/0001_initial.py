from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="CashHeld",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("player", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("amount_cents", models.BigIntegerField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CashMovement",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("key", models.CharField(max_length=120, primary_key=True, serialize=False)),
                ("shift", models.IntegerField(db_index=True)),
                ("table", models.CharField(max_length=40)),
                ("table_name", models.CharField(max_length=100)),
                ("receipt", models.IntegerField()),
                ("kind", models.CharField(max_length=12)),
                ("player", models.CharField(db_index=True, max_length=40)),
                ("name", models.CharField(max_length=100)),
                ("amount_cents", models.BigIntegerField()),
                ("at_ms", models.BigIntegerField()),
                ("by", models.CharField(max_length=100)),
                ("voided", models.BooleanField(default=False)),
                ("reason", models.TextField(blank=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CashSession",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("key", models.CharField(max_length=60, primary_key=True, serialize=False)),
                ("player", models.CharField(db_index=True, max_length=40)),
                ("number", models.IntegerField()),
                ("started_ms", models.BigIntegerField(db_index=True)),
                ("ended_ms", models.BigIntegerField(null=True)),
                ("played_ms", models.BigIntegerField()),
                ("comps_cents", models.BigIntegerField()),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CashShift",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("number", models.IntegerField(primary_key=True, serialize=False)),
                ("count", models.TextField()),
                ("second_signer", models.CharField(blank=True, max_length=100)),
                ("closed_ms", models.BigIntegerField(null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="CashTableShift",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("key", models.CharField(max_length=60, primary_key=True, serialize=False)),
                ("shift", models.IntegerField(db_index=True)),
                ("table", models.CharField(max_length=40)),
                ("name", models.CharField(max_length=100)),
                ("books", models.TextField()),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
