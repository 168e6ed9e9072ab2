"""The small immutable records that the store keeps. Their field names are column names and export keys.

Times are aware and local, so that `at.date()` is the day on the learner's own calendar.
"""

import os
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from typing import Any, Self

from tutor.progress.rating import Rating
from tutor.progress.repetition import Memory

UNFINISHED = "*"


def new_id() -> str:
    """Random, so that two copies of the app never hand out the same one."""
    return os.urandom(8).hex()


@dataclass(frozen=True, slots=True)
class Learner:
    id: int
    name: str
    created: datetime


@dataclass(frozen=True, slots=True)
class LessonProgress:
    lesson_id: str
    updated: datetime
    step: int = 0  # where to resume, counted from 0
    step_key: str = ""  # the same step by its stable key, for a lesson that has been edited since
    finished: bool = False
    stars: int = 0


@dataclass(frozen=True, slots=True)
class ExerciseResult:
    lesson_id: str
    step_key: str
    at: datetime
    solved: bool
    stars: int = 0
    mistakes: int = 0
    hints: int = 0


@dataclass(frozen=True, slots=True)
class Attempt:
    puzzle_id: str
    themes: tuple[str, ...]
    mode: str  # daily, rated, theme, streak, review...
    solved: bool  # without a wrong move
    at: datetime
    hints: int = 0
    rated: bool = False
    finished: bool = False  # played to the end, with or without wrong moves
    puzzle_rating: int = 0
    seconds: float = 0.0


@dataclass(frozen=True, slots=True)
class RatingPoint:
    """A Glicko-2 rating as it stood after a rated puzzle."""

    value: float
    deviation: float
    volatility: float
    at: datetime

    @classmethod
    def of(cls, rating: Rating, at: datetime) -> Self:
        return cls(rating.value, rating.deviation, rating.volatility, at)

    @property
    def rating(self) -> Rating:
        return Rating(self.value, self.deviation, self.volatility)


@dataclass(frozen=True, slots=True)
class DailyResult:
    day: date  # the date the puzzle belongs to; `at` is when it was played, which is later when catching up
    tier: str  # easy, medium or hard
    puzzle_id: str
    solved: bool
    at: datetime
    clean: bool = False  # first try, no hints


class CardKind(StrEnum):
    PUZZLE = "puzzle"
    EXERCISE = "exercise"
    PERSONAL = "personal"


@dataclass(frozen=True, slots=True)
class Card:
    """Something missed, which comes back for review."""

    kind: CardKind
    item_id: str  # a puzzle's id, or "lesson_id/step_key"
    due: datetime
    stability: float
    difficulty: float
    last_review: datetime

    @classmethod
    def of(cls, kind: CardKind, item_id: str, memory: Memory) -> Self:
        return cls(kind, item_id, memory.due, memory.stability, memory.difficulty, memory.last_review)

    @property
    def memory(self) -> Memory:
        return Memory(self.stability, self.difficulty, self.last_review, self.due)


@dataclass(frozen=True, slots=True)
class PersonalPuzzle:
    """A mistake from one of the learner's games, kept as a puzzle."""

    id: str
    fen: str
    solution: tuple[str, ...]
    created: datetime
    themes: tuple[str, ...] = ()
    goal: str = "gain"
    played: str = ""  # the move the learner chose in the game
    game_id: str = ""


@dataclass(frozen=True, slots=True)
class DrillResult:
    drill_id: str
    fen: str
    success: bool
    at: datetime
    moves: int = 0
    hints: int = 0


@dataclass(frozen=True, slots=True)
class SavedGame:
    start: str  # FEN
    started: datetime
    updated: datetime
    moves: tuple[str, ...] = ()
    level: int | None = None  # None against a friend
    colour: str = "black"  # the learner's: black or white
    seed: int = 0
    result: str = UNFINISHED  # as in PDN: 1-0 when Black wins, 0-1, 1/2-1/2
    ending: str = ""
    assisted: bool = False
    from_start: bool = True  # a game from a set-up position does not count in the record against a level
    pdn: str = ""  # the game with the comments and variations added in Study
    id: str = field(default_factory=new_id)

    @property
    def finished(self) -> bool:
        return self.result != UNFINISHED


@dataclass(frozen=True, slots=True)
class DayActivity:
    day: date
    exercises: int = 0
    puzzles: int = 0
    drills: int = 0
    games: int = 0

    @property
    def total(self) -> int:
        return self.exercises + self.puzzles + self.drills + self.games


@dataclass(frozen=True, slots=True)
class NamedValue:
    """A setting or a memo: a key, and any value that JSON can hold."""

    key: str
    value: Any


@dataclass(frozen=True, slots=True)
class Tally:
    """How many tries there were, and how many of them succeeded unaided."""

    tried: int = 0
    solved: int = 0

    @property
    def share(self) -> float:
        return self.solved / self.tried if self.tried else 0.0


@dataclass(frozen=True, slots=True)
class Score:
    """A learner's record against one opponent."""

    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def played(self) -> int:
        return self.wins + self.draws + self.losses
