"""Lessons, puzzles, drills, games and reviews as state machines, with no Qt."""
