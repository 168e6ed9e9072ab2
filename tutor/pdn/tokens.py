"""Cuts move text into tokens and nests its variations."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from tutor.pdn import patterns as p

MAX_NESTING = 200
ONLY_MOVE = 7
SUFFIXES = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!", ONLY_MOVE: "*"}
_NAGS = {suffix: nag for nag, suffix in SUFFIXES.items()}

_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f])++"  # macOS may save an accent as a character of its own
_WORD = rf"{_LETTERS}(?:['\u2019-]{_LETTERS})*+[.,:!?]*+(?![\w\-])"
_TOKEN = re.compile(
    rf"(?P<result>{p.RESULT})|(?P<move>{p.MOVE})|(?P<skip>{p.MOVE_NUMBER}|[0-9]++[ ]++(?={p.MOVE})|[.,\u2026\x1a]++)"
    rf"|(?P<comment>{p.COMMENT})|(?P<remark>{p.LINE_COMMENT})|(?P<semicolon>;)"
    r"|(?P<suffix>[!?]{1,2}|\*|\([!?]{1,2}\))|\$(?P<nag>[0-9]{1,3})(?![0-9])|(?P<open>\()|(?P<close>\))"
    rf"|(?P<words>{_WORD}(?:[ \t]++(?:{_WORD}|(?!{p.MOVE}|{p.RESULT})[0-9]++(?![.\u2026/])))*+"
    r"|\[%[^\]\n]{0,200}+\]|[+=\u00b1\u2213][+=/\-]{0,2}(?!\S)|-/?\+)"
    r"|(?P<unreadable>[^\s(){]++)"
)
_NUMBER = re.compile(r"[0-9]+")


class Kind(Enum):
    MOVE = auto()
    COMMENT = auto()
    NAG = auto()
    VARIATION = auto()
    UNREADABLE = auto()
    OPEN_COMMENT = auto()
    OPEN_VARIATION = auto()
    TOO_DEEP = auto()


@dataclass(slots=True)
class Token:
    kind: Kind
    offset: int
    text: str = ""
    numbers: tuple[int, ...] = ()
    """A move's squares, or a NAG's number."""
    variation: "Line | None" = None


@dataclass(slots=True)
class Line:
    """The main line or a variation, which ends at `end` in the text."""

    end: int
    tokens: list[Token] = field(default_factory=list)


def tokenize(text: str, start: int, end: int) -> Line:
    lines = [Line(end)]
    opened: list[int] = []
    for match in _TOKEN.finditer(text, start, end):
        kind, offset, word = match.lastgroup, match.start(), match.group()
        tokens = lines[-1].tokens
        if kind == "move":
            tokens.append(Token(Kind.MOVE, offset, word, tuple(map(int, _NUMBER.findall(word)))))
        elif kind == "comment" and not word.endswith("}"):
            tokens.append(Token(Kind.OPEN_COMMENT, offset))
        elif kind in ("comment", "remark"):
            tokens.append(Token(Kind.COMMENT, offset, word[1:-1] if kind == "comment" else word[1:]))
        elif kind in ("words", "result"):
            tokens.append(Token(Kind.COMMENT, offset, word))
        elif kind == "suffix":
            tokens.append(Token(Kind.NAG, offset, word, (_NAGS[word.strip("()")],)))
        elif kind == "nag":
            tokens.append(Token(Kind.NAG, offset, word, (int(match["nag"]),)))
        elif kind == "open":
            if len(opened) == MAX_NESTING:
                lines[0].tokens[-1] = Token(Kind.TOO_DEEP, opened[0])
                return lines[0]
            lines.append(Line(end))
            opened.append(offset)
            tokens.append(Token(Kind.VARIATION, offset, variation=lines[-1]))
        elif kind == "close" and opened:
            lines.pop().end = offset
            opened.pop()
        elif kind in ("close", "unreadable"):
            tokens.append(Token(Kind.UNREADABLE, offset, word))
    if opened and not any(token.kind is Kind.OPEN_COMMENT for token in lines[-1].tokens):
        lines[0].tokens[-1] = Token(Kind.OPEN_VARIATION, opened[0])
    return lines[0]
