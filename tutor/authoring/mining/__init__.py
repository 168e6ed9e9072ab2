"""Finding puzzles in games and endgame tables, and confirming them by a much deeper search."""
