"""Files written by the first release. They are never regenerated: every later release must read them whole."""

import shutil
from datetime import UTC, date, datetime
from pathlib import Path

from tutor.progress import records as r
from tutor.progress.settings import Experience
from tutor.progress.transfer import import_learner

FIXTURES = Path(__file__).with_name("fixtures")
NOON = datetime(2026, 3, 14, 11, tzinfo=UTC)
START = "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12"


def assert_whole(zoe):
    settings = zoe.settings
    assert (settings.theme, settings.text_size, settings.experience) == ("dark", 130, Experience.CLUB)
    assert zoe.best_streak == 7
    assert zoe.lessons.get("two-for-one") == r.LessonProgress("two-for-one", NOON, 3, "bait", True, 2)
    assert zoe.lessons.results("two-for-one") == {"bait": r.ExerciseResult("two-for-one", "bait", NOON, True, 2, 1, 0)}
    assert zoe.attempts.recent() == [
        r.Attempt("p-2", ("fork",), "daily", False, NOON.replace(day=15), 2),
        r.Attempt("p-1", ("fork", "own theme"), "rated", True, NOON, 0, True, True, 900, 12.5),
    ]
    assert zoe.ratings.history() == [r.RatingPoint(912.5, 210.25, 0.06, NOON)]
    assert zoe.daily.between() == [r.DailyResult(date(2026, 3, 13), "easy", "p-2", True, NOON, True)]
    due = NOON.replace(day=16)
    assert zoe.cards.due(due) == [r.Card(r.CardKind.EXERCISE, "two-for-one/bait", due, 2.5, 6.25, NOON)]
    assert zoe.personal_puzzles.all() == [
        r.PersonalPuzzle("own-1", "W:W18,27,31:B10,11,19", ("18-15", "11x18"), NOON, ("shot",), "gain", "27-24")
    ]
    assert zoe.drills.recent() == [r.DrillResult("two-kings", "B:WK28:BK1,K2", True, NOON, 14, 1)]
    assert zoe.games.recent() == [
        r.SavedGame(START, NOON, NOON, ("9-13", "22-18"), id="b"),
        r.SavedGame(START, NOON, NOON, ("11-15",), 2, "black", 5, "1-0", "resigned", True, True, "{Très bien}", "a"),
    ]
    assert zoe.activity.days() == [r.DayActivity(date(2026, 3, 14), 1, 1, 1, 1), r.DayActivity(date(2026, 3, 15), 0, 1)]


def test_a_filled_version_1_database_opens_whole(path, open_store):
    path.parent.mkdir()
    shutil.copyfile(FIXTURES / "version-1.sqlite", path)
    store = open_store()
    assert store.trouble is None
    ben, zoe = store.learners()
    assert (ben.name, zoe.name, store.learner) == ("Ben", "Zoë", zoe)
    assert store.profile(ben).attempts.tried_ids() == {"p-3"}
    assert_whole(store)


def test_a_version_1_export_imports_whole(store):
    assert_whole(store.profile(import_learner(store, FIXTURES / "version-1.jsonl")))
