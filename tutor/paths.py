"""Where shipped files, the learner's data and the cache live."""

import os
from pathlib import Path
from typing import Literal

_APP = "checkers-tutor"
_PACKAGE = Path(__file__).resolve().parent


def shipped(folder: Literal["lessons", "puzzles", "resources"]) -> Path:
    """A wheel holds these folders inside the package; a checkout holds them beside it."""
    packaged = _PACKAGE / "_data" / folder
    return packaged if packaged.is_dir() else _PACKAGE.parent / folder


def data_dir() -> Path:
    if home := os.environ.get("CHECKERS_TUTOR_HOME"):
        return Path(home).expanduser().absolute()
    import platformdirs

    return platformdirs.user_data_path(_APP, appauthor=False)


def cache_dir() -> Path:
    """For what can be made again: compiled code and built endgame tables."""
    import platformdirs

    return platformdirs.user_cache_path(_APP, appauthor=False)
