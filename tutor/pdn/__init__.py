"""Reading and writing Portable Draughts Notation."""

from tutor.pdn.reader import Entry, PdnFile, Reading, read_file, read_games
from tutor.pdn.writer import save, write_game

__all__ = ["Entry", "PdnFile", "Reading", "read_file", "read_games", "save", "write_game"]
