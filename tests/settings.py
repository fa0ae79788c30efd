import atexit
import os
import shutil
import tempfile

os.environ["CARDSPEAK_DATA"] = tempfile.mkdtemp(prefix="cardspeak-tests-")
atexit.register(shutil.rmtree, os.environ["CARDSPEAK_DATA"], ignore_errors=True)
# Tests never reach a database or a Redis that they did not start.
os.environ.pop("DATABASE_URL", None)
os.environ.pop("REDIS_URL", None)
if "CARDSPEAK_TEST_DATABASE_URL" in os.environ:
    os.environ["DATABASE_URL"] = os.environ["CARDSPEAK_TEST_DATABASE_URL"]

from room.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
