"""Choosing and saving a printable worksheet."""

import random
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QWidget

from tutor.activities.view import Tone
from tutor.activities.worksheet import PER_PAGE, make_worksheet, matching
from tutor.content.puzzles import Difficulty
from tutor.content.puzzles_library import Library, shipped_library
from tutor.content.themes import THEMES
from tutor.i18n import _, ngettext
from tutor.textfile import write_atomically
from tutor.ui.export import choose_file, open_outside
from tutor.ui.screen import Context
from tutor.ui.text import Label
from tutor.ui.widgets import Button, Card, CardGrid, Segmented, column, holder, row
from tutor.ui.worksheet_pdf import PAPERS, render_worksheet, usual_paper


class Worksheets(QWidget):
    def __init__(self, context: Context) -> None:
        super().__init__()
        self._context = context
        self._library: Library | None = None
        self._theme = QComboBox()
        self._theme.setAccessibleName(_("Theme"))
        self._theme.addItem(_("A mix of all themes"), None)
        self._theme.currentIndexChanged.connect(self._recount)
        levels = {level: level.label for level in Difficulty} | {None: _("Mixed")}
        self._difficulty = Segmented(_("Difficulty"), levels, Difficulty.EASY, self._recount)
        counts = {pages * PER_PAGE: str(pages * PER_PAGE) for pages in (1, 2, 3, 4)}
        self._count = Segmented(_("Puzzles"), counts, PER_PAGE, self._recount)
        self._paper = Segmented(_("Paper"), {name: name for name in PAPERS}, usual_paper())
        self._note = Label(role="muted")
        self._save = Button(_("Save as PDF…"), self._ask_to_save, "primary", "printer")
        self._save.setEnabled(False)

        fields = CardGrid(320, 2)
        for control in (self._theme, self._difficulty, self._count, self._paper):
            fields.add(holder(column(Label(control.accessibleName(), "strong"), control)))
        ending = row(self._save, gap=2)
        ending.addWidget(self._note, 1)
        about = Label(_("Six puzzles to a page in black and white, with the answers on a page of their own."))
        card = Card(about, fields, ending)
        card.body.setSpacing(24)
        self.setLayout(column(card))
        context.jobs.run(shipped_library, self._use, owner=self)

    def _use(self, library: Library) -> None:
        self._library = library
        for name, theme in THEMES.items():
            if library.count(name):
                self._theme.addItem(theme.title, name)
        self._recount()

    def _recount(self, _choice: object = None) -> None:
        if self._library is None:
            return
        count = len(matching(self._library.puzzles, self._theme.currentData(), self._difficulty.value))
        if count == 0:
            note = _("There are no such puzzles. Try another difficulty.")
        elif count <= self._count.value:
            note = ngettext("There is just {count} such puzzle.", "There are just {count} such puzzles.", count)
        else:
            note = _("Each sheet is a fresh pick from {count} puzzles.")
        self._note.setText(note.format(count=count))
        self._save.setEnabled(count > 0)

    def _ask_to_save(self) -> None:
        name = "-".join(filter(None, ["worksheet", self._theme.currentData(), self._difficulty.value]))
        choose_file(self, _("Save the worksheet"), {".pdf": _("PDF document")}, self._write, save_as=name)

    def _write(self, path: Path) -> None:
        assert self._library
        choices = self._theme.currentData(), self._difficulty.value, self._count.value
        sheet, paper = make_worksheet(self._library.puzzles, *choices, random.Random()), self._paper.value
        saved = _("The worksheet is saved in {path}.").format(path=path)
        announce = partial(self._context.notify, saved, Tone.GOOD, [(_("Open to print"), partial(open_outside, path))])
        self._context.jobs.run(lambda: write_atomically(path, render_worksheet(sheet, paper)), lambda _none: announce())
