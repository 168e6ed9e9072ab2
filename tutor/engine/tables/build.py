"""Building tables one material balance at a time, so that a build can stop at any moment and carry on later."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from tutor.engine.tables.layout import ALL_ENDINGS, SHIPPED_ENDINGS, Material
from tutor.engine.tables.lookup import Tables, search_offsets
from tutor.engine.tables.storage import (
    FILE_NAME,
    FORMAT_VERSION,
    TableFile,
    Values,
    allocate,
    shipped_file,
    write_tables,
)
from tutor.errors import FileFault, TutorError
from tutor.i18n import _


class Progress(NamedTuple):
    """How many table entries are finished, of how many."""

    done: int
    total: int


class BuildCancelledError(TutorError):
    """The build was asked to stop. Its finished tables are kept for the next one."""


def parts_folder(folder: Path) -> Path:
    """Where an unfinished build keeps its tables."""
    return folder / f"unfinished-v{FORMAT_VERSION}"


def build_tables(
    folder: Path,
    on_progress: Callable[[Progress], None] = lambda _progress: None,
    cancelled: Callable[[], bool] = lambda: False,
    endings: tuple[Material, ...] = ALL_ENDINGS,
) -> None:
    """Build `endings` into one file in `folder`, solving only those that no sound file holds already."""
    parts = parts_folder(folder)

    def report(progress: Progress) -> None:
        if cancelled():
            raise BuildCancelledError(_("The build has stopped. It will carry on from here next time."))
        on_progress(progress)

    def save(tables: dict[Material, Values]) -> None:
        parts.mkdir(parents=True, exist_ok=True)
        write_tables(parts / "{}{}{}{}.tables".format(*min(tables)), tables)

    try:
        parts.mkdir(parents=True, exist_ok=True)
        earlier = [folder / FILE_NAME, shipped_file(), *parts.glob("*.tables")]
        tables = _solve_all(endings, earlier, report, save)
        # Assembled among the parts, so that whatever a kill leaves behind is cleared away with them.
        write_tables(parts / FILE_NAME, tables)
        (parts / FILE_NAME).replace(folder / FILE_NAME)
    except (OSError, FileFault) as error:
        # Another build that finishes first clears the parts away from under this one.
        if set(endings) <= Tables(folder).verify():
            return
        if isinstance(error, FileFault):
            raise
        cause = _("The endgame tables cannot be saved here: {reason}.").format(reason=error.strerror)
        raise FileFault(folder, None, cause) from error
    shutil.rmtree(parts, ignore_errors=True)


def build_shipped(path: Path) -> None:
    """Solve the shipped endings from nothing, and write them compressed."""
    tables = _solve_all(SHIPPED_ENDINGS, [], lambda _progress: None, lambda _tables: None)
    write_tables(path, tables, compressed=True)


def _solve_all(
    endings: tuple[Material, ...],
    earlier: list[Path],
    report: Callable[[Progress], None],
    save: Callable[[dict[Material, Values]], None],
) -> dict[Material, Values]:
    data, starts = allocate(endings)
    tables = {material: data[start : start + material.size] for material, start in starts.items()}
    finished: set[Material] = set()
    for material, values in _sound_tables(earlier):
        if material in tables:
            tables[material][:] = values
            finished.add(material)

    def done() -> int:
        return sum(material.size for material in finished)

    report(Progress(done(), len(data)))
    # Importing the solver compiles it, which takes seconds: the progress bar is up by now.
    from tutor.engine.tables.solver import solve

    for material in endings:
        pair = {material, material.swapped}
        if pair <= finished:
            continue
        finished -= pair
        before = done()
        for entries in solve(material, data, search_offsets(starts)):
            report(Progress(before + entries, len(data)))
        save({each: tables[each] for each in sorted(pair)})
        finished |= pair
    report(Progress(len(data), len(data)))
    return tables


def _sound_tables(paths: list[Path]) -> Iterator[tuple[Material, Values]]:
    """Whatever can be saved from these files. What is missing or damaged is simply solved again."""
    for path in paths:
        try:
            file = TableFile(path)
        except FileFault:
            continue
        for material in file.materials:
            try:
                yield material, file.read(material)
            except FileFault:
                continue
