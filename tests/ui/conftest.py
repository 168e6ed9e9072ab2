"""A real window on an empty home, driven as a user would drive it."""

import time
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QWidget

from tutor.progress.store import Store
from tutor.rules.notation import read_squares
from tutor.ui.jobs import Jobs
from tutor.ui.text import Prose
from tutor.ui.window import Window

LEFT = Qt.MouseButton.LeftButton


class Driver:
    def __init__(self, window):
        self.window = window
        self.store = window.context.store

    @property
    def screen(self):
        return self.window.current

    @property
    def board(self):
        board = self.window.visible_board()
        assert board, f"no board is showing:\n{self.text()}"
        return board

    def settle(self):
        """Waits until no background job is left."""
        deadline = time.monotonic() + 120
        while True:
            QApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            if self.window.context.jobs.idle:
                return QApplication.processEvents()
            assert time.monotonic() < deadline, "a background job never ended"
            time.sleep(0.002)

    def go(self, route):
        self.window.navigate(route)
        self.settle()
        return self.screen

    def mount(self, widget):
        """Shows a widget in place of a screen."""
        self.window._stage.layout().addWidget(widget)
        widget.show()
        widget.setFocus()
        self.settle()
        return widget

    def point(self, square):
        return self.board.grid.centre(square).toPoint()

    def click_square(self, *squares, settle=True):
        for square in squares:
            QTest.mouseClick(self.board, LEFT, pos=self.point(square))
            if settle:
                self.settle()

    def drag(self, origin, target):
        board, start, end = self.board, self.point(origin), self.point(target)
        QTest.mousePress(board, LEFT, pos=start)
        QTest.mouseMove(board, (start + end) / 2)
        QTest.mouseMove(board, end)
        QTest.mouseRelease(board, LEFT, pos=end)
        self.settle()

    def play(self, move, settle=True):
        """Clicks each square of the move."""
        self.click_square(*read_squares(str(move)), settle=settle)

    def visible(self, kind=QWidget):
        return [widget for widget in self.window.findChildren(kind) if widget.isVisible()]

    def button(self, name):
        """The visible button or card of that name, or None. The screen's own come before the sidebar's."""
        found = [each for each in self.visible(QAbstractButton) if name in (each.accessibleName(), each.text())]
        found.sort(key=lambda each: not (self.screen and self.screen.isAncestorOf(each)))
        return found[0] if found else None

    def press(self, name, settle=True):
        button = self.button(name)
        assert button, f"no button is called {name!r}:\n{self.text()}"
        assert button.isEnabled(), f"{name!r} is disabled"
        QTest.mouseClick(button, LEFT)
        if settle:
            self.settle()

    def key(self, *names):
        """Presses keys such as "Right" or "Ctrl+Z"."""
        for name in names:
            combination = QKeySequence(name)[0]
            QTest.keyClick(self.window.windowHandle(), combination.key(), combination.keyboardModifiers())
            self.settle()

    def type(self, text):
        for letter in text:
            target = QApplication.focusWidget() or self.window
            QTest.keyClick(target, Qt.Key.Key_Return) if letter == "\n" else QTest.keyClicks(target, letter)
        self.settle()

    def text(self):
        """Everything that can be read in the window."""
        words = [widget.text() for widget in self.visible() if isinstance(widget, QLabel | Prose | QAbstractButton)]
        return "\n".join(word.strip() for word in words if word)


@pytest.fixture
def app(qtbot, home, engine):
    store = Store.open()
    store.change_settings(animation="off")
    jobs = Jobs(lambda: engine)
    window = Window(store, jobs)
    window.resize(1024, 640)
    with qtbot.waitActive(window):
        window.show()
        window.activateWindow()
    yield Driver(window)
    window.close()
    jobs.close()
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    store.close()


@pytest.fixture
def choose_path(app):
    """Types a path into the file dialog that is open, and confirms it."""
    from PySide6.QtWidgets import QFileDialog, QLineEdit

    def call(path):
        (dialog,) = app.visible(QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        app.settle()
        app.window.activateWindow()

    return call


@pytest.fixture
def few_puzzles():
    """A library of one two-for-one under many ratings, with the same three every day."""
    from tutor.content.daily import Schedule
    from tutor.content.puzzles import Goal, Puzzle
    from tutor.content.puzzles_library import Library

    shot = "W:W23,24,28:B14,15,16", ("24-19", "15x24", "28x19x12"), ("two-for-one",)
    puzzles = [Puzzle(str(rating), *shot, rating, Goal.GAIN) for rating in range(400, 2000, 40)]
    return Library(puzzles, Schedule((("600", "1200", "1800"),)))


@pytest.fixture
def announcements(monkeypatch):
    """What a screen reader would be told."""
    said = []
    reader = SimpleNamespace(isActive=lambda: True, updateAccessibility=lambda event: said.append(event.message()))
    monkeypatch.setattr("tutor.ui.text.QAccessible", reader)
    return said
