"""Cardspeak as a user gets it: built into a wheel, and installed into an empty folder."""

import os
import subprocess
import sys
import sysconfig
from pathlib import Path


def install_wheel(folder):
    """Gives the `command` and `env` that run the installed copy, with no checkout and no Node within reach."""

    def run(*command):
        root = Path(__file__).parents[2]
        subprocess.run([sys.executable, "-m", *map(str, command)], cwd=root, check=True, capture_output=True)

    run("hatchling", "build", "-t", "wheel", "-d", folder / "dist")
    [wheel] = (folder / "dist").iterdir()
    run("pip", "install", "--no-deps", "--no-index", "--target", folder / "site", wheel)
    # -S leaves out the checkout's own editable install; the libraries still come from this environment.
    env = {"PYTHONPATH": os.pathsep.join([str(folder / "site"), sysconfig.get_path("purelib")]), "PATH": ""}
    return {"command": [sys.executable, "-S", str(folder / "site/bin/cardspeak")], "env": env}
