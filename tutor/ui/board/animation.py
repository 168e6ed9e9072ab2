"""Moves as a queue of short beats. It only decides what is drawn: the board's state is always the final one."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, replace

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from tutor.rules import History, Move, Piece, Position
from tutor.ui import theme

_MOST_PLIES = 6  # a longer leap shows only its last move
_FRAME_MS = 12


@dataclass(frozen=True)
class Beat:
    still: dict[int, Piece]  # every piece but the one that moves and the one it takes
    piece: Piece
    origin: int
    target: int
    move: Move | None  # to mark on the board meanwhile
    victim: tuple[int, Piece] | None = None
    crowning: bool = False
    length: float = 1  # as a multiple of the time that a step takes
    sound: str = ""


def hops_of(position: Position, move: Move) -> list[Beat]:
    still = position.pieces()
    piece = still.pop(move.origin)
    if not move.is_capture:
        return [Beat(still, piece, move.origin, move.target, move, sound="move")]
    hops = []
    for origin, target, over in zip(move.path, move.path[1:], move.captured, strict=False):
        victim = over, still.pop(over)
        hops.append(Beat(dict(still), piece, origin, target, move, victim, length=1.4, sound="capture"))
    return hops


def in_place(hop: Beat) -> Beat:
    """A hop whose piece the learner has carried there already."""
    return replace(hop, origin=hop.target, length=0.8 if hop.victim else 0)


def beats_between(old: History, new: History, first_hops: list[Beat] | None = None) -> list[Beat] | None:
    """None if `new` is neither `old` played on nor one move back. `first_hops` replaces those of the first new move."""
    shown = len(old.moves)
    if shown == len(new.moves) + 1 and old.undo() == new:
        return _taken_back(new.position, old.moves[-1])
    if new.until(shown) != old:
        return None
    beats: list[Beat] = []
    for ply in range(shown if len(new.moves) - shown <= _MOST_PLIES else len(new.moves) - 1, len(new.moves)):
        before, move = new.positions[ply], new.moves[ply]
        hops = hops_of(before, move)
        beats += first_hops if first_hops is not None and ply == shown else hops
        if before.crowns(move):
            king = hops[-1].piece._replace(king=True)
            beats.append(Beat(hops[-1].still, king, move.target, move.target, move, None, True, 2.2, "crown"))
    return beats


def _taken_back(before: Position, move: Move) -> list[Beat]:
    still = before.pieces()
    return [Beat(still, still.pop(move.origin), move.target, move.origin, None, length=0.8)]


class Timeline(QObject):
    advanced = Signal()
    landed = Signal(str)  # the name of a beat's sound
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._beats: deque[Beat] = deque()
        self._clock = QElapsedTimer()
        self._timer = QTimer(self, interval=_FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def beat(self) -> Beat | None:
        return self._beats[0] if self._beats else None

    @property
    def progress(self) -> float:
        duration = self._beats[0].length * theme.look().move_ms
        return min(1, self._clock.elapsed() / duration) if duration else 1

    def add(self, beats: Iterable[Beat]) -> None:
        if len({beat.move for beat in self._beats}) > 2:  # the learner is stepping faster than we can show
            self._beats.clear()
        if not self._beats:
            self._clock.start()
        for beat in beats:
            if self._beats and beat.move and (last := self._beats[-1]).move not in (beat.move, None):
                # A breath between a move and its reply, or the two would read as one.
                self._beats.append(Beat(last.still, last.piece, last.target, last.target, last.move, length=1.2))
            self._beats.append(beat)
        if self._beats and theme.look().move_ms:
            self._timer.start()
        elif self._beats:
            self.landed.emit(self._beats[-1].sound)
            self.skip()

    def skip(self) -> None:
        self._beats.clear()
        if self._timer.isActive():
            self._timer.stop()
            self.ended.emit()

    def _tick(self) -> None:
        if self._beats and self.progress >= 1:
            self.landed.emit(self._beats.popleft().sound)
            self._clock.start()
        if not self._beats:
            self.skip()
        self.advanced.emit()
