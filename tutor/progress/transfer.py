"""A learner's whole history as a JSON Lines file: a heading, then one record a line."""

import json
import math
import re
from collections.abc import Iterator
from dataclasses import fields
from datetime import date
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from tutor.errors import FileFault, TutorError
from tutor.i18n import _
from tutor.progress import backups
from tutor.progress.profile import Profile
from tutor.progress.records import UNFINISHED, Learner, PersonalPuzzle, RatingPoint, SavedGame
from tutor.progress.rows import TABLES, Table
from tutor.progress.store import LONGEST_NAME, Store, tidy_name
from tutor.rules import Position
from tutor.textfile import read_text, write_atomically

FORMAT = "checkers-tutor-learner"
VERSION = 1
SUFFIX = ".jsonl"
MAX_BYTES = 100_000_000

_TABLES = {table.name: table for table in TABLES}
_YEARS = range(1970, 9000)


def export_learner(profile: Profile, path: Path) -> None:
    lines = [
        _line({"table": table.name} | {field.name: getattr(record, field.name) for field in fields(record)})
        for table in TABLES
        for record in table.read_all(profile.database.read(f"{table.select} ORDER BY rowid", [profile.learner.id]))
    ]
    heading = {"format": FORMAT, "version": VERSION, "name": profile.learner.name, "records": len(lines)}
    write_atomically(path, "".join([_line(heading), *lines]))


def import_learner(store: Store, path: Path) -> Learner:
    """Add the file's learner, whole or not at all. Nobody is overwritten: a name in use gets a number."""
    numbered = enumerate(read_text(path, MAX_BYTES).split("\n"), 1)
    lines = ((number, line) for number, line in numbered if line.strip())
    number, line = next(lines, (1, ""))
    try:
        name, expected = _read_heading(line)
        history = []
        for number, line in lines:  # noqa: B007 (the handler below reports the number)
            history.append(_read_record(line))
        if len(history) < expected:
            cause = _("the file has been cut short: it holds {found} of its {expected} records")
            raise TutorError(cause.format(found=len(history), expected=expected))
    except TutorError as error:
        raise FileFault(path, number, str(error)) from error
    taken = {learner.name.casefold() for learner in store.learners()}
    return store.add_learner(next(free for free in _numbered(name) if free.casefold() not in taken), history)


def keep_copy(store: Store, learner: Learner, folder: Path) -> Path:
    """Export a learner who is about to be removed, so that importing the file undoes it."""
    path = folder / f"{file_stem(learner.name)}-{backups.stamp()}{SUFFIX}"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise FileFault(path, None, _("cannot write the file: {reason}").format(reason=error.strerror)) from error
    export_learner(store.profile(learner), path)
    return path


def file_stem(name: str) -> str:
    """A name made fit for a file on any system."""
    return "-".join(["checkers", *re.findall(r"\w+", name)])


def _line(values: dict[str, Any]) -> str:
    return json.dumps(values, default=lambda moment: moment.isoformat()) + "\n"


def _numbered(name: str) -> Iterator[str]:
    yield name
    for number in count(2):
        yield f"{name[: LONGEST_NAME - len(str(number)) - 3].rstrip()} ({number})"


def _read_object(line: str) -> dict[str, Any] | None:
    try:
        value = json.loads(line)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None


def _read_heading(line: str) -> tuple[str, int]:
    match _read_object(line):
        case {"format": found, "version": int(version)} if found == FORMAT and version > VERSION:
            raise TutorError(_("this file comes from a newer Checkers Tutor; update the app to import it"))
        case {"format": found, "version": 1, "name": str(name), "records": int(expected)} if found == FORMAT:
            return tidy_name(name)[:LONGEST_NAME].rstrip() or _("Learner"), expected
        case {"format": found} if found == FORMAT:
            raise TutorError(_("the first line needs a “name”, and whole numbers for “version” and “records”"))
    raise TutorError(_("this is not a learner exported from Checkers Tutor"))


def _read_record(line: str) -> tuple[Table[Any], Any]:
    values = _read_object(line)
    if values is None:
        raise TutorError(_("this line is not a whole JSON object"))
    table = _TABLES.get(str(values.get("table")))
    if table is None:
        raise TutorError(_("“table” must be one of: {names}").format(names=", ".join(_TABLES)))
    if unknown := sorted(values.keys() - {"table"} - {field.name for field in fields(table.record)}):
        raise TutorError(_("unknown key “{key}”").format(key=unknown[0]))
    try:
        record = _reader(table).validate_json(line)
    except ValidationError as error:
        first = error.errors()[0]
        raise TutorError(": ".join([*map(str, first["loc"][:1]), first["msg"]])) from error
    _check_sense(record)
    return table, record


@cache
def _reader(table: Table[Any]) -> TypeAdapter[Any]:
    return TypeAdapter(table.record)


def _check_sense(record: Any) -> None:
    """Refuse values of the right type that would break a screen later."""
    for field in fields(record):
        value = getattr(record, field.name)
        if field.type is not Any and not _in_range(value, limit=2**63 if field.name == "seed" else 10**9):
            raise TutorError(_("{key} cannot be {value}").format(key=field.name, value=value))
    match record:
        case RatingPoint() if not (record.deviation > 0 and 0 < record.volatility < 1):
            raise TutorError(_("a rating needs a deviation above 0 and a volatility between 0 and 1"))
        case SavedGame() if record.colour not in ("black", "white"):
            raise TutorError(_("{key} cannot be {value}").format(key="colour", value=record.colour))
        case SavedGame() if record.result not in (UNFINISHED, "1-0", "0-1", "1/2-1/2"):
            raise TutorError(_("{key} cannot be {value}").format(key="result", value=record.result))
        case SavedGame(start=fen, moves=moves) | PersonalPuzzle(fen=fen, solution=moves):
            position = Position.from_fen(fen)
            for move in moves:
                position = position.play(move)


def _in_range(value: object, limit: int) -> bool:
    if isinstance(value, date):
        return value.year in _YEARS
    if isinstance(value, int | float):
        return -limit <= value < limit and math.isfinite(value)
    return True
