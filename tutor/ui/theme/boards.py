"""The colours of the board and its pieces."""

from dataclasses import dataclass

from tutor.i18n import _


@dataclass(frozen=True)
class PieceColours:
    shine: str
    face: str
    side: str
    rim: str
    crown: str


_BLACK = PieceColours(shine="#56545a", face="#29282c", side="#141316", rim="#08080a", crown="#f6c945")
_WHITE = PieceColours(shine="#ffffff", face="#f0e9da", side="#c4b79e", rim="#5c5040", crown="#9a6200")
_PURE_BLACK = PieceColours(shine="#000000", face="#000000", side="#000000", rim="#000000", crown="#ffffff")
_PURE_WHITE = PieceColours(shine="#ffffff", face="#ffffff", side="#ffffff", rim="#000000", crown="#000000")


@dataclass(frozen=True)
class BoardTheme:
    title: str
    light: str
    dark: str
    number: str
    last_move: str = "#c3b350"
    selected: str = "#7f9a58"
    guide: str = "#17491f"  # destinations, and the hint on a piece that can move
    black: PieceColours = _BLACK
    white: PieceColours = _WHITE
    flat: bool = False  # no shading or shadows, and strong outlines


BOARD_THEMES = {
    "wood": BoardTheme(_("Wood"), "#f0d9b5", "#b58863", "#33200f"),
    "green": BoardTheme(_("Club green"), "#eeeed4", "#76a05f", "#14260c", "#b7c24d", "#d5cf62", "#123a18"),
    "slate": BoardTheme(_("Slate"), "#e0e6ea", "#87a1b1", "#14232d", "#9dbb7c", "#6fa583", "#12402a"),
    "contrast": BoardTheme(
        _("High contrast"),
        "#ffffff",
        "#5f8fd0",
        "#000000",
        "#d9b800",
        "#3ddc84",
        "#000000",
        _PURE_BLACK,
        _PURE_WHITE,
        True,
    ),
}


def board_theme(name: str) -> BoardTheme:
    return BOARD_THEMES.get(name, BOARD_THEMES["wood"])
