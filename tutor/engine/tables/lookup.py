"""Looking positions up in the shipped tables, and in the five-piece ones once they are built."""

import logging
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from tutor.engine import Result
from tutor.engine.tables.layout import MAX_PIECES, SHIPPED_ENDINGS, SLOTS, Material, locate, mover_board
from tutor.engine.tables.storage import FILE_NAME, TableFile, Values, default_folder, shipped_file
from tutor.errors import FileFault
from tutor.rules import Position

Arrays = tuple[Values, NDArray[np.int64]]
_Read = TypeVar("_Read")

_log = logging.getLogger(__name__)


class Exact(NamedTuple):
    """The result for the mover, and the plies to the end if the winner hurries and the loser delays (0 in a draw)."""

    result: Result
    plies: int


# A table holds 0 for a draw, and otherwise the plies plus one. The winner moves last.
_MEANING = (Exact(Result.DRAW, 0), *(Exact(Result.WIN if plies % 2 else Result.LOSS, plies) for plies in range(255)))
_SHIPPED = frozenset(SHIPPED_ENDINGS)


def search_offsets(starts: dict[Material, int]) -> NDArray[np.int64]:
    """Where each table starts, in the form that the kernel's `probe` takes."""
    offsets = np.full(SLOTS, -1, np.int64)
    for material, start in starts.items():
        offsets[material.slot] = start
    return offsets


class _Source:
    """One file of tables, opened when first needed and given up at the first sign of damage."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._lock = threading.Lock()
        self._file: TableFile | None = None
        self._tables: dict[Material, memoryview | None] = {}
        self._arrays: Arrays | None = None
        self.fault: FileFault | None = None

    def table(self, material: Material) -> memoryview | None:
        try:
            return self._tables[material]
        except KeyError:
            table = self._read(lambda file: file.read(material).data if material in file.materials else None)
            return self._tables.setdefault(material, table)

    def arrays(self) -> Arrays | None:
        if self._arrays is None and (everything := self._read(TableFile.read_all)):
            data, starts = everything
            self._arrays = data, search_offsets(starts)
            self._tables = {each: data[start : start + each.size].data for each, start in starts.items()}
        return self._arrays

    def verified(self) -> tuple[Material, ...]:
        def verify_all(file: TableFile) -> tuple[Material, ...]:
            for material in file.materials:
                file.verify(material)
            return file.materials

        return self._read(verify_all) or ()

    def _read(self, read: Callable[[TableFile], _Read]) -> _Read | None:
        with self._lock:
            if self.fault:
                return None
            try:
                self._file = self._file or TableFile(self._path)
                return read(self._file)
            except FileFault as fault:
                # Windows cannot replace a file that is still open, so hold nothing of it, not even a traceback.
                self.fault = FileFault(fault.path, None, fault.cause)
                self._file, self._tables, self._arrays = None, {}, None
                _log.warning("%s Run `checkers-tutor tables --build` to build them again.", str(fault))
                return None


class Tables:
    """The shipped tables, and those built in `folder`. Tables built or repaired later are noticed without asking."""

    def __init__(self, folder: Path | None = None) -> None:
        self._shipped = _Source(shipped_file())
        self._built_path = folder / FILE_NAME if folder else None
        self._built: _Source | None = None
        self._built_stamp: tuple[int, int, int] | None = None

    def probe(self, position: Position) -> Exact | None:
        """The exact result for the mover, ignoring the 40-move rule, or None where no table covers the position."""
        occupied = position.black | position.white
        if occupied.bit_count() > MAX_PIECES and position.black and position.white:
            return None
        me, opp, kings = mover_board(position)
        if not me:
            return Exact(Result.LOSS, 0)
        if not opp:
            return Exact(Result.WIN, 0)
        material, index = locate(me, opp, kings)
        table = self._table(material)
        return None if table is None else _MEANING[table[index]]

    def values(self, material: Material) -> Values | None:
        """A whole table, as stored."""
        table = self._table(material)
        return None if table is None else np.frombuffer(table, np.uint8)

    def arrays(self) -> Arrays:
        """`data` and `offsets` for the kernel's `probe`. Only the first call is slow, so ask before each search."""
        built = self._current_build()
        return (built and built.arrays()) or self._shipped.arrays() or (np.zeros(1, np.uint8), search_offsets({}))

    def verify(self) -> set[Material]:
        """Check every table against its checksum, and return those in use. Any damage is then in `faults`."""
        built = self._current_build()
        return {*self._shipped.verified(), *(built.verified() if built else ())}

    @property
    def faults(self) -> list[FileFault]:
        """The damage found so far."""
        return [source.fault for source in (self._shipped, self._current_build()) if source and source.fault]

    def _table(self, material: Material) -> memoryview | None:
        if material in _SHIPPED and (table := self._shipped.table(material)) is not None:
            return table
        built = self._current_build()
        return built.table(material) if built else None

    def _current_build(self) -> _Source | None:
        if self._built_path is None:
            return None
        try:
            status = self._built_path.stat()
        except OSError:
            self._built = self._built_stamp = None
            return None
        stamp = status.st_ino, status.st_size, status.st_mtime_ns
        if stamp != self._built_stamp:
            self._built, self._built_stamp = _Source(self._built_path), stamp
        return self._built


@cache
def shipped_tables() -> Tables:
    """Only what ships, for proofs that must come out the same on every computer."""
    return Tables()


@cache
def default_tables() -> Tables:
    """What ships, and the five-piece tables if the user has built them."""
    return Tables(default_folder())
