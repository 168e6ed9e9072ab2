import numpy as np

from tutor.engine.kernel import board, root
from tutor.engine.kernel.evaluation import evaluate, material
from tutor.engine.network import load_weights
from tutor.engine.searcher import Searcher, Style, encode
from tutor.engine.tables.layout import mover_board
from tutor.rules import History, Position


def test_perft_to_depth_12():
    moves = np.zeros((12, board.MAX_MOVES), np.int64)
    counts = [board.perft(moves, *mover_board(Position.start()), depth) for depth in (1, 4, 8, 12)]
    assert counts == [7, 1469, 845_931, 388_623_673]


def test_the_kernel_and_the_rules_agree(random_positions):
    codes = np.zeros(board.MAX_MOVES, np.int64)
    for position in random_positions(4000):
        legal, before = position.legal_moves(), mover_board(position)
        assert sorted(codes[: board.generate(codes, *before)]) == sorted(encode(move, position.turn) for move in legal)
        for move in legal:
            assert board.play(encode(move, position.turn), *before) == mover_board(position.play(move))


def test_plain_search_is_minimax_to_exactly_its_depth(random_positions):
    searcher = Searcher(load_weights())

    def minimax(position, depth, ply):
        legal = position.legal_moves()
        if not legal:
            return ply - 30_000
        if depth <= 0 and not legal[0].is_capture:
            return evaluate(searcher.state, *mover_board(position))
        return max(-minimax(position.play(move), depth - 1, ply + 1) for move in legal)

    for position in random_positions(60):
        if legal := position.legal_moves():
            lines = searcher.search(History(position), legal, len(legal), Style(selective=False, tables=False), 3, None)
            assert {line.move: line.score for line in lines} == {m: -minimax(position.play(m), 2, 1) for m in legal}


def test_a_man_is_worth_about_a_hundred():
    searcher = Searcher(load_weights())
    searcher.set_limits(Style(), None, None)
    scores = [evaluate(searcher.state, 0xFFF, 0xFFF00000 ^ 1 << missing, 0) for missing in range(20, 32)]
    assert 70 < np.mean(scores) < 140
    assert material(0xFFF, 0xFFE00000, 0) == 100


def test_keys_tell_positions_apart(random_positions):
    boards = {mover_board(position) for position in random_positions(3000)}
    assert len({root.key_of(*each) for each in boards}) == len(boards)
