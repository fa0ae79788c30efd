from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="HospitalityPaid",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("receipt", models.IntegerField()),
                ("player", models.CharField(db_index=True, max_length=40)),
                ("month", models.CharField(max_length=7)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="TableWithAbsence",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("table", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("tournament", models.CharField(db_index=True, max_length=40)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="TournamentRow",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("id", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=100)),
                ("phase", models.CharField(db_index=True, max_length=20)),
                ("starts_at_ms", models.BigIntegerField(db_index=True)),
                ("league", models.CharField(max_length=40, null=True)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="StackSample",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("tournament", models.CharField(max_length=40)),
                ("entry", models.IntegerField()),
                ("at_ms", models.BigIntegerField()),
                ("logical_time", models.BigIntegerField()),
                ("stack", models.BigIntegerField()),
            ],
            options={
                "indexes": [models.Index(fields=["tournament", "entry", "logical_time"], name="stacks_of_an_entry")],
            },
        ),
    ]
