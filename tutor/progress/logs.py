"""One learner's records, a class for each kind."""

import json
from collections import Counter
from datetime import date, datetime
from typing import Any

from tutor.progress import rows
from tutor.progress.database import Database
from tutor.progress.records import (
    UNFINISHED,
    Attempt,
    Card,
    CardKind,
    DailyResult,
    DayActivity,
    DrillResult,
    ExerciseResult,
    Learner,
    LessonProgress,
    NamedValue,
    PersonalPuzzle,
    RatingPoint,
    SavedGame,
    Score,
    Tally,
)
from tutor.progress.rows import Record, Statement, Table

ALL = -1  # as a limit


def enrolment(learner: Learner) -> Statement:
    return "INSERT OR IGNORE INTO learners VALUES (?, ?, ?)", (learner.id, learner.name, learner.created.isoformat())


class Log:
    def __init__(self, database: Database, learner: Learner) -> None:
        self._database = database
        self._learner = learner

    def _query(self, sql: str, *parameters: Any) -> list[Any]:
        """Run a query whose first parameter is the learner."""
        return self._database.read(sql, (self._learner.id, *parameters))

    def _select(self, table: Table[Record], clause: str = "", *parameters: Any) -> list[Record]:
        return table.read_all(self._query(f"{table.select} {clause}", *parameters))

    def _first(self, table: Table[Record], clause: str, *parameters: Any) -> Record | None:
        return next(iter(self._select(table, f"{clause} LIMIT 1", *parameters)), None)

    def _save(self, table: Table[Record], record: Record, *more: Statement) -> None:
        # Another copy of the app may have removed the learner, who is plainly still here.
        self._database.write(enrolment(self._learner), table.write(self._learner.id, record), *more)

    def _delete(self, table: Table[Any], clause: str, *parameters: Any) -> None:
        sql = f"DELETE FROM {table.name} WHERE learner = ? AND {clause}"
        self._database.write((sql, (self._learner.id, *parameters)))

    def _count_up(self, column: str, at: datetime) -> Statement:
        sql = (
            f"INSERT INTO activity (learner, day, {column}) VALUES (?, ?, 1) "
            f"ON CONFLICT (learner, day) DO UPDATE SET {column} = {column} + 1"
        )
        return sql, (self._learner.id, at.date().isoformat())


class Values(Log):
    """Small JSON values by key."""

    def __init__(self, database: Database, learner: Learner, table: Table[NamedValue]) -> None:
        super().__init__(database, learner)
        self._table = table

    def get(self, key: str, default: Any = None) -> Any:
        found = self._first(self._table, "AND key = ?", key)
        return found.value if found else default

    def all(self) -> dict[str, Any]:
        return {item.key: item.value for item in self._select(self._table)}

    def set(self, key: str, value: Any) -> None:
        self._save(self._table, NamedValue(key, value))


class LessonLog(Log):
    def get(self, lesson_id: str) -> LessonProgress | None:
        return self._first(rows.LESSONS, "AND lesson_id = ?", lesson_id)

    def all(self) -> dict[str, LessonProgress]:
        """By lesson id, the one last worked on first."""
        return {progress.lesson_id: progress for progress in self._select(rows.LESSONS, "ORDER BY rowid DESC")}

    def save(self, progress: LessonProgress) -> None:
        self._save(rows.LESSONS, progress)

    def results(self, lesson_id: str) -> dict[str, ExerciseResult]:
        """The latest result of each exercise, by step key."""
        return {result.step_key: result for result in self._select(rows.EXERCISES, "AND lesson_id = ?", lesson_id)}

    def save_result(self, result: ExerciseResult) -> None:
        self._save(rows.EXERCISES, result, *([self._count_up("exercises", result.at)] if result.solved else []))


class AttemptLog(Log):
    def add(self, attempt: Attempt) -> None:
        self._save(rows.ATTEMPTS, attempt, self._count_up("puzzles", attempt.at))

    def recent(self, limit: int = 50) -> list[Attempt]:
        """Newest first."""
        return self._select(rows.ATTEMPTS, "ORDER BY serial DESC LIMIT ?", limit)

    def has_tried(self, puzzle_id: str) -> bool:
        return bool(self._query("SELECT 1 FROM attempts WHERE learner = ? AND puzzle_id = ? LIMIT 1", puzzle_id))

    def tried_ids(self) -> set[str]:
        return {row[0] for row in self._query("SELECT DISTINCT puzzle_id FROM attempts WHERE learner = ?")}

    def solved_ids(self) -> set[str]:
        return {row[0] for row in self._query("SELECT DISTINCT puzzle_id FROM attempts WHERE learner = ? AND solved")}

    def tally(self) -> Tally:
        tried, solved = self._query("SELECT count(*), total(solved) FROM attempts WHERE learner = ?")[0]
        return Tally(tried, int(solved))

    def by_theme(self, last: int = 1000) -> dict[str, Tally]:
        """Results for each theme over the latest attempts. Solving with a hint does not count as solved."""
        tried: Counter[str] = Counter()
        solved: Counter[str] = Counter()
        latest = "SELECT themes, solved, hints FROM attempts WHERE learner = ? ORDER BY serial DESC LIMIT ?"
        for themes, count, clean in self._query(
            f"SELECT themes, count(*), sum(solved AND hints = 0) FROM ({latest}) GROUP BY themes", last
        ):
            for theme in json.loads(themes):
                tried[theme] += count
                solved[theme] += clean
        return {theme: Tally(count, solved[theme]) for theme, count in tried.items()}


class RatingLog(Log):
    def add(self, point: RatingPoint) -> None:
        self._save(rows.RATINGS, point)

    def latest(self) -> RatingPoint | None:
        return self._first(rows.RATINGS, "ORDER BY serial DESC")

    def history(self, limit: int = ALL) -> list[RatingPoint]:
        """The latest points, oldest first."""
        return self._select(rows.RATINGS, "ORDER BY serial DESC LIMIT ?", limit)[::-1]

    def by_day(self) -> list[RatingPoint]:
        """The rating at the end of each day with a rated puzzle, oldest first."""
        closing = "SELECT max(serial) FROM ratings WHERE learner = ? GROUP BY substr(at, 1, 10)"
        return self._select(rows.RATINGS, f"AND serial IN ({closing}) ORDER BY serial", self._learner.id)


class DailyLog(Log):
    def save(self, result: DailyResult) -> None:
        self._save(rows.DAILY, result)

    def on(self, day: date) -> dict[str, DailyResult]:
        """By tier."""
        return {result.tier: result for result in self.between(day, day)}

    def between(self, first: date = date.min, last: date = date.max) -> list[DailyResult]:
        return self._select(rows.DAILY, "AND day BETWEEN ? AND ? ORDER BY day", first.isoformat(), last.isoformat())


class CardLog(Log):
    def get(self, kind: CardKind, item_id: str) -> Card | None:
        return self._first(rows.CARDS, "AND kind = ? AND item_id = ?", str(kind), item_id)

    def save(self, card: Card) -> None:
        self._save(rows.CARDS, card)

    def remove(self, kind: CardKind, item_id: str) -> None:
        self._delete(rows.CARDS, "kind = ? AND item_id = ?", str(kind), item_id)

    def due(self, now: datetime, limit: int = ALL) -> list[Card]:
        """Longest overdue first."""
        return self._select(rows.CARDS, "AND due <= ? ORDER BY due LIMIT ?", rows.sortable_time(now), limit)

    def count_due(self, now: datetime) -> int:
        sql = "SELECT count(*) FROM cards WHERE learner = ? AND due <= ?"
        return int(self._query(sql, rows.sortable_time(now))[0][0])

    def next_due(self) -> datetime | None:
        card = self._first(rows.CARDS, "ORDER BY due")
        return card.due if card else None


class PersonalPuzzleLog(Log):
    def get(self, puzzle_id: str) -> PersonalPuzzle | None:
        return self._first(rows.PERSONAL_PUZZLES, "AND id = ?", puzzle_id)

    def all(self) -> list[PersonalPuzzle]:
        """Newest first."""
        return self._select(rows.PERSONAL_PUZZLES, "ORDER BY rowid DESC")

    def save(self, puzzle: PersonalPuzzle) -> None:
        self._save(rows.PERSONAL_PUZZLES, puzzle)


class DrillLog(Log):
    def add(self, result: DrillResult) -> None:
        self._save(rows.DRILLS, result, self._count_up("drills", result.at))

    def recent(self, limit: int = 50) -> list[DrillResult]:
        """Newest first."""
        return self._select(rows.DRILLS, "ORDER BY serial DESC LIMIT ?", limit)

    def tallies(self) -> dict[str, Tally]:
        """By drill id."""
        sql = "SELECT drill_id, count(*), sum(success) FROM drills WHERE learner = ? GROUP BY drill_id"
        return {drill_id: Tally(tried, solved) for drill_id, tried, solved in self._query(sql)}


class GameLog(Log):
    def get(self, game_id: str) -> SavedGame | None:
        return self._first(rows.GAMES, "AND id = ?", game_id)

    def recent(self, limit: int = ALL) -> list[SavedGame]:
        """Last saved first."""
        return self._select(rows.GAMES, "ORDER BY rowid DESC LIMIT ?", limit)

    def unfinished(self) -> SavedGame | None:
        """The unfinished game last played."""
        return self._first(rows.GAMES, "AND result = ? ORDER BY rowid DESC", UNFINISHED)

    def save(self, game: SavedGame) -> None:
        """Add the game, or replace the one with its id."""
        just_ended = game.finished and not ((stored := self.get(game.id)) and stored.finished)
        self._save(rows.GAMES, game, *([self._count_up("games", game.updated)] if just_ended else []))

    def remove(self, game_id: str) -> None:
        self._delete(rows.GAMES, "id = ?", game_id)

    def scores(self, *, include_assisted: bool = True) -> dict[int, Score]:
        """The record against each level."""
        won = "result = CASE colour WHEN 'black' THEN '1-0' ELSE '0-1' END"
        sql = (
            f"SELECT level, count(*), sum({won}), sum(result = '1/2-1/2') FROM games "
            "WHERE learner = ? AND level IS NOT NULL AND from_start AND result != ? AND assisted <= ? GROUP BY level"
        )
        return {
            level: Score(wins, draws, played - wins - draws)
            for level, played, wins, draws in self._query(sql, UNFINISHED, include_assisted)
        }


class ActivityLog(Log):
    """How much was done on each day. The other logs keep it up to date."""

    def days(self, first: date = date.min) -> list[DayActivity]:
        return self._select(rows.ACTIVITY, "AND day >= ? ORDER BY day", first.isoformat())

    def last_day(self) -> date | None:
        latest = self._first(rows.ACTIVITY, "ORDER BY day DESC")
        return latest.day if latest else None
