"""Reports on the endgame tables, and builds the five-piece ones."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.output import JsonFlag, Record, emit, progress_bar, say, warn


def command(
    build: Annotated[
        bool, typer.Option("--build", help="Build all five-piece endings. A stopped build carries on where it was.")
    ] = False,
    folder: Annotated[
        Path | None, typer.Option(help="Use this folder instead of the cache, where the app looks.", file_okay=False)
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Check the endgame tables, or build the five-piece ones."""
    from tutor.engine.tables.storage import default_folder

    folder = (folder or default_folder()).absolute()
    status = _status(folder)
    if build and status["state"] != "built":
        _build(folder, as_json)
        status = _status(folder)
    if as_json:
        emit(status)
    else:
        for fault in status["faults"]:
            warn(fault)
        say(_describe(status))
    if status["state"] == "damaged":
        raise typer.Exit(1)


def _build(folder: Path, as_json: bool) -> None:
    from tutor.engine.tables.build import Progress, build_tables

    if not as_json:
        with progress_bar("Building endgame tables") as show:
            build_tables(folder, lambda progress: show(*progress))
        return
    shown = -1

    def emit_each_thousandth(progress: Progress) -> None:
        nonlocal shown
        if shown < (thousandths := 1000 * progress.done // progress.total):
            shown = thousandths
            emit(progress._asdict())

    build_tables(folder, emit_each_thousandth)


def _status(folder: Path) -> Record:
    from tutor.engine.tables import Tables
    from tutor.engine.tables.build import parts_folder
    from tutor.engine.tables.layout import ALL_ENDINGS, MAX_PIECES

    tables = Tables(folder)
    sound = tables.verify()
    missing = [material.pieces for material in ALL_ENDINGS if material not in sound]
    if not missing:
        state = "built"
    elif tables.faults:
        state = "damaged"
    else:
        state = "unfinished" if parts_folder(folder).is_dir() else "shipped"
    return {
        "state": state,
        "tables": len(sound),
        "total_tables": len(ALL_ENDINGS),
        "pieces": min(missing) - 1 if missing else MAX_PIECES,
        "folder": str(folder),
        "bytes": sum(material.size for material in ALL_ENDINGS),
        "faults": [str(fault) for fault in tables.faults],
    }


def _describe(status: Record) -> str:
    build = "`checkers-tutor tables --build`"
    if status["state"] == "built":
        return f"Every ending of up to five pieces is solved. The tables are in {status['folder']}."
    if status["state"] == "damaged":
        return f"A damaged file is never used. Run {build} to repair the tables."
    solved = "Every ending of up to four pieces is solved, and a few of five, such as three kings against two."
    if status["state"] == "unfinished":
        return f"{solved}\nThe five-piece tables are partly built. Run {build} to carry on."
    size = f"{status['bytes'] / 1e6:.0f} MB"
    return f"{solved}\nRun {build} to add all five-piece endings ({size}, in {status['folder']})."
