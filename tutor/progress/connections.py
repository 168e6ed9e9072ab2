"""Opening the progress file, or a stand-in for it in memory."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from tutor.progress import backups, schema
from tutor.progress.trouble import Fault, UnusableError, fault_of

BUSY_SECONDS = 2.0


def open_file(path: Path) -> sqlite3.Connection:
    """Open for writing, creating or migrating as needed."""
    path.parent.mkdir(parents=True, exist_ok=True)
    version = _stored_version(path)
    if version > schema.latest_version():
        raise UnusableError(Fault.NEWER)
    connection = _connect(path)
    try:
        _use_log(connection)
        if 0 < version < schema.latest_version():
            backups.write_copy(connection, backups.folder_for(path) / f"version-{version}.sqlite")
        schema.migrate(connection)
        connection.execute("SELECT count(*) FROM learners")
    except BaseException:
        connection.close()
        raise
    return connection


def open_memory(copy_of: Path | None = None) -> sqlite3.Connection:
    """A database in memory, holding as much of `copy_of` as can be read."""
    # A folder with no room or right to write cannot hold the log's index; "immutable" reads without one.
    for option in ("mode=ro", "immutable=1") if copy_of else ():
        assert copy_of
        memory = _connect(":memory:")
        with suppress(sqlite3.Error), closing(backups.connect_read_only(copy_of, option)) as source:
            if schema.version_of(source) <= schema.latest_version():
                source.backup(memory)
                schema.migrate(memory)
                return memory
        memory.close()
    memory = _connect(":memory:")
    schema.migrate(memory)
    return memory


def _connect(path: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None, check_same_thread=False)
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _use_log(connection: sqlite3.Connection) -> None:
    """With a write-ahead log a commit survives a kill without waiting for the disk."""
    deadline = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            # SQLite does not wait by itself when two programs make this change at once.
            if fault_of(error) is not Fault.BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.005)
    connection.execute("PRAGMA synchronous = NORMAL")


def _stored_version(path: Path) -> int:
    """Read the schema version without changing the file."""
    if not path.exists():
        return 0
    if path.stat().st_size == 0 and backups.daily_backups(path):
        raise UnusableError(Fault.DAMAGED)
    if path.with_name(path.name + "-journal").exists():
        return 0  # creation was cut short; only a connection that can write may roll it back
    with closing(backups.connect_read_only(path)) as connection:
        return schema.version_of(connection)
