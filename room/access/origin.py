from urllib.parse import urlsplit


def same_origin(origin: str | None, host: str) -> bool:
    """A browser names the page that is asking, which must be one of ours. A program names none."""
    if origin is None:
        return True
    try:
        return urlsplit(origin).netloc.lower() == host.lower() != ""
    except ValueError:
        return False
