"""Optional sounds, made here from sine waves. They play through QtMultimedia, which comes with the `sound` extra."""

import io
import math
import struct
import wave
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import Any

from PySide6.QtCore import QCoreApplication, QUrl

from tutor.errors import TutorError
from tutor.paths import cache_dir
from tutor.textfile import write_atomically
from tutor.ui import theme

_RATE = 22050
# Each note is a start in seconds, a pitch in hertz, and the seconds in which it fades to a third.
NOTES = {
    "move": ((0, 310, 0.018), (0, 740, 0.008)),
    "capture": ((0, 420, 0.014), (0, 1150, 0.007), (0.06, 260, 0.022)),
    "crown": ((0, 523, 0.07), (0.08, 659, 0.07), (0.16, 784, 0.1)),
    "refusal": ((0, 196, 0.04), (0.1, 165, 0.05)),
}


def is_available() -> bool:
    return _multimedia() is not None


def play(name: str) -> None:
    if name and theme.look().sound and (effect := _effect(name)):
        effect.play()


def synthesise(name: str) -> bytes:
    """The sound as a WAV file."""
    samples = [0.0] * round(_RATE * max(start + 6 * fade for start, _pitch, fade in NOTES[name]))
    for start, pitch, fade in NOTES[name]:
        first = round(start * _RATE)
        for index in range(len(samples) - first):
            seconds = index / _RATE
            samples[first + index] += math.sin(math.tau * pitch * seconds) * math.exp(-seconds / fade)
    file = io.BytesIO()
    with wave.open(file, "wb") as writer:
        writer.setparams((1, 2, _RATE, 0, "NONE", ""))
        writer.writeframes(struct.pack(f"<{len(samples)}h", *(round(9000 * sample) for sample in samples)))
    return file.getvalue()


@cache
def _multimedia() -> ModuleType | None:
    try:
        return import_module("PySide6.QtMultimedia")
    except ImportError:
        return None


@cache
def _effect(name: str) -> Any:
    if not (multimedia := _multimedia()):
        return None
    file = cache_dir() / "sounds" / f"{name}.wav"
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, synthesise(name))
    except (OSError, TutorError):
        return None
    effect = multimedia.QSoundEffect(QCoreApplication.instance())
    effect.setSource(QUrl.fromLocalFile(file))
    return effect
