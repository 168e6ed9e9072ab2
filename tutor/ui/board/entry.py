"""Builds a move from the squares that the learner names, one at a time or typed whole."""

from dataclasses import dataclass

from tutor.activities.view import Arrow, Mark, Tone
from tutor.errors import MoveTextError
from tutor.i18n import _
from tutor.rules import Move, Position, explain_refusal
from tutor.rules.notation import read_squares
from tutor.rules.squares import SQUARES


@dataclass(frozen=True)
class Objection:
    text: str
    arrows: tuple[Arrow, ...] = ()
    marks: tuple[Mark, ...] = ()


class MoveEntry:
    def __init__(self, position: Position, moves: tuple[Move, ...]) -> None:
        self.position, self.moves = position, moves
        self.path: tuple[int, ...] = ()
        self._refused_piece: int | None = None

    @property
    def routes(self) -> tuple[Move, ...]:
        """The moves that go on from the squares entered so far."""
        return tuple(move for move in self.moves if self.path and move.path[: len(self.path)] == self.path)

    @property
    def next_squares(self) -> set[int]:
        return {move.path[len(self.path)] for move in self.routes}

    @property
    def last_squares(self) -> set[int]:
        return {move.target for move in self.routes}

    @property
    def in_mid_jump(self) -> bool:
        return len(self.path) > 1

    def cancel(self) -> None:
        self.path, self._refused_piece = (), None

    def choose(self, square: int, dropped: bool = False) -> Move | Objection | None:
        """A piece `dropped` on another of its side is refused; a click there selects the other."""
        if not self.path:
            return self._select(square)
        if square == self.path[-1]:
            return None
        if ways := self._ways_to(square):
            return self._advance(square, ways)
        if square == self.path[0]:
            self.cancel()
            return None
        piece = self.position.piece_at(square)
        if piece and piece.side is self.position.turn and not dropped and not self.in_mid_jump:
            return self._select(square)
        return self._objection((*self.path, square))

    def read(self, text: str) -> Move | Objection:
        try:
            squares = read_squares(text)
        except MoveTextError as error:
            return Objection(str(error))
        if self.in_mid_jump and squares[0] == self.path[-1]:
            squares = self.path + squares[1:]
        matches = [move for move in self.position.matching_moves(squares) if move in self.moves]
        if len(matches) > 1:
            return _ambiguity(_("{move} could be {routes}. Type the whole route."), matches, move=text)
        return matches[0] if matches else self._objection(squares)

    def _select(self, square: int) -> Objection | None:
        movable = any(move.origin == square for move in self.moves)
        self.path = (square,) if movable else ()
        if movable:
            self._refused_piece = None
            return None
        if self.position.piece_at(square):
            self._refused_piece = square
        if self._refused_piece:  # the click on its destination follows, and must not hide the reason
            return self._objection((self._refused_piece,))
        return Objection(_("Choose a piece first, and then where it goes."))

    def _ways_to(self, square: int) -> set[tuple[int, ...]]:
        """The next hop if it lands there; else the routes that end there; else those that pass through."""
        done = len(self.path)
        if square in self.next_squares:
            return {(*self.path, square)}
        return {move.path for move in self.routes if move.target == square} or {
            move.path[: move.path.index(square, done) + 1] for move in self.routes if square in move.path[done:]
        }

    def _advance(self, square: int, ways: set[tuple[int, ...]]) -> Move | Objection | None:
        if len(ways) > 1:
            routes = [move for move in self.routes if any(move.path[: len(way)] == way for way in ways)]
            text = _("More than one route leads to {square}: {routes}. Make the jumps one at a time.")
            return _ambiguity(text, routes, square=str(square))
        (self.path,) = ways
        whole = next((move for move in self.moves if move.path == self.path), None)
        if whole:
            self.cancel()
        return whole

    def _objection(self, path: tuple[int, ...]) -> Objection:
        refusal = explain_refusal(self.position, path)
        if refusal is None:
            return Objection(_("That is legal, but it is not one of the moves to try here."))
        hops_made = max(len(self.path) - 1, 0) if path[: len(self.path)] == self.path else 0
        arrows = tuple(Arrow(move.path[hops_made:], Tone.WARNING) for move in refusal.moves)
        marks = () if arrows else tuple(Mark(square, Tone.BAD) for square in refusal.squares if square in SQUARES)
        way_out = _("To start again, click a light square or press Escape.")
        return Objection(f"{refusal.text} {way_out}" if hops_made else refusal.text, arrows, marks)


def _ambiguity(text: str, routes: list[Move], **names: str) -> Objection:
    arrows = tuple(Arrow(move.path, (Tone.INFO, Tone.WARNING)[index % 2]) for index, move in enumerate(routes))
    return Objection(text.format(routes=_(" or ").join(map(str, routes)), **names), arrows)
