"""Lines of play that the rules and the endgame tables settle without a search."""

from collections.abc import Callable

from tutor.engine.interface import Line, Result
from tutor.engine.scores import WIN
from tutor.engine.tables import Tables
from tutor.rules import History, Move, Position

_DRAWN_LINE_PLIES = 8


def exact_line(history: History, move: Move, tables: Tables, ends_in_time: Callable[[History], bool]) -> Line | None:
    """None unless the move's result is proved, with the draw rules taken into account."""
    after = history.play(move)
    if outcome := after.outcome:
        if outcome.winner:
            return Line((move,), WIN - 1, Result.WIN, 1)
        return Line((move,), 0, Result.DRAW)
    exact = tables.probe(after.position)
    if exact is None:
        return None
    if exact.result is Result.DRAW:
        return Line((move,), 0, Result.DRAW)
    if not ends_in_time(after):
        return None
    result, plies = exact.result.opposite, (exact.plies or 0) + 1
    return Line((move,), WIN - plies if result is Result.WIN else plies - WIN, result, plies)


def continuation(position: Position, tables: Tables) -> list[Move]:
    """Best play while the tables cover it: the quickest win against the longest defence, or a few moves of a draw."""
    moves: list[Move] = []
    exact = tables.probe(position)
    length = 0 if exact is None else _DRAWN_LINE_PLIES if exact.result is Result.DRAW else exact.plies or 0
    while len(moves) < length and (legal := position.legal_moves()):
        moves.append(max(legal, key=lambda move: _preference(position, move, tables)))
        position = position.play(moves[-1])
    return moves


def _preference(position: Position, move: Move, tables: Tables) -> tuple[int, int]:
    """Among equal moves, the one that takes most and leaves least to be taken."""
    after = position.play(move)
    exact = tables.probe(after)
    value = 0
    if exact and exact.result is not Result.DRAW:
        value = (WIN - (exact.plies or 0)) * (1 if exact.result is Result.LOSS else -1)
    return value, len(move.captured) - max((len(reply.captured) for reply in after.legal_moves()), default=0)
