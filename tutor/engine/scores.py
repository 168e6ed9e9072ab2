"""The scale of scores."""

import math

WIN = 30_000  # a game that is won in n plies scores WIN - n
PROVED = 29_000  # scores beyond this are such wins and losses
UNPROMISED_WIN = 25_000  # less the plies: the tables say win, but a draw rule may come first
DECISIVE = 20_000  # scores beyond this come from the end of the game or from a table, never from the evaluation
SCORE_SCALE = 38  # the score that multiplies the odds of winning by e


def win_chance(score: int) -> float:
    """The mover's expected share of the point, from 0 to 1. A draw counts as a half."""
    return (1 + math.tanh(score / SCORE_SCALE / 2)) / 2
