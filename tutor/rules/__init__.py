"""The rules of American checkers, and its notation."""

from tutor.rules.game import Game, Node
from tutor.rules.history import QUIET_PLY_LIMIT, Ending, History, Outcome
from tutor.rules.pieces import Move, Piece, Side
from tutor.rules.position import Position
from tutor.rules.refusals import Reason, Refusal, explain_refusal

__all__ = [
    "QUIET_PLY_LIMIT",
    "Ending",
    "Game",
    "History",
    "Move",
    "Node",
    "Outcome",
    "Piece",
    "Position",
    "Reason",
    "Refusal",
    "Side",
    "explain_refusal",
]
