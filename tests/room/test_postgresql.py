import subprocess
import sys
from pathlib import Path

from tests.support.command_line import environment


def test_the_logs_own_tests_pass_on_postgresql_too(postgres):
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider", Path(__file__).parent / "log"],
        env=environment(CARDSPEAK_TEST_DATABASE_URL=postgres.new_database()),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stdout
    assert "database: postgresql" in done.stdout
