"""Finds where each game of a file begins and ends, and reads its tags, without playing a move."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tutor.pdn import patterns as p

_STANDARD_TAGS = ("Event", "Site", "Date", "Round", "Black", "White", "Result", "GameType", "FEN")
_SPELLINGS = {name.lower(): name for name in _STANDARD_TAGS}

_FIRST_MOVE = rf"(?:0?9{p.SEPARATOR}1[34]|10{p.SEPARATOR}1[45]|11{p.SEPARATOR}1[56]|12{p.SEPARATOR}16)(?![0-9])"
_MOVE_ONE = r"1\.(?!\s{0,8}[.\u2026])"

_TAG = re.compile(
    r"\s*+\[[ \t]*+([^\W\d][\w-]*+)[ \t]*+"
    r'(?:["\u201c]((?:\\.|[^\\\n])*?)\\?["\u201d][ \t]*+\]'
    r'|(?<=[ \t])([^"\u201c\[\]\n]++)\]'
    r'|["\u201c]([^\n]*+))'
)
_NOTE = re.compile(rf"\s*+(?:{p.COMMENT}|{p.LINE_COMMENT})")
_LINE = re.compile(r"\s*+[^\n]*+")
_SPACE = re.compile(r"\s*+")
_BLANK_LINE = re.compile(r"[ \t]*+\n[ \t]*+\n")
_NUMBERED_MOVES = re.compile(rf"\s*+{p.MOVE_NUMBER}(?:{p.MOVE}|{p.LETTERED_MOVE}|(?:[a-h][34]|N[a-h]3)\s|\{{)")
_BARE_MOVES = re.compile(
    rf"\s*+(?:1[ ]++)?(?![0-9]++([{p.DASHES}])[0-9]++\1)(?:{p.MOVE}|{p.LETTERED_MOVE})(?![ \t]*+[^\W\d])"
)
_SIDE = r"[BW](?:[ ]?K?[0-9]++(?:-K?[0-9]++)?(?:,[ ]?K?[0-9]++(?:-K?[0-9]++)?)*+)?"
_BARE_FEN = re.compile(rf"\s*+([BW]:[ ]?{_SIDE}:[ ]?{_SIDE})\.?(?=\s)", re.IGNORECASE)
_LANDMARK = re.compile(
    rf"(?=[\[{{%;()*\n012\u00bd])(?:(?P<result>{p.RESULT})|(?P<tag>{p.TAG_START})|{p.COMMENT}|{p.LINE_COMMENT}"
    rf"|(?P<open>\()|(?P<close>\))|(?P<star>\*)"
    rf"|(?P<restart>\n(?P<gap>[ \t]*+\n)?(?=[ \t]*+{_MOVE_ONE}\s*+{_FIRST_MOVE})))"
)
_REMARKS = re.compile(rf"(?:\s++|[!?]|\$[0-9]++|{p.COMMENT}|{p.LINE_COMMENT})*+")
_GAME_GOES_ON = re.compile(rf"[()*]|{p.RESULT}|(?!{_MOVE_ONE})(?:{p.MOVE_NUMBER}|[0-9]++[ ]++)?{p.MOVE}")
_OPENING = re.compile(rf"(?:1[ ]++)?{_FIRST_MOVE}")
_ANY_MOVE = re.compile(p.MOVE)
_TRAILER = re.compile(rf"(?:[ \t]*+(?:{p.COMMENT}|{p.LINE_COMMENT}|{p.RESULT}|\*))*+")
_ESCAPE = re.compile(r'\\(["\\])')
_PLAIN_TAGS = re.compile(r'(?:\[[A-Za-z]++ "[^"\\\n]*+"\][ \t]*+\n)++')
_PLAIN_TAG = re.compile(r'\[(\w+) "(.*)"\]')


@dataclass(slots=True)
class Span:
    """One game's place in the text: start <= moves <= moves_end <= end."""

    start: int
    moves: int = 0
    moves_end: int = 0
    end: int = 0
    tags: dict[str, str] = field(default_factory=dict)
    notes: tuple[str, ...] = ()
    """The title and comments that stand before the moves."""
    terminator: str = ""
    broken_tag: int | None = None


def split_games(text: str) -> Iterator[Span]:
    """Yield spans that together cover the text, so that copying them loses nothing."""
    last: Span | None = None
    offset = 0
    while offset < len(text):
        span = Span(_skip(_SPACE, text, offset))
        if not _read_heading(text, span):
            break
        _find_end(text, span)
        if last:
            yield last
        last, offset = span, span.end
    if last:
        last.end = len(text)
        yield last


def _skip(pattern: re.Pattern[str], text: str, offset: int) -> int:
    match = pattern.match(text, offset)
    return match.end() if match else offset


def _read_heading(text: str, span: Span) -> bool:
    """Read the title, tags and comments before the moves. False when only prose is left."""
    notes: list[str] = []
    offset = span.start
    if block := _PLAIN_TAGS.match(text, offset):
        pairs = _PLAIN_TAG.findall(block.group())
        tags = {_SPELLINGS.get(name.lower(), name): value for name, value in pairs}
        if len(tags) == len(pairs):
            span.tags, offset = tags, block.end()
    pending: list[str] = []
    position = offset
    while position < len(text):
        if tag := _TAG.match(text, position):
            if not _add_tag(text, span, tag):
                break
            notes += pending
            pending.clear()
            position = offset = tag.end()
        elif note := _NOTE.match(text, position):
            if note.group().lstrip().startswith("{") and not note.group().endswith("}") and span.tags:
                break
            pending.append(note.group().strip().lstrip("{%;").removesuffix("}"))
            position = note.end()
        elif "FEN" not in span.tags and (fen := _BARE_FEN.match(text, position)) and _moves_begin(text, fen.end()):
            span.tags["FEN"] = fen[1]  # as copied from a board, with the moves typed after it
            notes += pending
            offset = fen.end()
            break
        elif span.tags:
            break
        elif _moves_begin(text, position):
            notes += pending
            offset = position
            break
        else:
            end = _skip(_LINE, text, position)
            pending.append(text[position:end])
            position = end
    else:
        if not span.tags:
            return False
    span.moves = offset
    span.notes = tuple(note.strip() for note in notes if note.strip())
    return True


def _moves_begin(text: str, offset: int) -> bool:
    return bool(_NUMBERED_MOVES.match(text, offset) or _BARE_MOVES.match(text, offset))


def _add_tag(text: str, span: Span, tag: re.Match[str]) -> bool:
    """Store the tag, or return False when it opens the next game."""
    spelled, quoted, unquoted, broken = tag.groups()
    name = _SPELLINGS.get(spelled.lower(), spelled)
    value = _ESCAPE.sub(r"\1", quoted) if quoted is not None else (unquoted or broken or "").strip(" \t]")
    if name in span.tags:
        if name == next(iter(span.tags)) or _BLANK_LINE.match(text, tag.start()):
            return False
        if value != span.tags[name]:
            value = f"{span.tags[name]} / {value}"
    if broken is not None and span.broken_tag is None:
        span.broken_tag = tag.start(1)
    span.tags[name] = value
    return True


def _find_end(text: str, span: Span) -> None:
    depth = 0
    offset = span.moves
    if _TAG.match(text, offset):
        span.moves_end = span.end = offset
        return
    while mark := _LANDMARK.search(text, offset):
        kind, offset = mark.lastgroup, mark.end()
        if kind == "open":
            depth += 1
        elif kind == "close":
            depth = max(0, depth - 1)
        elif kind == "tag" or (kind == "restart" and _starts_again(text, span, mark, depth)):
            span.moves_end = span.end = mark.start()
            return
        elif kind in ("result", "star") and _ends_game(text, span, mark, in_variation=depth > 0):
            span.terminator, span.moves_end = mark.group(), mark.start()
            span.end = _skip(_TRAILER, text, offset)
            return
    span.moves_end = span.end = len(text)


def _starts_again(text: str, span: Span, mark: re.Match[str], depth: int) -> bool:
    """Move one begins another game after a blank line, or on any new line in a list of games without tags."""
    return bool(mark["gap"] or not (span.tags or depth)) and _follows_moves(text, span, mark.start())


def _follows_moves(text: str, span: Span, end: int) -> bool:
    offset = span.moves
    while note := _NOTE.match(text, offset, end):
        offset = note.end()
    return _ANY_MOVE.search(text, offset, end) is not None and not text[max(0, end - 8) : end].rstrip().endswith("(")


def _ends_game(text: str, span: Span, mark: re.Match[str], in_variation: bool) -> bool:
    """A result or a star ends the game, unless it closes a variation or the star marks an only good move."""
    if mark.lastgroup == "result" and not in_variation:
        return True
    following = _skip(_REMARKS, text, mark.end())
    if not _GAME_GOES_ON.match(text, following):
        return True
    touches_move = mark.start() > span.moves and not text[mark.start() - 1].isspace()
    return not touches_move and _OPENING.match(text, following) is not None and "\n" in text[mark.end() : following]
