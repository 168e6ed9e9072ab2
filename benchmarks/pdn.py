"""Lists a large PDN file by its tags, beside a bare scan of its lines: python -m benchmarks.pdn"""

import random
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from tutor.pdn import read_file, write_game
from tutor.rules import Game, History

GAMES = 22_000
TARGET_SECONDS = 3
ALLOWED_GROWTH = 1.5  # in cost a game, from a quarter of the file to four times the file


def random_game(rng: random.Random, number: int) -> str:
    history = History()
    while len(history.moves) < 60 and not history.outcome:
        history = history.play(rng.choice(history.position.legal_moves()))
    tags = {"Event": f"Open {number}", "Site": "Hall", "Date": "1990.01.01", "Black": "Ann", "White": "Bo"}
    game = Game.from_history(history, tags)
    game.root.end().comment = "A remark at the end."
    return write_game(game)


def measure(path: Path, count: int) -> tuple[float, float]:
    started = time.perf_counter()
    scanned = sum(line.startswith("[Event") for line in path.read_text().splitlines())
    scan = time.perf_counter() - started

    started = time.perf_counter()
    entries = read_file(path).entries
    listing = time.perf_counter() - started
    assert len(entries) == scanned == count

    started = time.perf_counter()
    assert entries[-1].read().fault is None
    opening = time.perf_counter() - started

    del entries
    tracemalloc.start()
    entries = read_file(path).entries
    memory = tracemalloc.get_traced_memory()[0] / 1e6
    tracemalloc.stop()
    print(
        f"{len(entries):6} games, {path.stat().st_size / 1e6:5.1f} MB: listed in {listing:.2f} s "
        f"(bare scan {scan:.2f} s), holds {memory:.0f} MB, a game opens in {opening * 1000:.1f} ms"
    )
    return listing, memory


def main() -> int:
    rng = random.Random(1)
    sample = "\n".join(random_game(rng, number) for number in range(100))
    figures = []
    with tempfile.TemporaryDirectory() as folder:
        for count in (GAMES // 4, GAMES, GAMES * 4):
            path = Path(folder, "games.pdn")
            path.write_text(sample * (count // 100))
            figures.append(measure(path, count))
    small, middle, large = figures
    time_growth, memory_growth = (large[index] / small[index] / 16 for index in (0, 1))
    print(f"At 16 times the size, a game costs {time_growth:.2f} times the time and {memory_growth:.2f} the memory")
    return int(middle[0] > TARGET_SECONDS or max(time_growth, memory_growth) > ALLOWED_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
