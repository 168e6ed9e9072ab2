"""Lessons and puzzles as data: the file formats and where the files are found."""
