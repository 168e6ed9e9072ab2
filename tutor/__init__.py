"""The rules of American checkers as a Python API. Whatever is not exported here is private."""

from tutor.errors import AmbiguousMoveError, IllegalMoveError, MoveTextError, PositionError, TutorError
from tutor.rules import Move, Piece, Position, Side

__all__ = [
    "AmbiguousMoveError",
    "IllegalMoveError",
    "Move",
    "MoveTextError",
    "Piece",
    "Position",
    "PositionError",
    "Side",
    "TutorError",
]
