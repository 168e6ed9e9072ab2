"""The board in words, for the status line and for screen readers."""

from tutor.activities.view import BoardView
from tutor.i18n import _
from tutor.rules import Move, Piece, Position, Side


def piece_name(piece: Piece) -> str:
    if piece.side is Side.BLACK:
        return _("black king") if piece.king else _("black man")
    return _("white king") if piece.king else _("white man")


def describe_square(square: int, piece: Piece | None, *notes: str) -> str:
    name = _("Square {square}").format(square=square)
    return ", ".join((name, piece_name(piece) if piece else _("empty"), *notes))


def describe_position(position: Position) -> str:
    kinds: dict[Piece, list[str]] = {}
    for square, piece in position.pieces().items():
        kinds.setdefault(piece, []).append(str(square))
    groups = [f"{piece_name(piece)}: {', '.join(squares)}" for piece, squares in kinds.items()]
    return _("A board. {pieces}.").format(pieces="; ".join(groups) or _("empty"))


def describe_move(before: Position, move: Move) -> str:
    if move.is_capture:
        text = _("{side} jumps from {origin} to {target}, taking {captured}.")
    else:
        text = _("{side} moves from {origin} to {target}.")
    captured = ", ".join(map(str, move.captured))
    text = text.format(side=before.turn.label, origin=move.origin, target=move.target, captured=captured)
    return " ".join((text, _("The man is crowned."))) if before.crowns(move) else text


def status_of(view: BoardView) -> str:
    position = view.history.position
    if view.picking:
        return _("Click a square, or type its number and press Enter")
    if not (position.black and position.white) and not view.history.moves:
        return _("{side} to move").format(side=position.turn.label) if view.moves else ""
    if not view.moves and (outcome := view.history.outcome):
        return outcome.sentence
    if view.moves and view.moves[0].is_capture:
        return _("{side} to move · You must jump").format(side=position.turn.label)
    return _("{side} to move").format(side=position.turn.label)
