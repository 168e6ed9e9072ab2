"""The ten opponents."""

from dataclasses import dataclass

from tutor.i18n import _


@dataclass(frozen=True)
class Level:
    number: int
    name: str
    style: str  # one line on how it plays
    rating: int


LEVELS = tuple(
    Level(n, _("Level {n}").format(n=n), "Looks a little way ahead, and takes any bait.", 200 * n) for n in range(1, 11)
)
