from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0002_entrants")]

    operations = [
        migrations.CreateModel(
            name="EnvelopeSalt",
            fields=[
                ("commitment", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("salt", models.CharField(max_length=64)),
            ],
        ),
    ]
