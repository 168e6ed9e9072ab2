"""Rules on a puzzle move that is not the stored one, by what it achieves.

Scores are compared with the stored move's at a fixed depth, and again more deeply before a move is turned down.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from tutor.coach.exchange import count_exchange, cut_exchange
from tutor.coach.tactics import must_capture, settle
from tutor.content.puzzles import Goal
from tutor.engine import Engine, Limit, Line, Result, win_chance
from tutor.rules import History, Move, Side

FIRST_LOOK = Limit(depth=14, nodes=300_000)
SECOND_LOOK = Limit(depth=20, nodes=1_200_000)
_EACH_PLY = Limit(depth=12, nodes=100_000)

_DETOUR = 8  # how many plies longer than the stored solution another road to the goal may be
_SAME_SCORE = 25
_HALF_A_MAN = 50
_CLEARLY_AHEAD = 0.8
_SAFE = 0.4


@dataclass(frozen=True)
class Target:
    """What the stored solution achieves, which any other answer has to match."""

    goal: Goal
    side: Side
    gain: int
    plies: int
    ends_game: bool

    @classmethod
    def of(cls, solution: History, goal: Goal) -> "Target":
        side = solution.start.turn
        return cls(goal, side, net_gain(solution, settled=True), len(solution.moves), _has_won(solution, side))

    @property
    def is_counted(self) -> bool:
        """Whether the goal shows on the board, as pieces won or a finished game."""
        return self.goal is not Goal.HOLD and (self.gain > 0 or self.ends_game)

    def reached(self, history: History) -> bool:
        if outcome := history.outcome:
            return outcome.winner is self.side or (self.goal is Goal.HOLD and outcome.winner is None)
        if must_capture(history.position):
            return False
        if not self.is_counted:
            return len(history.moves) >= self.plies
        if self.ends_game and (self.goal is Goal.WIN or self.gain <= 0):
            return False
        return net_gain(history) >= self.gain


class Merit(Enum):
    EQUAL = auto()
    SLOWER = auto()  # it wins too, in more moves
    LESSER = auto()  # a good move that falls short of the goal
    WRONG = auto()


@dataclass(frozen=True)
class Ruling:
    """`line` goes from the puzzle's start through the move: on to the goal if it is accepted, else to its answer."""

    merit: Merit
    line: History


def rule_on(engine: Engine, target: Target, history: History, move: Move, expected: Move) -> Ruling:
    """Rule on `move`, where `expected` is known to reach the target."""
    after = history.play(move)
    if after.outcome:
        return Ruling(Merit.EQUAL if target.reached(after) else Merit.WRONG, after)
    road = play_on(engine, after, target.reached, target.plies + _DETOUR)
    reaches = target.reached(road)
    for limit in (FIRST_LOOK, SECOND_LOOK):
        played = engine.analyse(history, limit, only=[move]).best
        stored = engine.analyse(history, limit, only=[expected]).best
        if merit := _acceptance(target, played, stored, reaches):
            return Ruling(merit, road if reaches else _with_reply(road, len(after.moves)))
    answer = cut_exchange(
        history.position, play_on(engine, after, None, len(after.moves) + 7).moves[len(history.moves) :]
    )
    line = history.play(*answer) if len(answer) > 1 else _with_reply(road, len(after.moves))
    return Ruling(Merit.LESSER if _is_still_good(target, played, stored, net_gain(line)) else Merit.WRONG, line)


def play_on(engine: Engine, history: History, done: Callable[[History], bool] | None, last_ply: int) -> History:
    """Best play for both sides until `done`, the end of the game or `last_ply`; but at least one move if not done."""
    last_ply = max(last_ply, len(history.moves) + 1)
    while len(history.moves) < last_ply and not history.outcome and not (done and done(history)):
        moves = history.position.legal_moves()
        history = history.play(moves[0] if len(moves) == 1 else engine.analyse(history, _EACH_PLY).best.move)
    return history


def net_gain(history: History, *, settled: bool = False) -> int:
    """Pieces taken less pieces given by the side that began; if `settled`, after any jumps still to come."""
    pending = settle(history.position).moves if settled else ()
    return count_exchange(history.start, history.moves + pending).net


def _has_won(history: History, side: Side) -> bool:
    return (outcome := history.outcome) is not None and outcome.winner is side


def _with_reply(road: History, plies: int) -> History:
    """The first `plies` moves of the road, the reply to them, and the jumps that this sets off."""
    line = road.until(plies + 1)
    return line.play(*settle(line.position).moves)


def _acceptance(target: Target, played: Line, stored: Line, reaches: bool) -> Merit | None:
    chance = win_chance(played.score)
    if target.goal is Goal.HOLD:
        holds = played.result is not Result.LOSS and (chance >= _SAFE or played.score >= stored.score - _SAME_SCORE)
        return Merit.EQUAL if holds else None
    if played.result is Result.WIN:
        slower = stored.result is Result.WIN and (played.plies or 0) > (stored.plies or 0)
        if target.goal is Goal.WIN:
            return Merit.SLOWER if slower else Merit.EQUAL
        return Merit.EQUAL if reaches or not slower else None
    if reaches and target.is_counted and target.goal is Goal.GAIN:
        # The pieces are won, so only a real price elsewhere counts against the move.
        sound = played.score >= stored.score - _HALF_A_MAN or chance >= win_chance(stored.score) - 0.2
        return Merit.EQUAL if sound else None
    # Where the search cannot see the stored move's point, every move looks as good, so the move must also be strong.
    strong = chance >= _CLEARLY_AHEAD or played.score > stored.score + _SAME_SCORE
    return Merit.EQUAL if strong and played.score >= stored.score - _SAME_SCORE else None


def _is_still_good(target: Target, played: Line, stored: Line, gain: int) -> bool:
    if gain < 0 or played.result is Result.LOSS:
        return False
    if target.goal is Goal.HOLD:
        return played.score >= stored.score - _HALF_A_MAN
    if stored.result is Result.WIN and played.result is Result.DRAW:
        return target.goal is Goal.GAIN and gain > 0
    return win_chance(played.score) >= (0.5 if gain > 0 else _CLEARLY_AHEAD)
