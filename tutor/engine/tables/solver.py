"""The retrograde solver. Importing it loads Numba.

Plain moves lead back and forth between a table and its swapped twin, so the two are solved together. Captures and
crowns lead to tables that are solved already. One pass values those exits and counts each position's plain moves.
Then, a ply at a time, the positions just decided take back a move: whatever leads to a loss is won, and a position
whose last plain move has been found to lose is lost. What is never decided is drawn.
"""

from collections.abc import Iterator
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from tutor.engine.kernel import helper, kernel
from tutor.engine.kernel.board import (
    BOARD,
    CROWNING_ROW,
    MAX_MOVES,
    Moves,
    ahead_left,
    ahead_right,
    back_left,
    back_right,
    generate,
    jumpers,
    play,
)
from tutor.engine.kernel.intrinsics import turn_board
from tutor.engine.kernel.probe import CHOOSE, probe, table_index
from tutor.engine.tables.layout import MAN_SQUARES, MAX_PIECES, ROW, SQUARES, Material
from tutor.engine.tables.storage import Values

Numbers = NDArray[np.int64]

# Entries valued between two reports of progress.
_STRIDE = 1 << 20


def _groups() -> Numbers:
    """`[count, rank]` is the set of `count` squares with that rank. Ranks follow the order of the masks."""
    groups = np.zeros((MAX_PIECES, CHOOSE[SQUARES, MAX_PIECES - 1]), np.int64)
    for count in range(MAX_PIECES):
        masks = sorted(map(sum, combinations([1 << square for square in range(SQUARES)], count)))
        groups[count, : len(masks)] = masks
    return groups


_GROUPS = _groups()


@helper
def _spread(group: int, taken: int) -> int:
    """Puts the taken squares back as gaps."""
    while taken:
        below = (taken & -taken) - 1
        group = group & below | (group & ~below) << 1
        taken &= taken - 1
    return group


@helper
def _board_at(index: int, material: Numbers, groups: Numbers) -> tuple[int, int, int]:
    """The reverse of `table_index`."""
    free = SQUARES - material[0] - material[2]
    index, other_kings = divmod(index, CHOOSE[free - material[1], material[3]])
    index, my_kings = divmod(index, CHOOSE[free, material[1]])
    my_men, other_men = divmod(index, CHOOSE[MAN_SQUARES, material[2]])
    my_men, other_men = groups[material[0], my_men], groups[material[2], other_men] << ROW
    my_kings = _spread(groups[material[1], my_kings], my_men | other_men)
    other_kings = _spread(groups[material[3], other_kings], my_men | other_men | my_kings)
    return my_men | my_kings, other_men | other_kings, my_kings | other_kings


@helper
def _is_win(value: int) -> bool:
    return value != 0 and value & 1 == 0


@kernel("void(uint8[::1], uint8[::1], int64, int64, int64[::1], int64[:, ::1], uint8[::1], int64[::1], int64[::1])")
def _value_exits(
    values: Values,
    undecided: Values,
    first: int,
    last: int,
    material: Numbers,
    groups: Numbers,
    data: Values,
    offsets: Numbers,
    moves: Moves,
) -> None:
    """Sets each value to that of the best exit, and counts the moves that are not yet known to lose."""
    for index in range(first, last):
        me, opp, kings = _board_at(index, material, groups)
        if me & opp:
            continue
        quickest_win, slowest_loss, open_moves = 0, 1, 0
        for number in range(generate(moves, me, opp, kings)):
            move = moves[number]
            crowns = 1 << (move >> 5 & 31) & CROWNING_ROW and not kings >> (move & 31) & 1
            reply = 0
            if move >> 10 or crowns:
                next_me, next_opp, next_kings = play(move, me, opp, kings)
                reply = probe(data, offsets, next_me, next_opp, next_kings)
            if _is_win(reply):
                slowest_loss = max(slowest_loss, reply + 1)
                continue
            open_moves += 1
            if reply and (quickest_win == 0 or reply + 1 < quickest_win):
                quickest_win = reply + 1
        values[index] = quickest_win if quickest_win else slowest_loss
        undecided[index] = open_moves


@helper
def _take_back(me: int, opp: int, kings: int, piece: int, origin: int) -> int:
    """The index of the position before `piece` stepped from `origin`, or -1 if a capture was compulsory there."""
    me ^= piece | origin
    if kings & piece:
        kings ^= piece | origin
    return -1 if jumpers(me, opp, kings) else table_index(me, opp, kings)


@kernel("void(int64[::1], int64, int64[::1], int64[:, ::1], uint8[::1], uint8[::1])")
def _pass_back(
    decided: Numbers, value: int, material: Numbers, groups: Numbers, values: Values, undecided: Values
) -> None:
    """Tells the twin table's `values` that the positions in `decided` are worth `value`."""
    for index in decided:
        mover, other, crowned = _board_at(index, material, groups)
        me, opp, kings = turn_board(other), turn_board(mover), turn_board(crowned)
        empty = ~(me | opp) & BOARD
        pieces = me
        while pieces:
            piece = pieces & -pieces
            pieces ^= piece
            king = piece & kings
            origins = (back_left(piece) | back_right(piece) | ahead_left(king) | ahead_right(king)) & empty
            while origins:
                before = _take_back(me, opp, kings, piece, origins & -origins)
                origins &= origins - 1
                if before < 0:
                    continue
                known = values[before]
                if not _is_win(value):
                    if not _is_win(known) or known > value + 1:
                        values[before] = value + 1
                elif not _is_win(known):
                    undecided[before] -= 1
                    if undecided[before] == 0:
                        values[before] = max(known, value + 1)


def solve(material: Material, data: Values, offsets: Numbers) -> Iterator[int]:
    """Fills in this table and its twin within `data`, yielding roughly how many of their entries are done."""
    pair = sorted({material, material.swapped})
    values = {each: data[offsets[each.slot] : offsets[each.slot] + each.size] for each in pair}
    undecided = {each: np.zeros(each.size, np.uint8) for each in pair}
    counts = {each: np.array(each, np.int64) for each in pair}
    moves = np.zeros(MAX_MOVES, np.int64)
    steps = 0  # an entry takes one step to be counted, and one to be decided
    for each in pair:
        for first in range(0, each.size, _STRIDE):
            last = min(first + _STRIDE, each.size)
            _value_exits(values[each], undecided[each], first, last, counts[each], _GROUPS, data, offsets, moves)
            steps += last - first
            yield steps // 2
    value = 1
    while value <= max(int(table.max()) for table in values.values()):
        for each in pair:
            decided = np.flatnonzero(values[each] == value).astype(np.int64, copy=False)
            if value % 2:  # a loss counts only once no move is left open
                decided = decided[undecided[each][decided] == 0]
            _pass_back(decided, value, counts[each], _GROUPS, values[each.swapped], undecided[each.swapped])
            steps += len(decided)
            yield steps // 2
        value += 1
    for each in pair:
        values[each][(values[each] % 2 == 1) & (undecided[each] > 0)] = 0
