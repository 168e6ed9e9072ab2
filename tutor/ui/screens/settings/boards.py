"""The choice of a board's colours, each shown on a sample."""

from functools import partial

from tutor.progress.store import Store
from tutor.rules import Position
from tutor.ui.theme.boards import BOARD_THEMES, board_theme
from tutor.ui.widgets import CardGrid, LinkCard, MiniBoard, PictureCard

_SAMPLE = "B:W18,21,23,26,K3:B6,9,11,14,K28"


class BoardChoice(CardGrid):
    def __init__(self, store: Store) -> None:
        super().__init__(120, 4)
        self._store = store
        self._boards: dict[str, LinkCard] = {}
        for name, colours in BOARD_THEMES.items():
            sample = MiniBoard(Position.from_fen(_SAMPLE), size=144, board_theme=colours)
            self._boards[name] = self.add(PictureCard(sample, colours.title, "", partial(self._choose, name)))
            self._boards[name].setCheckable(True)
        self._mark()

    def _choose(self, name: str) -> None:
        self._store.change_settings(board_theme=name)
        self._mark()

    def _mark(self) -> None:
        for name, card in self._boards.items():
            card.setChecked(BOARD_THEMES[name] is board_theme(self._store.settings.board_theme))
