"""Glicko-2 ratings as pure functions, after Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

_SCALE = 400 / math.log(10)
_TAU = 0.5
_TOLERANCE = 1e-6

MAX_DEVIATION = 350.0
PROVISIONAL_DEVIATION = 110.0
# A puzzle's rating is an estimate from its features, so it is trusted no more than a settled player's.
PUZZLE_DEVIATION = 100.0


@dataclass(frozen=True, slots=True)
class Rating:
    """A strength, how unsure it is, and how erratic its owner is. The default is a new learner's."""

    value: float = 800.0
    deviation: float = MAX_DEVIATION
    volatility: float = 0.06

    @property
    def provisional(self) -> bool:
        return self.deviation > PROVISIONAL_DEVIATION


def rate(player: Rating, results: Sequence[tuple[Rating, float]]) -> Rating:
    """The rating after one period's results, each an opponent and a score from 0 to 1."""
    if not results:
        return after_rest(player, 1)
    information = surprise = 0.0
    for opponent, score in results:
        weight = 1 / math.sqrt(1 + 3 * (opponent.deviation / _SCALE / math.pi) ** 2)
        # Past this gap the expected score rounds to 0 or 1, and the variance to infinity.
        gap = max(-15.0, min(15.0, weight * (player.value - opponent.value) / _SCALE))
        expected = 1 / (1 + math.exp(-gap))
        information += weight**2 * expected * (1 - expected)
        surprise += weight * (score - expected)
    spread = player.deviation / _SCALE
    volatility = _next_volatility(player.volatility, spread**2 + 1 / information, surprise / information)
    spread = 1 / math.sqrt(1 / (spread**2 + volatility**2) + information)
    return Rating(player.value + _SCALE * spread**2 * surprise, min(MAX_DEVIATION, _SCALE * spread), volatility)


def after_rest(player: Rating, periods: float) -> Rating:
    """The same strength, less surely known. Negative time, from a clock set back, changes nothing."""
    deviation = math.sqrt(player.deviation**2 + max(0.0, periods) * (player.volatility * _SCALE) ** 2)
    return replace(player, deviation=min(MAX_DEVIATION, deviation))


def rate_puzzle(player: Rating, puzzle_rating: float, *, solved: bool, idle_days: float = 0.0) -> Rating:
    """The rating after one puzzle. Each week away counts as one period without results."""
    return rate(after_rest(player, idle_days / 7), [(Rating(puzzle_rating, PUZZLE_DEVIATION), float(solved))])


def _next_volatility(volatility: float, variance: float, improvement: float) -> float:
    """Step 5 of the paper, by the Illinois method. `variance` is the player's and the results' together."""
    start = math.log(volatility**2)

    def slope(x: float) -> float:
        total = variance + math.exp(x)
        return math.exp(x) * (improvement**2 - total) / (2 * total**2) - (x - start) / _TAU**2

    if improvement**2 > variance:
        newest = math.log(improvement**2 - variance)
    else:
        newest = start - _TAU
        while slope(newest) < 0:
            newest -= _TAU
    kept, kept_slope, newest_slope = start, slope(start), slope(newest)
    while abs(newest - kept) > _TOLERANCE:
        guess = kept + (kept - newest) * kept_slope / (newest_slope - kept_slope)
        guess_slope = slope(guess)
        if guess_slope * newest_slope <= 0:
            kept, kept_slope = newest, newest_slope
        else:
            kept_slope /= 2
        newest, newest_slope = guess, guess_slope
    return math.exp(kept / 2)
