"""Learn: the course, and the lesson player."""

from tutor.ui.screens.learn.screen import LearnScreen

__all__ = ["LearnScreen"]
