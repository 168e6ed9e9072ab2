"""Reads and writes that go on working whatever happens to the file.

While the file cannot be written, work goes on in a copy in memory. The changes are queued, and reach the file as soon
as it accepts them again.
"""

import sqlite3
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import Any

from tutor.errors import TutorError
from tutor.i18n import _
from tutor.progress import backups, connections, schema
from tutor.progress.rows import Statement
from tutor.progress.trouble import STORAGE_ERRORS, Fault, Trouble, fault_of

RETRY_SECONDS = 10.0


class Database:
    def __init__(self, path: Path | None) -> None:
        """Open `path`, or with None a database that lives only in memory."""
        self.path = path
        self.trouble: Trouble | None = None
        self.on_trouble: Callable[[], None] = lambda: None
        self._lock = threading.RLock()
        self._thread = threading.get_ident()
        self._batches = threading.local()
        self._unsaved: list[Statement] = []
        self._inode: int | None = None  # of the open file; None while working in memory
        self._next_retry = 0.0
        self._connection = sqlite3.connect(":memory:", check_same_thread=False)
        if path is None:
            self._use(connections.open_memory())
        else:
            try:
                self._open_file(path)
            except STORAGE_ERRORS as error:
                self._recover(error)

    @property
    def is_saving(self) -> bool:
        return self._inode is not None

    def read(self, sql: str, parameters: Sequence[Any] = ()) -> list[Any]:
        if self.path and self.is_saving and threading.get_ident() != self._thread:
            # On a connection of its own, a long read in the background does not hold up the window.
            with suppress(sqlite3.Error), closing(backups.connect_to_read(self.path)) as connection:
                return connection.execute(sql, parameters).fetchall()
        with self._lock:
            try:
                self._follow_file()
                return self._connection.execute(sql, parameters).fetchall()
            except STORAGE_ERRORS as error:
                self._recover(error)
                return self._connection.execute(sql, parameters).fetchall()

    def write(self, *statements: Statement) -> None:
        """Run the statements as one transaction."""
        if (batch := getattr(self._batches, "open", None)) is not None:
            batch.extend(statements)
            return
        with self._lock:
            try:
                self._follow_file()
                _commit(self._connection, statements)
            except STORAGE_ERRORS as error:
                self._recover(error)
                _commit(self._connection, statements)
            if self.path and not self.is_saving:
                self._unsaved.extend(statements)
                if time.monotonic() >= self._next_retry:
                    self.retry()

    @contextmanager
    def together(self) -> Iterator[None]:
        """Gather this thread's writes into one transaction. Reads inside the block do not see them yet."""
        if getattr(self._batches, "open", None) is not None:
            yield
            return
        batch: list[Statement] = []
        self._batches.open = batch
        try:
            yield
        finally:
            self._batches.open = None
        self.write(*batch)

    def retry(self, *, patient: bool = False) -> bool:
        """Try to get the queued changes into the file. True if everything is saved."""
        with self._lock:
            # With nothing to write, opening would prove nothing: a read-only file opens too.
            if self.path and not self.is_saving and self._unsaved:
                self._next_retry = time.monotonic() + RETRY_SECONDS
                # Opening never sets a file aside here, so a failure just leaves things as they are.
                with suppress(*STORAGE_ERRORS):
                    self._open_file(self.path, patient=patient)
                    self._report(None)
            return not self._unsaved

    def back_up(self, today: date) -> None:
        """Check the whole file and write today's backup. Slow, so call it in the background."""
        if self.path and self.is_saving:
            try:
                backups.write_daily(self.path, today)
            except STORAGE_ERRORS as error:
                # The backup's own disk may be at fault, so look at the file itself before blaming it.
                if fault_of(error) is Fault.DAMAGED and not backups.is_sound(self.path, live=True):
                    with self._lock:
                        self._recover(error)

    def restore(self, backup: Path) -> None:
        """Replace everything with a backup, first keeping a copy of what is replaced."""
        if not backups.is_sound(backup):
            raise TutorError(_("{path} is damaged, or comes from a newer Checkers Tutor.").format(path=backup))
        with self._lock:
            if not (self.path and self.retry() and self.is_saving):
                raise TutorError(_("A backup cannot be restored while progress cannot be saved."))
            try:
                kept = backups.folder_for(self.path) / f"before-restore-{backups.stamp()}.sqlite"
                backups.write_copy(self._connection, kept)
                with closing(backups.connect_to_read(backup, "immutable=1")) as source:
                    source.backup(self._connection)
                schema.migrate(self._connection)
            except STORAGE_ERRORS as error:
                raise TutorError(_("The backup could not be restored: {cause}").format(cause=error)) from error
            self._report(None)

    def close(self) -> None:
        with self._lock:
            self.retry(patient=True)
            self._connection.close()

    def _use(self, connection: sqlite3.Connection, inode: int | None = None) -> None:
        self._connection.close()
        self._connection, self._inode = connection, inode

    def _open_file(self, path: Path, *, patient: bool = True) -> None:
        connection = connections.open_file(path, patient=patient)
        try:
            _commit(connection, self._unsaved)
            connections.be_patient(connection)
        except BaseException:
            connection.close()
            raise
        self._unsaved.clear()
        self._use(connection, path.stat().st_ino)

    def _follow_file(self) -> None:
        """Another copy of the app may have set our file aside; going on with it would save nothing."""
        if self.path and self.is_saving and not (self.path.exists() and self.path.stat().st_ino == self._inode):
            self._connection.close()
            self._open_file(self.path)

    def _recover(self, error: Exception) -> None:
        fault = fault_of(error)
        if self.path is None:
            raise error
        self._connection.close()
        if fault is Fault.DAMAGED:
            try:
                folder, backup = backups.set_aside(self.path)
                self._open_file(self.path)
            except STORAGE_ERRORS as second_error:
                fault = fault_of(second_error)
                self._use(connections.open_memory(backups.latest_sound(self.path)))
            else:
                self._report(Trouble(fault, folder, backup))
                return
        else:
            self._use(connections.open_memory(self.path))
        self._next_retry = time.monotonic() + RETRY_SECONDS
        self._report(Trouble(fault, self.path.parent))

    def _report(self, trouble: Trouble | None) -> None:
        if trouble != self.trouble:
            self.trouble = trouble
            self.on_trouble()


def _commit(connection: sqlite3.Connection, statements: Sequence[Statement]) -> None:
    if not statements:
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for sql, parameters in statements:
            connection.execute(sql, parameters)
