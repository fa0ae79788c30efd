"""An uploaded picture is decoded and written afresh, so that what a TV is sent is pixels and nothing else."""

from base64 import b64encode
from hashlib import sha256
from io import BytesIO

from PIL import Image, ImageOps

from room.displays.models import Picture
from room.displays.rules import Displays
from room.kernel.rules.messages import Refusal

MAX_MEGABYTES = 10
MAX_MEGAPIXELS = 50
LONGEST_SIDE = 1920
# Beyond this many, those that no house shows make way.
MOST_KEPT = 200


def checked(file: bytes) -> bytes:
    too_large = Refusal(
        "too_large.picture",
        megabytes=MAX_MEGABYTES,
        megapixels=MAX_MEGAPIXELS,
    )
    if len(file) > MAX_MEGABYTES * 2**20:
        raise too_large
    try:
        with Image.open(BytesIO(file), formats=("PNG", "JPEG", "WEBP", "GIF")) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 10**6:
                raise too_large
            image.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            written = BytesIO()
            ImageOps.exif_transpose(image).convert("RGBA").save(written, "WEBP", quality=90)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise Refusal("bad_picture") from None
    return written.getvalue()


def keep(file: bytes, displays: Displays) -> str:
    content = checked(file)
    if Picture.objects.count() >= MOST_KEPT:
        Picture.objects.exclude(digest__in={it for style in displays.styles.values() for it in style.pictures}).delete()
    picture = Picture(sha256(content).hexdigest(), b64encode(content).decode())
    Picture.objects.bulk_create([picture], ignore_conflicts=True)
    return picture.digest
