from django.db import models


class Picture(models.Model):
    """A logo or a sponsor's slide. The log names it by the SHA-256 of its bytes."""

    digest = models.CharField(max_length=64, primary_key=True)
    # A WebP in base64, which a backup holds as it holds any text.
    content = models.TextField()
