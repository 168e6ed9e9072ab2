"""Looking a position up in the endgame tables, from inside the search."""

from math import comb

import numpy as np
from numpy.typing import NDArray

from tutor.engine.kernel import helper, kernel
from tutor.engine.kernel.intrinsics import popcount

# These are part of the tables' file format, and mirror tables/layout.py.
_MAX_PIECES = 5
_BASE = _MAX_PIECES + 1
CHOOSE = np.array([[comb(squares, pieces) for pieces in range(8)] for squares in range(33)], np.int64)


@helper
def _rank(group: int, taken: int) -> int:
    rank = count = 0
    while group:
        count += 1
        rank += CHOOSE[popcount((group & -group) - 1 & ~taken), count]
        group &= group - 1
    return rank


@helper
def table_index(me: int, opp: int, kings: int) -> int:
    """Where the position sits in the table of its material."""
    my_men, my_kings, other_men, other_kings = me & ~kings, me & kings, opp & ~kings, opp & kings
    men = my_men | other_men
    index: int = _rank(my_men, 0) * CHOOSE[28, popcount(other_men)] + _rank(other_men >> 4, 0)
    index = index * CHOOSE[32 - popcount(men), popcount(my_kings)] + _rank(my_kings, men)
    return int(
        index * CHOOSE[32 - popcount(men | my_kings), popcount(other_kings)] + _rank(other_kings, men | my_kings)
    )


@kernel("int64(uint8[::1], int64[::1], int64, int64, int64)")
def probe(data: NDArray[np.uint8], offsets: NDArray[np.int64], me: int, opp: int, kings: int) -> int:
    """-1 where no table covers the position, 0 for a draw, and otherwise the plies to the end plus one.

    The mover wins if the plies are odd. A mover with no pieces has lost in none.
    """
    if me == 0:
        return 1
    if popcount(me | opp) > _MAX_PIECES:
        return -1
    slot = popcount(me & ~kings) * _BASE + popcount(me & kings)
    slot = (slot * _BASE + popcount(opp & ~kings)) * _BASE + popcount(opp & kings)
    start = offsets[slot]
    if start < 0:
        return -1
    return int(data[start + table_index(me, opp, kings)])
