"""The `puzzles` command."""

from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.output import JsonFlag, emit, say, warn

if TYPE_CHECKING:
    from tutor.content.puzzles import Puzzle


def _date(text: str) -> date:
    try:
        return date.today() if text.lower() == "today" else date.fromisoformat(text)
    except ValueError:
        raise typer.BadParameter(f"{text!r} is not a date. Write it as 2027-01-31, or as today.") from None


def command(
    paths: Annotated[
        list[Path] | None, typer.Argument(metavar="[PATH ...]", help="List only these packs, or folders of packs.")
    ] = None,
    daily: Annotated[
        date | None, typer.Option(parser=_date, metavar="DATE", help="List the three for a date, such as 2027-01-31.")
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """List the shipped puzzles and your own, with their solutions."""
    from tutor.content.puzzles_library import own_folder, pack_files, read_packs, shipped_library

    if daily and paths:
        raise typer.BadParameter("give either packs or --daily, not both")
    if paths:
        files = [file for path in paths for file in (pack_files(path) if path.is_dir() else [path])]
        puzzles, faults = [], []
    else:
        library = shipped_library()
        files = [] if daily else pack_files(own_folder())
        puzzles, faults = list(library.daily(daily) if daily else library.puzzles), list(library.faults)
    for pack in read_packs(files) if files else ():
        puzzles += pack.puzzles
        faults += pack.faults
    _print(puzzles, as_json)
    for fault in faults:
        warn(str(fault))
    if faults:
        raise typer.Exit(1)


def _print(puzzles: "list[Puzzle]", as_json: bool) -> None:
    engine = None
    for puzzle in puzzles:
        if not puzzle.is_complete:
            from tutor.coach.puzzle_completion import complete
            from tutor.engine.local import LocalEngine

            engine = engine or LocalEngine()
            puzzle = complete(engine, puzzle)
        if as_json:
            keys = ("id", "fen", "solution", "themes", "rating", "goal")
            emit({key: getattr(puzzle, key) for key in keys})
        else:
            say(f"{puzzle.id}  {puzzle.rating}  {puzzle.goal}  {', '.join(puzzle.themes)}")
            say(f"    {puzzle.fen}  {' '.join(puzzle.solution)}")
