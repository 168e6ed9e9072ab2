"""Checked copies of the progress file, and the setting aside of a damaged one."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from datetime import date, datetime
from pathlib import Path
from typing import NamedTuple

from tutor.i18n import _
from tutor.progress import schema
from tutor.progress.trouble import Fault, UnusableError

DAYS_KEPT = 10


def connect_to_read(path: Path, option: str = "mode=ro") -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?{option}", uri=True)


def folder_for(database: Path) -> Path:
    return database.parent / "backups"


def daily_backups(database: Path) -> list[Path]:
    """Newest first."""
    return sorted(folder_for(database).glob("progress-????-??-??.sqlite"), reverse=True)


class Backup(NamedTuple):
    made: datetime
    path: Path

    @property
    def occasion(self) -> str:
        """What tells it from a daily backup of the same hour; nothing for a daily one."""
        if self.path.parent.name.startswith("damaged-"):
            return _("before the file was damaged")
        if self.path.name.startswith("before-restore-"):
            return _("before a restore")
        return _("before an update") if self.path.name.startswith("version-") else ""


def restorable(database: Path) -> list[Backup]:
    """Backups of every kind, newest first."""
    found = []
    for path in [*folder_for(database).glob("*.sqlite"), *database.parent.glob("damaged-*/progress-*.sqlite")]:
        with suppress(OSError):  # another copy of the app has just dropped it
            found.append(Backup(datetime.fromtimestamp(path.stat().st_mtime).astimezone(), path))
    return sorted(found, reverse=True)


def day_of(backup: Path) -> date:
    return date.fromisoformat(backup.stem.removeprefix("progress-"))


def is_sound(path: Path, *, live: bool = False) -> bool:
    try:
        with closing(connect_to_read(path, "mode=ro" if live else "immutable=1")) as connection:
            return 0 < schema.version_of(connection) <= schema.latest_version() and _passes_check(connection)
    except sqlite3.Error:
        return False


def latest_sound(database: Path) -> Path | None:
    return next(filter(is_sound, daily_backups(database)), None)


def write_copy(source: sqlite3.Connection, target: Path) -> None:
    """Copy a live database. The target appears whole and checked, or not at all."""
    target.parent.mkdir(exist_ok=True)
    draft = target.with_suffix(f".{os.getpid()}.part")
    draft.unlink(missing_ok=True)
    try:
        with closing(sqlite3.connect(draft)) as copy:
            source.backup(copy)
            copy.execute("PRAGMA journal_mode = DELETE")
            if not _passes_check(copy):
                raise UnusableError(Fault.DAMAGED)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def write_daily(database: Path, today: date) -> None:
    """Write or refresh today's backup, and drop the oldest."""
    target = folder_for(database) / f"progress-{today.isoformat()}.sqlite"
    with closing(connect_to_read(database)) as source:
        write_copy(source, target)
    for old in [backup for backup in daily_backups(database) if backup != target][DAYS_KEPT - 1 :]:
        old.unlink(missing_ok=True)
    for draft in target.parent.glob("*.part*"):  # left by a kill
        if not draft.name.startswith(target.stem):
            draft.unlink(missing_ok=True)


def stamp() -> str:
    return datetime.now().astimezone().strftime("%Y-%m-%d-%H%M%S-%f")


def set_aside(database: Path) -> tuple[Path, Path | None]:
    """Move a damaged file and its log into a new folder. Returns the folder and the backup to offer."""
    folder = database.parent / f"damaged-{stamp()}"
    folder.mkdir()
    for suffix in ("-wal", "-shm", ""):
        with suppress(FileNotFoundError):
            database.with_name(database.name + suffix).rename(folder / (database.name + suffix))
    if backup := latest_sound(database):
        # Out of the rotation, where backups of the new, empty file would replace it.
        backup = Path(shutil.move(backup, folder))
    return folder, backup


def _passes_check(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA integrity_check(1)").fetchone()[0] == "ok")
