"""Reading text as people really save it, and writing files without ever leaving half of one."""

import codecs
import os
import shutil
import uuid
from contextlib import suppress
from pathlib import Path

from tutor.errors import FileFault
from tutor.i18n import _

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_text(path: Path, max_bytes: int) -> str:
    """The file's text with `\\n` line ends, or a FileFault."""
    too_large = FileFault(
        path, None, _("the file is larger than the limit of {size:g} MB").format(size=max_bytes / 1e6)
    )
    try:
        if path.stat().st_size > max_bytes:
            raise too_large
        with path.open("rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise FileFault(path, None, _("cannot read the file: {reason}").format(reason=error.strerror)) from error
    if len(data) > max_bytes:  # a pipe has no size until it is read
        raise too_large
    text = decode(data)
    if "\0" in text:
        raise FileFault(path, text.count("\n", 0, text.index("\0")) + 1, _("this is not a text file"))
    return text


def decode(data: bytes) -> str:
    """Reads UTF-8, UTF-16 or Windows-1252, and any line ends."""
    text = _decode_characters(data).replace("\ufeff", "").rstrip("\0\x1a")
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _decode_characters(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return data.decode(encoding, errors="replace")
    head = data[:400]
    for zeros, other, encoding in ((head[1::2], head[::2], "utf-16-le"), (head[::2], head[1::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2 and other.count(0) <= len(other) / 10:
            return data.decode(encoding, errors="replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Collections get pasted together from several editors, so each line gets its own chance.
        return "".join(map(_decode_line, data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", errors="replace")


def write_atomically(path: Path, data: str | bytes) -> None:
    """Replaces the file whole, or raises a FileFault and leaves it as it was. Text is written as UTF-8."""
    content = data.encode(errors="replace") if isinstance(data, str) else data
    target = path.resolve()
    partial = target.parent / f".{uuid.uuid4().hex}.part"
    try:
        if path.exists() and not path.is_file():  # a device or a pipe is written to, and never replaced
            path.write_bytes(content)
            return
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):
            shutil.copymode(target, partial)
        partial.replace(target)
    except OSError as error:
        with suppress(OSError):
            partial.unlink()
        raise FileFault(path, None, _("cannot write the file: {reason}").format(reason=error.strerror)) from error
