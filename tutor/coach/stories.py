"""How a line wins material, told in one clause that suits either player."""

from tutor.coach.exchange import Exchange, Step
from tutor.coach.motifs import PREDICATES, Evidence, Motif
from tutor.coach.wording import number, pieces_on, written
from tutor.i18n import _
from tutor.rules import Side

LONGEST_QUOTE = 4  # plies that a reader can follow without playing them
_NOT_A_WAY_TO_WIN_A_PIECE = (Motif.BACK_ROW, Motif.TRADING, Motif.SQUEEZE)


def winning_motif(exchange: Exchange, winner: Side) -> Evidence | None:
    """The most telling motif by which `winner` gains material or the game in this line."""
    found = (
        predicate(exchange.start, exchange.moves, winner)
        for motif, predicate in PREDICATES.items()
        if motif not in _NOT_A_WAY_TO_WIN_A_PIECE
    )
    return next(filter(None, found), None)


def tell_motif(exchange: Exchange, evidence: Evidence, first_ply: int) -> str:
    """The clause, led into from `first_ply`: the reader already knows the moves before that one."""
    story = _story(exchange, evidence)
    lead = exchange.moves[first_ply : evidence.ply]
    if not lead:
        return story
    if len(lead) <= LONGEST_QUOTE:
        return _("after {moves}, {story}").format(moves=written(lead), story=story)
    return _("a few moves after {move}, {story}").format(move=lead[0], story=story)


def tell_plainly(exchange: Exchange, winner: Side, first_ply: int) -> str:
    """The clause for a gain that has no name."""
    steps = exchange.steps[first_ply:]
    if len(steps) == 1:
        return takes(steps[0])
    if len(steps) <= LONGEST_QUOTE:
        text = _("the jumps go {moves}") if all(step.move.is_capture for step in steps) else _("best play goes {moves}")
        return text.format(moves=written(exchange.moves[first_ply:]))
    text = _("best play starts with {move}, and a few moves later {capture}")
    return text.format(move=steps[0].move, capture=takes(_biggest_capture(steps, winner)))


def takes(step: Step) -> str:
    """`28x19x12 takes two`, or `16x23 takes the man on 19`."""
    captured = step.move.captured
    what = pieces_on(step.before, captured) if len(captured) == 1 else number(len(captured))
    return _("{move} takes {pieces}").format(move=step.move, pieces=what)


def _story(exchange: Exchange, evidence: Evidence) -> str:
    steps = exchange.steps[evidence.ply : evidence.last_ply + 1]
    first = steps[0]
    if len(steps) == 1:
        return _one_move_story(evidence.motif).format(
            move=first.move, pieces=pieces_on(first.after, evidence.squares), side=first.mover.other.label
        )
    details = {"move": first.move, "jump": _jump(steps[1])}
    if evidence.motif is Motif.IN_AND_OUT:
        text = _("{move} forces {jump} into the king row, the new king must jump out again, and {capture}")
        return text.format(**details, capture=takes(_biggest_capture(steps[4:], first.mover)))
    if evidence.motif is Motif.REBOUND:
        text = _("taking back with {move} forces {jump}, and {capture}")
    elif evidence.motif is Motif.SLIP:
        text = _("{move} steps away to force {jump}, and {capture}")
    elif _biggest_capture(steps, first.mover) is steps[2]:
        text = _("{move} forces {jump}, and {capture}")
    else:
        text = _("{move} starts a string of forced jumps, in which {capture}")
    return text.format(**details, capture=takes(_biggest_capture(steps, first.mover)))


def _one_move_story(motif: Motif) -> str:
    return {
        Motif.FORK: _("{move} attacks {pieces} at once"),
        Motif.BREECHES: _("{move} puts a king between {pieces}, and attacks both"),
        Motif.PINCH: _("{move} attacks {pieces}, which has no safe way out"),
        Motif.BLOCK: _("{move} leaves {side} with no move"),
        Motif.OPPOSITION: _("{move} leaves {side} with no safe move"),
    }[motif]


def _jump(step: Step) -> str:
    return str(step.move) if step.forced else _("a jump such as {move}").format(move=step.move)


def _biggest_capture(steps: tuple[Step, ...], side: Side) -> Step:
    """The last of them, if several are as big."""
    return max((step for step in reversed(steps) if step.mover is side), key=lambda step: len(step.move.captured))
