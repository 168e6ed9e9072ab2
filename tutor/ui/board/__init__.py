"""The one board that every screen uses."""

from tutor.ui.board.widget import Board

__all__ = ["Board"]
