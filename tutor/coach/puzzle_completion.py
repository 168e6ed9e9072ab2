"""Supplies what a coach's own puzzle leaves out: its solution, goal, themes and rating."""

from dataclasses import replace

from tutor.coach.exchange import count_exchange
from tutor.coach.motifs import find_motifs
from tutor.coach.solving import SECOND_LOOK, net_gain, play_on
from tutor.coach.tactics import must_capture, settle
from tutor.content.puzzles import Goal, Puzzle
from tutor.engine import Engine, Limit, Line, Result, win_chance
from tutor.rules import History

_LONGEST_SOLUTION = 15
_ENDGAME_PIECES = 6
_DEPTHS = (1, 2, 4, 6, 8, 10, 12)


def complete(engine: Engine, puzzle: Puzzle) -> Puzzle:
    """The puzzle with nothing missing. What its author gave is kept."""
    if puzzle.is_complete:
        return puzzle
    start = History(puzzle.position)
    given = puzzle.history
    best = engine.analyse(start, SECOND_LOOK, only=given.moves[:1]).best
    solution = given if given.moves else _solve(engine, start, best, puzzle.goal)
    goal = puzzle.goal or _visible_goal(solution) or _unseen_goal(best)
    return replace(
        puzzle,
        solution=tuple(map(str, solution.moves)),
        goal=goal,
        themes=puzzle.themes or themes_of(solution, goal),
        rating=puzzle.rating or estimate_rating(engine, solution),
    )


def complete_by_rules(puzzle: Puzzle) -> Puzzle | None:
    """Enough to play the puzzle, if that needs no engine. The rating is left as it is."""
    solution = puzzle.history
    goal = puzzle.goal or _visible_goal(solution)
    if not solution.moves or goal is None:
        return None
    return replace(puzzle, goal=goal, themes=puzzle.themes or themes_of(solution, goal))


def themes_of(solution: History, goal: Goal) -> tuple[str, ...]:
    """The motifs that the solver uses, the most telling first, and then the kind of puzzle."""
    themes = [str(found.motif) for found in find_motifs(solution.start, solution.moves)]
    if goal is Goal.HOLD:
        themes.insert(0, "defence")
    if solution.start.count() <= _ENDGAME_PIECES:
        themes.append("endgame")
    return tuple(themes)


def estimate_rating(engine: Engine, solution: History) -> int:
    """A rough rating, from how deep a search must go to choose the first move, and how much there is to see."""
    start = solution.until(0)
    depth = next(
        (depth for depth in _DEPTHS if engine.analyse(start, Limit(depth=depth)).best.move == solution.moves[0]), 14
    )
    own = count_exchange(solution.start, solution.moves).steps[::2]
    choices = sum(not step.forced for step in own)
    unforcing = sum(not step.move.is_capture and not must_capture(step.after) for step in own)
    return min(2400, 400 + 60 * depth + 150 * choices + 100 * unforcing + 10 * solution.start.count())


def _solve(engine: Engine, start: History, best: Line, goal: Goal | None) -> History:
    """Best play as far as the first lasting gain or a quick win; failing those, the first move and its jumps."""
    line = play_on(engine, start.play(best.move), None, _LONGEST_SOLUTION)
    won = (outcome := line.outcome) is not None and outcome.winner is start.position.turn
    if goal is not Goal.HOLD:
        steps = count_exchange(line.start, line.moves).steps
        quiet = [(ply, step.net) for ply, step in enumerate(steps, start=1) if step.at_rest]
        for index, (ply, net) in enumerate(quiet):
            if net > 0 and all(later >= net for _ply, later in quiet[index:]) and not (won and goal is Goal.WIN):
                return line.until(ply)
        if won:
            return line
    first = line.until(1)
    return first.play(*settle(first.position).moves)


def _visible_goal(solution: History) -> Goal | None:
    if net_gain(solution, settled=True) > 0:
        return Goal.GAIN
    return Goal.WIN if (outcome := solution.outcome) and outcome.winner is solution.start.turn else None


def _unseen_goal(best: Line) -> Goal:
    if best.result is Result.WIN:
        return Goal.WIN
    return Goal.GAIN if win_chance(best.score) > 0.7 else Goal.HOLD
