"""Gathers the commands, and turns whatever goes wrong into a message and an exit status."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from tutor.cli.commands import command_names
from tutor.cli.output import ReaderGone, warn
from tutor.errors import TutorError


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("checkers-tutor", version("checkers-tutor"))
        raise typer.Exit


def _root(
    _version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """Learn American checkers. With no command, opens the app, on a PDN, lesson or puzzle file if given one."""


def build_app(first_argument: str = "") -> typer.Typer:
    app = typer.Typer(
        add_completion=False, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
    )
    app.callback()(_root)
    names = command_names()
    for name in [first_argument] if first_argument in names else names:
        app.command(name)(import_module(f"tutor.cli.commands.{name}").command)
    return app


def run(arguments: Sequence[str]) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        build_app(*arguments[:1])(list(arguments), prog_name="checkers-tutor")
    except SystemExit as stop:
        return int(stop.code or 0)
    except ReaderGone:
        return 0
    except TutorError as error:
        warn(str(error))
        return 1
    except OSError as error:
        warn(f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error))
        return 1
    except Exception as error:
        warn(f"unexpected error: {error!r}")
        return 1
    return 0
