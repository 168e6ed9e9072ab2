"""The named openings."""

from functools import cache

from tutor.rules import History, Position

OPENINGS = {
    "Edinburgh": "9-13",
    "Double Corner": "9-14",
    "Denny": "10-14",
    "Kelso": "10-15",
    "Bristol": "11-16",
    "Dundee": "12-16",
    "Single Corner": "11-15 22-18",
    "Cross": "11-15 23-18",
    "Ayrshire Lassie": "11-15 24-20",
    "Switcher": "11-15 21-17",
    "Second Double Corner": "11-15 24-19",
    "Dyke": "11-15 22-17 15-19",
    "Defiance": "11-15 23-19 9-14 27-23",
    "Will-o'-the-Wisp": "11-15 23-19 9-13",
    "Whilter": "11-15 23-19 7-11",
    "Souter": "11-15 23-19 9-14 22-17 6-9",
    "Fife": "11-15 23-19 9-14 22-17 5-9",
    "Old Fourteenth": "11-15 23-19 8-11 22-17 4-8",
    "Glasgow": "11-15 23-19 8-11 22-17 11-16",
    "Laird and Lady": "11-15 23-19 8-11 22-17 9-13",
    "Alma": "11-15 23-19 8-11 22-17 3-8",
}


@cache
def _names() -> dict[Position, str]:
    return {History(moves=moves.split()).position: name for name, moves in OPENINGS.items()}


def opening_name(history: History) -> str | None:
    """The last named position that the game passed through, by whatever order of moves."""
    return next((_names()[position] for position in reversed(history.positions) if position in _names()), None)
