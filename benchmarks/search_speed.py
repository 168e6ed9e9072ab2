"""Nodes a second, beside py-draughts' engine on the same positions. Needs `pip install py-draughts`."""

import time

import draughts

from tutor.engine import Limit
from tutor.engine.local import LocalEngine
from tutor.rules import History, Position

POSITIONS = (
    "B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12",
    "W:W19,21,22,23,25,26,28,30,32:B1,3,5,6,7,9,10,12,14",
    "W:WK10,20,23,28,30:B3,5,12,13,K29",
)
SECONDS, ROUNDS = 1.0, 3


def main() -> None:
    """The engines take turns, so that a busy moment slows both."""
    engine = LocalEngine()
    our_nodes = their_nodes = our_seconds = their_seconds = 0.0
    for fen in POSITIONS * ROUNDS:
        analysis = engine.analyse(History(Position.from_fen(fen)), Limit(seconds=SECONDS))
        our_nodes, our_seconds = our_nodes + analysis.nodes, our_seconds + analysis.seconds
        peer, started = draughts.SimpleEngine(depth_limit=40, time_limit=SECONDS), time.perf_counter()
        peer.get_best_move(draughts.AmericanBoard.from_fen(fen))
        their_nodes, their_seconds = their_nodes + peer.nodes, their_seconds + time.perf_counter() - started
    ours, theirs = our_nodes / our_seconds, their_nodes / their_seconds
    print(f"ours {ours:,.0f} nodes a second, py-draughts {theirs:,.0f}: {ours / theirs:.0f} times as many")


if __name__ == "__main__":
    main()
