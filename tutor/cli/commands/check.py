"""The `check` command."""

from pathlib import Path
from typing import Annotated

import typer

from tutor.cli.output import JsonFlag, emit, progress_bar, say, warn
from tutor.errors import FileFault


def command(
    paths: Annotated[
        list[Path] | None,
        typer.Argument(metavar="[PATH ...]", help="Files, or folders of them. By default, all the shipped ones."),
    ] = None,
    as_json: JsonFlag = False,
) -> None:
    """Prove lesson and puzzle files, and print each fault as file:line: cause."""
    from tutor.authoring.check import EngineOnDemand, check_file, content_files, shipped_files

    files = content_files(paths) if paths else shipped_files()
    faults = [
        FileFault(path, None, "There is no .yaml or .yml file in this folder.")
        for path in paths or ()
        if not content_files([path])
    ]
    engine = EngineOnDemand()
    with progress_bar("Proving") as advance:
        for done, path in enumerate(files):
            advance(done, len(files))
            faults += check_file(engine, path)
    for fault in faults:
        emit({"file": str(fault.path), "line": fault.line or 1, "cause": fault.cause}) if as_json else say(str(fault))
    report = warn if as_json or faults else say
    report(f"{_counted(len(files), 'file')} checked, {_counted(len(faults), 'fault')}.")
    if faults:
        raise typer.Exit(1)


def _counted(count: int, noun: str) -> str:
    return f"{count or 'no'} {noun}{'' if count == 1 else 's'}"
