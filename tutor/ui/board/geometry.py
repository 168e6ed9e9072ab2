"""Where the squares are."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from tutor.rules import Side
from tutor.rules.squares import row_col, square_at


@dataclass(frozen=True)
class Grid:
    area: QRectF
    bottom: Side

    @property
    def cell(self) -> float:
        return self.area.width() / 8

    def place(self, square: int) -> tuple[int, int]:
        """The row and column as seen, from the top left."""
        return self._turned(*row_col(square))

    def square_in(self, row: int, col: int) -> int | None:
        return square_at(*self._turned(row, col))

    def _turned(self, row: int, col: int) -> tuple[int, int]:
        return (7 - row, 7 - col) if self.bottom is Side.BLACK else (row, col)

    def rect(self, square: int) -> QRectF:
        row, col = self.place(square)
        return QRectF(self.area.left() + col * self.cell, self.area.top() + row * self.cell, self.cell, self.cell)

    def centre(self, square: int) -> QPointF:
        return self.rect(square).center()

    def square_under(self, point: QPointF) -> int | None:
        inside = point - self.area.topLeft()
        return self.square_in(int(inside.y() // self.cell), int(inside.x() // self.cell))

    def square_beside(self, square: int, down: int, right: int) -> int:
        """Where an arrow key leads. Up and down zigzag, so that each undoes the other."""
        row, col = self.place(square)
        return self.square_in(row + down, (col ^ 1 if down else col) + 2 * right) or square
