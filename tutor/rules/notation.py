"""Reading the text of positions (PDN FEN) and of moves."""

import re

from tutor.errors import MoveTextError, PositionError
from tutor.i18n import _
from tutor.rules.pieces import Piece, Side
from tutor.rules.squares import SQUARES

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—−", "-"))
_PIECES = re.compile(r"(K?)\s*([0-9]{1,9})(?:\s*-\s*K?\s*([0-9]{1,9}))?")
_MOVE = re.compile(r"[0-9]{1,9}(?:(?:\s*[-x×:]\s*|\s+)[0-9]{1,9})+", re.IGNORECASE)


def read_fen(text: str) -> tuple[dict[int, Piece], Side]:
    """The pieces and the side to move. Whether they make a possible position is for Position to say."""
    fields = [field.strip() for field in text.translate(_DASHES).upper().strip().strip('"').rstrip(". ").split(":")]
    if len(fields) != 3 or fields[0] not in ("B", "W") or {field[:1] for field in fields[1:]} != {"B", "W"}:
        raise PositionError(
            _("“{text}” is not a position. Give the side to move, then each side's squares: B:W21,22,K30:B1,2").format(
                text=_shortened(text)
            )
        )
    pieces: dict[int, Piece] = {}
    for field in fields[1:]:
        for entry in filter(None, map(str.strip, field[1:].split(","))):
            king, squares = _read_entry(entry)
            for square in squares:
                if square in pieces:
                    raise PositionError(_("square {square} is used twice").format(square=square))
                pieces[square] = Piece(Side(field[0]), king)
    return pieces, Side(fields[0])


def _read_entry(entry: str) -> tuple[bool, range]:
    found = _PIECES.fullmatch(entry)
    if not found:
        raise PositionError(_("“{text}” is not a square, such as 14, K14 or 1-12").format(text=_shortened(entry)))
    first, last = int(found[2]), int(found[3] or found[2])
    require_on_board(first)
    require_on_board(last)
    if last < first:
        raise PositionError(_("the range {text} runs backwards").format(text=entry))
    return bool(found[1]), range(first, last + 1)


def require_on_board(square: int) -> None:
    if square not in SQUARES:
        raise PositionError(_("square {square} is off the board, which has squares 1 to 32").format(square=square))


def read_squares(text: str) -> tuple[int, ...]:
    """The squares that a written move names. People use `-` and `x` loosely, so the separators carry no meaning."""
    cleaned = text.translate(_DASHES).strip().rstrip("!?* ")
    if not _MOVE.fullmatch(cleaned):
        raise MoveTextError(_("“{text}” is not a move, such as 11-15 or 9x18x27.").format(text=_shortened(text)))
    return tuple(map(int, re.findall("[0-9]+", cleaned)))


def _shortened(text: str) -> str:
    text = " ".join(text.split())
    return text if len(text) <= 60 else text[:59] + "…"
