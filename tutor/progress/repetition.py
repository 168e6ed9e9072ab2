"""When a missed puzzle or exercise comes back: FSRS as pure functions."""

from dataclasses import dataclass
from datetime import UTC, datetime
from enum import IntEnum


class Recall(IntEnum):
    """How an attempt went. The values are FSRS's grades."""

    MISSED = 1
    HINTED = 2
    SOLVED = 3


@dataclass(frozen=True, slots=True)
class Memory:
    """What FSRS knows about one item. Times are in UTC."""

    stability: float
    difficulty: float
    last_review: datetime
    due: datetime


def schedule(memory: Memory | None, recall: Recall, now: datetime) -> Memory:
    """The memory after an attempt at `now`; pass None for an item that is new to the queue."""
    import fsrs  # Not at the top: the store needs Memory before the first paint.

    now = now.astimezone(UTC)
    card = fsrs.Card(card_id=0, due=now)
    if memory is not None:
        card = fsrs.Card(
            card_id=0,
            state=fsrs.State.Review,
            stability=memory.stability,
            difficulty=memory.difficulty,
            due=memory.due.astimezone(UTC),
            # A clock set back must not make the time since the last review negative.
            last_review=min(now, memory.last_review.astimezone(UTC)),
        )
    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, _log = scheduler.review_card(card, fsrs.Rating(recall), now)
    assert card.stability is not None and card.difficulty is not None
    return Memory(card.stability, card.difficulty, now, card.due)
