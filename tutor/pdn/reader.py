"""A PDN file is listed by its tags at once, and a game's moves are read when it is opened."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from tutor.errors import FileFault, PositionError
from tutor.i18n import _
from tutor.pdn import other_games, patterns
from tutor.pdn.splitter import Span, split_games
from tutor.pdn.tokens import tokenize
from tutor.pdn.tree import Fault, grow, join_comments
from tutor.rules import Game, Position
from tutor.textfile import read_text

MAX_BYTES = 100_000_000
UNFINISHED = "*"

_RESULTS = {
    **dict.fromkeys(("1-0", "2-0"), "1-0"),
    **dict.fromkeys(("0-1", "0-2"), "0-1"),
    **dict.fromkeys(("1/2-1/2", "1-1", "½-½", "0.5-0.5", "0,5-0,5", "1/2", "½", "draw", "drawn"), "1/2-1/2"),
}
_DASH = re.compile(rf"\s?[{patterns.DASHES}:]\s?")
# A game that is legal for this many plies is American checkers with a slip of the pen, whatever follows.
_CONVINCING_PLIES = 4


@dataclass(frozen=True)
class Reading:
    """A game as far as it is legal. There is none when its start is impossible or it is another kind of draughts."""

    game: Game | None
    fault: FileFault | None


@dataclass(frozen=True, slots=True, eq=False)
class Entry:
    path: Path
    number: int  # from 1
    line: int
    _text: str = field(repr=False)
    _span: Span = field(repr=False)

    @property
    def tags(self) -> dict[str, str]:
        return self._span.tags

    @property
    def result(self) -> str:
        return _result(self.tags.get("Result", "")) or _result(self._span.terminator) or UNFINISHED

    @property
    def source(self) -> str:
        """The game exactly as the file has it."""
        return self._text[self._span.start : self._span.end].strip()

    @property
    def is_terminated(self) -> bool:
        return bool(self._span.terminator)

    def read(self) -> Reading:
        span, fen = self._span, self._fen()
        if kind := other_games.named_by_tag(self.tags):
            return self._other_game(kind)
        try:
            game = Game(Position.from_fen(fen) if fen else None, self.tags)
        except PositionError as error:
            cause = _("impossible position: {cause}").format(cause=error)
            return self._other_game_by_moves(fen) or Reading(None, self._fault(Fault(self._fen_offset(), cause)))
        game.root.comment = join_comments(*span.notes)
        fault = grow(game.root, tokenize(self._text, span.moves, span.moves_end), self._text)
        if fault and len(list(game.root.line())) < _CONVINCING_PLIES and (other := self._other_game_by_moves(fen)):
            return other
        if span.broken_tag is not None:
            fault = Fault(span.broken_tag, _('a tag is not closed; it should look like [Event "Club night"]'))
        self._add_ending(game)
        return Reading(game, self._fault(fault) if fault else None)

    def _fen(self) -> str:
        """The Setup tag is usually just 1, but some files hold the position there."""
        setups = (value for name, value in self.tags.items() if name.lower() == "setup" and ":" in value)
        return (self.tags.get("FEN") or next(setups, "")).strip()

    def _add_ending(self, game: Game) -> None:
        """Settles the result, and keeps any remarks after it."""
        span, last = self._span, game.root.end()
        tagged, final = self.tags.get("Result", "").strip(), _result(span.terminator)
        remarks = [tagged] if tagged not in ("", "?", UNFINISHED) and not _result(tagged) else []
        remarks += [span.terminator] if final and final != self.result else []
        trailer = self._text[span.moves_end + len(span.terminator) : span.end]
        remarks += [line.strip().lstrip("%;") for line in re.split(r"[{}\n]", trailer) if not _is_terminator(line)]
        last.comment = join_comments(last.comment, *remarks)
        game.tags["Result"] = self.result

    def _other_game_by_moves(self, fen: str) -> Reading | None:
        kind = other_games.named_by_moves(fen, self._text[self._span.moves : self._span.moves_end])
        return self._other_game(kind) if kind else None

    def _other_game(self, kind: str) -> Reading:
        cause = _("this is a game of {kind}, not American checkers").format(kind=kind)
        return Reading(None, self._fault(Fault(self._span.start, cause)))

    def _fen_offset(self) -> int:
        found = re.compile(r"\[\s*FEN", re.IGNORECASE).search(self._text, self._span.start, self._span.moves)
        return found.start() if found else self._span.start

    def _fault(self, fault: Fault) -> FileFault:
        return FileFault(self.path, self.line + self._text.count("\n", self._span.start, fault.offset), fault.cause)


@dataclass(frozen=True)
class PdnFile:
    path: Path
    entries: list[Entry]


def read_file(path: Path) -> PdnFile:
    """Raises a FileFault when the file cannot be read at all, or holds no game."""
    return read_games(read_text(path, MAX_BYTES), path)


def read_games(text: str, path: Path = Path("PDN")) -> PdnFile:
    entries: list[Entry] = []
    line, counted = 1, 0
    for span in split_games(text):
        line += text.count("\n", counted, span.start)
        counted = span.start
        entries.append(Entry(path, len(entries) + 1, line, text, span))
    if not entries:
        raise FileFault(path, None, _('no game found; PDN has tags such as [Event "…"], or moves such as 1. 11-15'))
    return PdnFile(path, entries)


def _result(text: str) -> str | None:
    return _RESULTS.get(text) or _RESULTS.get(_DASH.sub("-", text.strip().lower()))


def _is_terminator(text: str) -> bool:
    return text.strip() == UNFINISHED or _result(text) is not None
