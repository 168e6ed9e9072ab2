# mypy: disable-error-code="untyped-decorator"
"""Fast games of the engine against itself, turned into training samples."""

import math
from typing import Any

import numpy as np
from numba import njit

from tutor.authoring.training.samples import SAMPLE, Samples
from tutor.engine.kernel.board import generate, jumpers, play
from tutor.engine.kernel.endings import quiet_after, table_value
from tutor.engine.kernel.evaluation import material
from tutor.engine.kernel.intrinsics import popcount
from tutor.engine.kernel.root import think
from tutor.engine.kernel.state import MAX_DEPTH, State
from tutor.engine.scores import DECISIVE, SCORE_SCALE
from tutor.engine.searcher import Searcher, Style
from tutor.engine.tables import Tables

_LONGEST_GAME = 200
_QUIET_LIMIT = 24  # shuffling kings teaches little
_SLIP_RATE = 0.03  # random moves lead to the lopsided positions that learners reach
_HOPELESS = 330
_HINDSIGHT = 0.9  # TD(lambda): the share of a target that comes from what happened next, and not from the search


@njit
def _chance(score: int) -> float:
    return (1 + math.tanh(score / SCORE_SCALE / 2)) / 2


@njit
def _play_game(state: State, game: Any, slipped: Any) -> tuple[int, float]:
    """Fills `game` with each position and its search's verdict. Returns their number, and the last mover's share."""
    me, opp, kings, quiet, length = 0xFFF, 0xFFF00000, 0, 0, 0
    random_plies = np.random.randint(2, 9)
    for ply in range(_LONGEST_GAME):
        state.root_count = generate(state.root_moves[:], me, opp, kings)
        if not state.root_count:
            return length, 0.0
        value = table_value(state, me, opp, kings)
        if value >= 0:
            return length, 0.5 if value == 0 else 1.0 - value % 2
        if ply < random_plies:
            move = _safe_random_move(state, me, opp, kings)
        else:
            state.past = quiet
            think(state, me, opp, kings, quiet, MAX_DEPTH if state.root_count > 1 else 2, 1)
            score = state.root_scores[0]
            if quiet >= _QUIET_LIMIT or ply == _LONGEST_GAME - 1:
                return length, 0.5 if popcount(me) == popcount(opp) else _chance(score)
            if abs(score) > _HOPELESS and np.random.random() < (0.5 if abs(score) > DECISIVE else 0.15):
                return length, _chance(score)
            sample = game[length]
            sample.inputs[0], sample.inputs[1] = me & ~kings, me & kings
            sample.inputs[2], sample.inputs[3] = opp & ~kings, opp & kings
            sample.material, sample.target = material(me, opp, kings), _chance(score)
            slipped[length] = np.random.random() < _SLIP_RATE
            move = _safe_random_move(state, me, opp, kings) if slipped[length] else state.root_moves[0]
            length += 1
        quiet = quiet_after(move, kings, quiet)
        me, opp, kings = play(move, me, opp, kings)
    return 0, 0.5


@njit
def _safe_random_move(state: State, me: int, opp: int, kings: int) -> int:
    """Usually one that leaves nothing to take at once."""
    move = 0
    for _attempt in range(3):
        move = state.root_moves[np.random.randint(0, state.root_count)]
        them, us, crowned = play(move, me, opp, kings)
        if not jumpers(them, us, crowned):
            break
    return move


@njit
def _fill(state: State, samples: Any, game: Any, slipped: Any, seed: int) -> None:
    np.random.seed(seed)
    count = 0
    while count < len(samples):
        length, share = _play_game(state, game, slipped)
        for index in range(length - 1, -1, -1):
            sample = game[index]
            share = sample.target if slipped[index] else (1 - _HINDSIGHT) * sample.target + _HINDSIGHT * (1 - share)
            sample.target = share
            men, own_kings, other_men, other_kings = sample.inputs.astype(np.int64)
            if count < len(samples) and not jumpers(men | own_kings, other_men | other_kings, own_kings | other_kings):
                samples[count] = sample
                count += 1


def self_play(weights: bytes, tables: Tables, count: int, nodes: int, seed: int) -> Samples:
    searcher = Searcher(weights)
    searcher.use_tables(tables)
    searcher.set_limits(Style(), None, nodes)
    samples = np.zeros(count, SAMPLE)
    _fill(searcher.state, samples, np.zeros(_LONGEST_GAME, SAMPLE), np.zeros(_LONGEST_GAME, np.bool_), seed)
    return samples
