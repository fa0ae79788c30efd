from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="ImportedNight",
            fields=[
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("id", models.CharField(max_length=40, primary_key=True, serialize=False)),
                ("batch", models.CharField(db_index=True, max_length=40)),
                ("imported_at_ms", models.BigIntegerField()),
                ("imported_by", models.CharField(max_length=100)),
                ("played_at_ms", models.BigIntegerField(db_index=True)),
                ("saved_at_ms", models.BigIntegerField()),
                ("digest", models.CharField(max_length=16)),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="ImportedPlayer",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("stream", models.CharField(db_index=True, max_length=64)),
                ("source_id", models.CharField(max_length=400)),
                ("player", models.CharField(max_length=40)),
                ("played_at_ms", models.BigIntegerField()),
                ("logical_time", models.BigIntegerField()),
            ],
            options={
                "abstract": False,
            },
        ),
    ]
