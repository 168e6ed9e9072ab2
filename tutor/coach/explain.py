"""Why a good line works."""

from collections.abc import Sequence
from dataclasses import dataclass

from tutor.coach.exchange import Exchange, count_exchange
from tutor.coach.motifs import Evidence, Motif
from tutor.coach.motifs.attacks import squeeze
from tutor.coach.motifs.strategy import back_row, trading
from tutor.coach.stories import takes, tell_motif, tell_plainly, winning_motif
from tutor.coach.tactics import settle
from tutor.coach.threats import threats
from tutor.coach.wording import Voice, capitalised, motif_name, pieces_on, tally
from tutor.i18n import _
from tutor.rules import Move, Position


@dataclass(frozen=True)
class Explanation:
    text: str
    evidence: Evidence | None = None


def explain_line(position: Position, line: Sequence[Move], voice: Voice = Voice.YOU) -> Explanation:
    """One or two sentences on what a sound line, such as a puzzle's solution, does for the side that starts it."""
    moves = (*line, *settle(count_exchange(position, line).end).moves)
    found = achievement(count_exchange(position, moves), voice)
    return found or Explanation(
        _("No piece is won yet: the point of {move} is a better position.").format(move=line[0])
    )


def achievement(exchange: Exchange, voice: Voice) -> Explanation | None:
    """What the line visibly does for its side, if anything."""
    if exchange.net > 0 or exchange.winner is exchange.side:
        return _gain(exchange, voice)
    if exchange.net < 0:
        return None
    return _crown(exchange) or _defence(exchange) or _trade(exchange, voice) or _attack(exchange)


def _gain(exchange: Exchange, voice: Voice) -> Explanation:
    evidence = winning_motif(exchange, exchange.side)
    if evidence:
        story = _("{motif}: {story}").format(motif=motif_name(evidence.motif), story=tell_motif(exchange, evidence, 0))
    else:
        story = tell_plainly(exchange, exchange.side, 0)
    if exchange.winner is exchange.side:
        result = _("You win the game") if voice is Voice.YOU else _("{side} wins the game")
        result = result.format(side=exchange.side.label)
    else:
        result = tally(exchange, voice)
    return Explanation(_("{story}. {result}.").format(story=capitalised(story), result=result), evidence)


def _crown(exchange: Exchange) -> Explanation | None:
    evidence = back_row(exchange.start, exchange.moves)
    if evidence:
        text = _("Once the guard leaves {square} there is a hole in the back row, and {move} crowns a king.")
        return Explanation(text.format(square=evidence.squares[0], move=exchange.moves[evidence.last_ply]), evidence)
    if exchange.steps[0].crowns and not exchange.given:
        return Explanation(_("{move} crowns a king, which can move backwards too.").format(move=exchange.moves[0]))
    return None


def _defence(exchange: Exchange) -> Explanation | None:
    first = exchange.steps[0]
    threat = next((threat for threat in threats(exchange.start) if threat.gain), None)
    if threat is None or first.move.is_capture:
        return None
    if threat.evidence:
        text = _("{move} meets the threat of {motif}, which would have begun with {threat}.")
        return Explanation(text.format(move=first.move, motif=motif_name(threat.evidence.motif), threat=threat.move))
    if not threat.move.is_capture:
        return None
    victim = threat.move.captured[0]
    if first.move.origin == victim and not exchange.given:
        text = _("{move} takes {piece} out of danger.")
    else:
        text = _("{move} meets the threat to {piece}.")
    return Explanation(text.format(move=first.move, piece=pieces_on(exchange.start, (victim,))))


def _trade(exchange: Exchange, voice: Voice) -> Explanation | None:
    if not exchange.taken:
        return None
    evidence = trading(exchange.start, exchange.moves)
    if evidence:
        text = _("{tally}. Trading when ahead is good: the fewer pieces are left, the more the extra ones count.")
    else:
        text = _("An even trade, in which {capture}. {tally}.")
    capture = next(step for step in exchange.steps if step.mover is exchange.side and step.move.is_capture)
    return Explanation(text.format(tally=tally(exchange, voice), capture=takes(capture)), evidence)


def _attack(exchange: Exchange) -> Explanation | None:
    evidence = squeeze(exchange.start, exchange.moves[:1])
    if evidence is None:
        return None
    first = exchange.steps[0]
    text = _("{motif}: {move} attacks {piece}, though it can still get away.").format(
        motif=motif_name(Motif.SQUEEZE), move=first.move, piece=pieces_on(first.after, evidence.squares)
    )
    return Explanation(capitalised(text), evidence)
