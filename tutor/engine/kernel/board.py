"""Bitboard move generation.

A position is three 32-bit masks, `me`, `opp` and `kings`, seen from the mover: bit n-1 is square n when Black is to
move, and the board is turned round when White is. So the mover's men always advance towards bits 28 to 31.
A move is `origin | target << 5 | captured << 10`.
"""

import numpy as np
from numpy.typing import NDArray

from tutor.engine.kernel import helper, kernel
from tutor.engine.kernel.intrinsics import lowest_square, popcount, turn_board

BOARD = 0xFFFFFFFF
CROWNING_ROW = 0xF0000000
# Twelve kings have at most 48 steps; the rest is room for branching captures.
MAX_MOVES = 128
Moves = NDArray[np.int64]


@helper
def ahead_left(bits: int) -> int:
    return (bits & 0x0F0F0F0F) << 4 | (bits & 0x00E0E0E0) << 3


@helper
def ahead_right(bits: int) -> int:
    return (bits & 0x07070707) << 5 | (bits & 0x00F0F0F0) << 4


@helper
def back_left(bits: int) -> int:
    return (bits & 0xE0E0E0E0) >> 5 | (bits & 0x0F0F0F00) >> 4


@helper
def back_right(bits: int) -> int:
    return (bits & 0xF0F0F0F0) >> 4 | (bits & 0x07070700) >> 3


@helper
def _jumpers(going_ahead: int, going_back: int, targets: int, empty: int) -> int:
    ahead = back_right(back_right(empty) & targets) | back_left(back_left(empty) & targets)
    back = ahead_right(ahead_right(empty) & targets) | ahead_left(ahead_left(empty) & targets)
    return ahead & going_ahead | back & going_back


@helper
def jumpers(me: int, opp: int, kings: int) -> int:
    """The mover's pieces that can capture."""
    return _jumpers(me, me & kings, opp, ~(me | opp) & BOARD)


@helper
def threateners(me: int, opp: int, kings: int) -> int:
    """The opponent's pieces that could capture if it were their turn."""
    return _jumpers(opp & kings, opp, me, ~(me | opp) & BOARD)


@helper
def can_step(me: int, opp: int, kings: int) -> bool:
    reach = ahead_left(me) | ahead_right(me) | back_left(me & kings) | back_right(me & kings)
    return reach & ~(me | opp) != 0


@kernel("int64(int64[::1], int64, int64, int64, int64, int64, int64, int64)")
def _add_jumps(moves: Moves, count: int, origin: int, at: int, king: int, opp: int, empty: int, taken: int) -> int:
    before = count
    for direction in range(4 if king else 2):
        if direction == 0:
            over = ahead_left(at) & opp
            landing = ahead_left(over) & empty
        elif direction == 1:
            over = ahead_right(at) & opp
            landing = ahead_right(over) & empty
        elif direction == 2:
            over = back_left(at) & opp
            landing = back_left(over) & empty
        else:
            over = back_right(at) & opp
            landing = back_right(over) & empty
        if landing:
            count = _add_jumps(moves, count, origin, landing, king, opp ^ over, empty, taken | over)
    if count == before and count < len(moves):
        moves[count] = origin | lowest_square(at) << 5 | taken << 10
        count += 1
    return count


@helper
def _add_steps(moves: Moves, count: int, targets: int, origins: int) -> int:
    # A shift keeps the squares in order, so the lowest origin belongs to the lowest target.
    while targets:
        moves[count] = lowest_square(origins) | lowest_square(targets) << 5
        count += 1
        targets &= targets - 1
        origins &= origins - 1
    return count


@kernel("int64(int64[::1], int64, int64, int64)")
def generate(moves: Moves, me: int, opp: int, kings: int) -> int:
    """Fills `moves` with the legal moves, and returns how many there are."""
    empty = ~(me | opp) & BOARD
    count = me & 0  # not a literal, which a recursive kernel cannot take
    capturing = jumpers(me, opp, kings)
    if capturing:
        while capturing:
            piece = capturing & -capturing
            capturing ^= piece
            count = _add_jumps(moves, count, lowest_square(piece), piece, piece & kings, opp, empty | piece, me & 0)
        return count
    targets = ahead_left(me) & empty
    count = _add_steps(moves, count, targets, back_right(targets))
    targets = ahead_right(me) & empty
    count = _add_steps(moves, count, targets, back_left(targets))
    if me & kings:
        targets = back_left(me & kings) & empty
        count = _add_steps(moves, count, targets, ahead_right(targets))
        targets = back_right(me & kings) & empty
        count = _add_steps(moves, count, targets, ahead_left(targets))
    return count


@kernel("UniTuple(int64, 3)(int64, int64, int64, int64)")
def play(move: int, me: int, opp: int, kings: int) -> tuple[int, int, int]:
    """The position after the move, seen from the next mover."""
    origin, target, taken = 1 << (move & 31), 1 << (move >> 5 & 31), move >> 10 & BOARD
    crowned = target if kings & origin else target & CROWNING_ROW
    return turn_board(opp ^ taken), turn_board(me ^ origin | target), turn_board(kings & ~(origin | taken) | crowned)


@helper
def taken_count(move: int) -> int:
    return popcount(move >> 10 & BOARD)


@kernel("int64(int64[:, ::1], int64, int64, int64, int64)")
def perft(moves: Moves, me: int, opp: int, kings: int, depth: int) -> int:
    """Counts the lines of this length, to check the move generator against known figures. `moves` has a row a ply."""
    count = generate(moves[depth - 1], me, opp, kings)
    if depth == 1:
        return count
    total = 0
    for index in range(count):
        them, us, crowned = play(moves[depth - 1, index], me, opp, kings)
        total += perft(moves, them, us, crowned, depth - 1)
    return total
