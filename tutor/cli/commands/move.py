import random
from typing import Annotated

import typer

from tutor.cli.output import JsonFlag, PositionArgument, Record, answer_positions, replay
from tutor.engine import LEVELS
from tutor.rules import Position


def command(
    position: PositionArgument,
    level: Annotated[int, typer.Option(min=1, max=len(LEVELS), help="The opponent.")],
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same moves.")] = None,
    as_json: JsonFlag = False,
) -> None:
    """Give the move that one of the ten opponents would play."""
    from tutor.engine.local import LocalEngine

    engine = LocalEngine()

    def answer(start: Position, moves: list[str]) -> Record:
        chosen_seed = random.getrandbits(32) if seed is None else seed
        return {"move": str(engine.choose(replay(start, moves), level, chosen_seed))}

    answer_positions(position, as_json, answer, lambda record: str(record["move"]))
