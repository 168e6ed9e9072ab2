"""Errors whose message is fit to show to a user."""

from pathlib import Path


class TutorError(Exception):
    """The base of every error that we raise on purpose."""


class PositionError(TutorError):
    """A position that cannot be read, or cannot exist."""


class MoveTextError(TutorError):
    """Text that is not a move."""


class IllegalMoveError(TutorError):
    """A move that the rules refuse. The message says why."""


class AmbiguousMoveError(TutorError):
    """A shortened capture that fits more than one route."""


class FileFault(TutorError):
    """A fault in a user's file, which reads `file:line: cause`."""

    def __init__(self, path: Path | str, line: int | None, cause: str) -> None:
        super().__init__(path, line, cause)
        self.path = Path(path)
        self.line = line
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.path}:{self.line or 1}: {self.cause}"
