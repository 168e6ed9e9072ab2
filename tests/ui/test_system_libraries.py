import subprocess
import sys
from types import SimpleNamespace

import pytest

from tutor.ui import system_libraries as libraries

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux needs the check")


def without_cursor(library):
    if "cursor" in library:
        raise OSError(library)


def test_each_window_system_needs_its_own_libraries():
    assert libraries.missing_libraries("xcb", without_cursor) == ["libxcb-cursor.so.0"]
    assert libraries.missing_libraries("wayland", without_cursor) == ["libwayland-cursor.so.0"]
    assert libraries.missing_libraries("offscreen", without_cursor) == []


@pytest.mark.parametrize(
    ("manager", "command"),
    [
        ("apt-get", "sudo apt-get update && sudo apt-get install -y libxcb-cursor0"),
        ("dnf", "sudo dnf install -y xcb-util-cursor"),
        ("pacman", "sudo pacman -S --needed --noconfirm xcb-util-cursor"),
    ],
)
@pytest.mark.parametrize("answer", ["y", "", None])
def test_packages_are_named_and_installed_only_with_consent(monkeypatch, capsys, manager, command, answer):
    ran = []
    monkeypatch.setattr(libraries, "missing_libraries", lambda platform: [] if ran else ["libxcb-cursor.so.0"])
    monkeypatch.setattr("shutil.which", lambda name: name == manager)
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    monkeypatch.setattr("subprocess.run", lambda words, check: ran.append(words) or SimpleNamespace(returncode=0))
    monkeypatch.setattr("sys.stdin", SimpleNamespace(isatty=lambda: answer is not None))
    monkeypatch.setattr("builtins.input", lambda question: answer)
    assert libraries.ensure_libraries("xcb") == (answer == "y")
    assert command in capsys.readouterr().err
    assert " && ".join(map(" ".join, ran)) == (command if answer == "y" else "")


def test_without_a_display_the_app_says_so_and_never_imports_qt(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    code = "import sys; from tutor.ui.app import run; print(run(None), 'PySide6' in sys.modules)"
    result = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["1", "False"]
    assert "There is no display" in result.stderr
