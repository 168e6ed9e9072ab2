import signal
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

from tutor.cli.output import JsonFlag, PositionArgument, Record, answer_positions, replay
from tutor.engine import WIN, Limit
from tutor.rules import Outcome, Position, Side

_DEFAULT_SECONDS = 1.0
_LONGEST_SECONDS = 86_400


def command(
    position: PositionArgument,
    time: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="How long to think. One second by default.")
    ] = None,
    depth: Annotated[int | None, typer.Option(metavar="PLIES", min=1, max=100, help="How deep to look.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Find the best move, with its line and score."""
    if time is not None and depth is not None:
        raise typer.BadParameter("give --time or --depth, not both")
    if time is not None and not 0 < time <= _LONGEST_SECONDS:
        raise typer.BadParameter(f"must be above 0 and at most {_LONGEST_SECONDS}", param_hint="--time")
    from tutor.engine.local import LocalEngine

    engine = LocalEngine()
    limit = Limit(depth=depth) if depth else Limit(seconds=time or _DEFAULT_SECONDS)

    def answer(start: Position, moves: list[str]) -> Record:
        history = replay(start, moves)
        if history.outcome:
            return _finished(history.outcome, history.position.turn)
        analysis = engine.analyse(history, limit)
        best = analysis.best
        return {
            "move": str(best.move),
            "line": [str(move) for move in best.moves],
            "score": best.score,
            "outcome": analysis.result and analysis.result.value,
            "plies": best.plies,
            "depth": analysis.depth,
            "nodes": analysis.nodes,
            "seconds": round(analysis.seconds, 6),
        }

    with _ended_by_ctrl_c():
        answer_positions(position, as_json, answer, _describe)


@contextmanager
def _ended_by_ctrl_c() -> Iterator[None]:
    """Python acts on Ctrl+C only once the compiled search returns, which may be hours. There is nothing to tidy up."""
    handler = signal.getsignal(signal.SIGINT)
    if handler is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    try:
        yield
    finally:
        if handler is signal.default_int_handler:
            signal.signal(signal.SIGINT, handler)


def _finished(outcome: Outcome, mover: Side) -> Record:
    result, score = {None: ("draw", 0), mover: ("win", WIN), mover.other: ("loss", -WIN)}[outcome.winner]
    return {
        "move": None,
        "line": [],
        "score": score,
        "outcome": result,
        "plies": 0,
        "depth": 0,
        "nodes": 0,
        "seconds": 0.0,
    }


def _describe(record: Record) -> str:
    if record["move"] is None:
        return f"The game is over: a {record['outcome']} for the side to move."
    value = f"score {record['score']:+}"
    if record["outcome"]:
        value = f"a {record['outcome']}" + (f" in {record['plies']} plies" if record["plies"] else "")
    effort = f"depth {record['depth']}, {record['nodes']:,} nodes, {record['seconds']:.2f} s"
    return f"{record['move']}: {value} ({effort})\n{' '.join(record['line'])}"
