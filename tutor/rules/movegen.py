"""Which moves are legal."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from tutor.rules.pieces import Move, Piece, Side
from tutor.rules.squares import DIRECTIONS, SQUARES, bit, neighbour, squares_in


class _Way(NamedTuple):
    step: Move
    next_bit: int
    landing: int
    landing_bit: int


def _ways(piece: Piece, square: int) -> Iterator[_Way]:
    for direction in DIRECTIONS:
        if (piece.king or direction[0] == piece.side.forward) and (adjacent := neighbour(square, direction)):
            landing = neighbour(square, direction, 2) or 0
            yield _Way(Move((square, adjacent)), bit(adjacent), landing, landing and bit(landing))


_Ways = dict[int, tuple[_Way, ...]]
_WAYS: dict[Side, list[_Ways]] = {
    side: [{square: tuple(_ways(Piece(side, king), square)) for square in SQUARES} for king in (False, True)]
    for side in Side
}


@lru_cache(maxsize=4096)
def legal_moves(own: int, enemy: int, kings: int, side: Side) -> tuple[Move, ...]:
    empty = ~(own | enemy)
    ways_by_rank = _WAYS[side]
    steps: list[Move] = []
    jumps: list[Move] = []
    for square in squares_in(own):
        ways = ways_by_rank[kings >> square - 1 & 1]
        can_jump = False
        for step, next_bit, _landing, landing_bit in ways[square]:
            if next_bit & empty:
                steps.append(step)
            elif next_bit & enemy and landing_bit & empty:
                can_jump = True
        if can_jump:
            jumps += _jumps(ways, (square,), (), enemy, empty | bit(square))
    return tuple(jumps or steps)


def _jumps(ways: _Ways, path: tuple[int, ...], taken: tuple[int, ...], enemy: int, empty: int) -> list[Move]:
    # A man keeps a man's ways to the end, so it has none on the far row: crowning ends the move.
    longer = [
        move
        for step, over_bit, landing, landing_bit in ways[path[-1]]
        if over_bit & enemy and landing_bit & empty
        for move in _jumps(ways, (*path, landing), (*taken, step.target), enemy ^ over_bit, empty)
    ]
    return longer or [Move(path, taken)]
