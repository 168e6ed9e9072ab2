"""Checking content, mining puzzles and training the evaluation."""
