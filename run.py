#!/usr/bin/env python3
"""Runs Checkers Tutor from this folder, in a private environment that it makes or refreshes first.

python3 run.py           opens the app
python3 run.py test      runs the tests; further arguments go to pytest
python3 run.py ARGS      runs `checkers-tutor ARGS`
"""

from __future__ import annotations  # an old Python must get as far as the message about its age

import hashlib
import os
import runpy
import subprocess
import sys
from pathlib import Path

OLDEST_PYTHON = (3, 11)
PROJECT = Path(__file__).resolve().parent
ENVIRONMENT = PROJECT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run_or_explain(command: list[str | Path], advice: str) -> None:
    """Standard output belongs to the command that the user asked for, so set-up prints to standard error."""
    if subprocess.call(command, stdin=subprocess.DEVNULL, stdout=sys.stderr):
        sys.exit(advice)


def is_done(step: str, purpose: str) -> bool:
    record = ENVIRONMENT / f"{step}.done"
    return PYTHON.exists() and record.exists() and record.read_bytes() == os.fsencode(purpose)


def mark_done(step: str, purpose: str) -> None:
    (ENVIRONMENT / f"{step}.done").write_bytes(os.fsencode(purpose))


def prepare(extras: str) -> None:
    place = f"{sys.version_info[:2]} {sys.platform} {PROJECT}"
    if not is_done("create", place):
        print("Setting up Checkers Tutor. The first time takes a minute or two.", file=sys.stderr)
        run_or_explain(
            [sys.executable, "-m", "venv", "--clear", ENVIRONMENT],
            f"Could not make an environment in {ENVIRONMENT}. Check that you may write there.\n"
            "On Debian and Ubuntu, Python also needs: sudo apt install python3-venv",
        )
        mark_done("create", place)
    requirements = hashlib.sha256((PROJECT / "pyproject.toml").read_bytes()).hexdigest()
    if not is_done(f"install{extras}", requirements):
        run_or_explain(
            [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", f"{PROJECT}{extras}"],
            "Could not install what Checkers Tutor needs. Check the internet connection, then run this again.",
        )
        mark_done("install", requirements)
        mark_done(f"install{extras}", requirements)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Checkers Tutor needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if arguments[:1] != ["test"]:
        prepare("")
        return launch([str(PYTHON), "-P", "-m", "tutor.cli.main", *arguments])
    prepare("[test]")
    os.chdir(PROJECT)
    if not runpy.run_path("tutor/ui/system_libraries.py")["ensure_libraries"]():
        return 1
    return launch([str(PYTHON), "-m", "pytest", "--numprocesses=2", "--dist=loadfile", *arguments[1:]])


def launch(command: list[str]) -> int:
    if os.name == "nt":  # where exec would return to the prompt at once
        return subprocess.call(command)
    return os.execv(command[0], command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
