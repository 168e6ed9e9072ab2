"""The Puzzles screen."""

from tutor.ui.screens.puzzles.screen import PuzzlesScreen

__all__ = ["PuzzlesScreen"]
