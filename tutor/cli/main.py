"""The entry point. Opening the window skips Typer, whose import alone would delay it."""

import os
import sys
from pathlib import Path


def main() -> None:
    try:
        sys.exit(_dispatch(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)


def _dispatch(arguments: list[str]) -> int:
    # Our matrices are small: a pool of BLAS threads in each process only costs memory and start-up time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if not arguments or (len(arguments) == 1 and _names_a_file(arguments[0])):
        from tutor.ui.app import run as open_window

        return open_window(Path(arguments[0]) if arguments else None)
    from tutor.cli.app import run

    return run(arguments)


def _names_a_file(argument: str) -> bool:
    """No command has a dot or a slash in its name."""
    if argument.startswith("-"):
        return False
    if not argument.isidentifier():
        return True
    from tutor.cli.commands import command_names

    return argument not in command_names() and Path(argument).is_file()


if __name__ == "__main__":
    main()
