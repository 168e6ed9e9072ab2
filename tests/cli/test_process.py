"""What only a real process shows: signals, and streams that are closed."""

import os
import signal
import subprocess
import sys
import time

import pytest

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")
COMMAND = [sys.executable, "-m", "tutor.cli.main"]


def unread(*arguments):
    """Runs a command whose output has lost its reader."""
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer, "wb") as pipe:
        return subprocess.run([*COMMAND, *arguments], stdout=pipe, stderr=subprocess.PIPE, text=True, check=False)


def test_a_closed_pipe_is_no_fault_and_hides_none(tmp_path):
    games, tidy = tmp_path / "games.pdn", tmp_path / "tidy.pdn"
    games.write_text("1. 11-15 *")
    quiet = unread("games", games)
    assert (quiet.returncode, quiet.stderr) == (0, "")
    assert unread("games", games, "--output", tidy).returncode == 0 and "11-15" in tidy.read_text()
    assert unread("check", tmp_path / "missing.yaml").returncode == 1


def test_ctrl_c_ends_a_long_search_at_once(engine):
    with subprocess.Popen(
        [*COMMAND, "analyse", "-", "--time", "600", "--json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job inherits it ignored
    ) as process:
        try:
            process.stdin.write(b"W:WK32:BK26\nB:W21-32:B1-12\n")
            process.stdin.flush()
            process.stdout.readline()  # the tables answer the first, and the long search begins
            time.sleep(0.3)
            process.send_signal(signal.SIGINT)
            assert (process.wait(10), process.stderr.read()) == (-signal.SIGINT, b"")
        finally:
            process.kill()


def test_a_folder_that_cannot_be_made_is_named_plainly(cli, home):
    home.touch()
    result = cli("lessons", "--folder")
    assert (result.status, result.err) == (1, f"{home / 'lessons'}: Not a directory\n")
