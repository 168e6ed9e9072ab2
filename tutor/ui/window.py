"""The window: navigation, notices, and screens that are made when first visited."""

import threading
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow

from tutor.activities import routes
from tutor.activities.view import Tone
from tutor.progress.store import Change, Store
from tutor.ui import theme
from tutor.ui.board import Board
from tutor.ui.errors import StorageWatch
from tutor.ui.files import route_for
from tutor.ui.jobs import Job, Jobs
from tutor.ui.menus import Menus
from tutor.ui.screen import Context, Screen
from tutor.ui.sidebar import Sidebar
from tutor.ui.theme.icons import app_icon
from tutor.ui.widgets.layouts import column, holder, row
from tutor.ui.widgets.messages import Notices

SMALLEST = QSize(960, 600)
_USUAL = QSize(1280, 820)
_SIZE_MEMO = "window.size"
_classes: dict[str, type[Screen]] = {}


def screen_class(name: str) -> type[Screen]:
    """Imports the screen and all that it needs, which can be slow."""
    if name not in _classes:
        _classes[name] = getattr(import_module(f"tutor.ui.screens.{name}"), f"{name.title()}Screen")
    return _classes[name]


class Window(QMainWindow):
    painted = Signal()  # for the first time

    def __init__(self, store: Store, jobs: Jobs) -> None:
        theme.apply(store.settings)
        super().__init__()
        self.notices = Notices()
        self.context = Context(store, jobs, self.navigate, self.open_file, self.notices.add)
        self.current: Screen | None = None
        self.route: routes.Route | None = None
        self._screens: dict[str, Screen] = {}
        self._arriving: Job | None = None
        self._was_painted = False
        self._sidebar = Sidebar(self.navigate)
        self._sidebar.set_learner(store.learner.name)
        self._stage_layout = column()
        self._stage = holder(self._stage_layout)
        self._stage.setMinimumSize(1, 1)  # so that no screen can force the window to grow
        right = column(self.notices, gap=0)
        right.addWidget(self._stage, 1)
        self.setCentralWidget(holder(row(self._sidebar, right, gap=0)))
        self._menus = Menus(self)
        self.setWindowTitle("Checkers Tutor")
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setMinimumSize(SMALLEST)
        self._restore_size()
        self._stage.setFocus()
        jobs.trouble.connect(self._warn)
        store.subscribe(self._on_store_change)
        StorageWatch(self.context, self)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._apply_settings)

    def begin(self, file: Path | None) -> None:
        self.navigate(routes.Today())
        if file:
            self.open_file(file)
        self.context.jobs.warm_up()

    def navigate(self, route: routes.Route) -> None:
        if self._arriving:
            self._arriving.cancel()
        self._sidebar.set_current(route.screen)
        if route.screen in _classes:
            self._arrive(route, _classes[route.screen])
        else:
            self._arriving = self.context.jobs.run(partial(screen_class, route.screen), partial(self._arrive, route))

    def open_file(self, path: Path) -> None:
        self.context.jobs.run(partial(route_for, path.absolute()), self.navigate, owner=self)

    def visible_board(self) -> Board | None:
        return next((board for board in self._stage.findChildren(Board) if board.isVisible()), None)

    def _arrive(self, route: routes.Route, kind: type[Screen]) -> None:
        if route.screen not in self._screens:
            made = self._screens[route.screen] = kind(self.context)
            made.hide()
            self._stage_layout.addWidget(made)
        screen, left = self._screens[route.screen], self.current
        self._stage.setFocus()
        if left:
            left.leave()
            left.setVisible(left is screen)
        self.current, self.route = screen, route
        screen.enter(route)
        if self.current is screen:  # entering may have led somewhere else
            screen.show()
            if not screen.isAncestorOf(self.focusWidget()):
                (self.visible_board() or screen.page or screen).setFocus()

    def _warn(self, text: str) -> None:
        self.notices.add(text, Tone.WARNING)

    def _on_store_change(self, change: Change) -> None:
        if threading.current_thread() is not threading.main_thread():
            self.context.jobs.call_soon(partial(self._on_store_change, change))
            return
        if change is Change.SETTINGS:
            self._apply_settings()
        elif change is Change.LEARNER:
            self._rebuild_screens()
        if change in (Change.LEARNER, Change.NAMES):
            self._sidebar.set_learner(self.context.store.learner.name)

    def _apply_settings(self) -> None:
        theme.apply(self.context.settings)
        self._sidebar.fit(self.size())

    def _rebuild_screens(self) -> None:
        """Drops all that was made for the last learner. Nothing is left, since that could save into the new one."""
        kept = self.current if isinstance(self.route, routes.Learners) else None
        for name, screen in list(self._screens.items()):
            if screen is not kept:
                del self._screens[name]
                screen.hide()
                screen.deleteLater()
        self.current = kept
        self.navigate(routes.Learners() if kept else routes.Today())

    def _restore_size(self) -> None:
        match self.context.store.memos.get(_SIZE_MEMO):
            case [int(width), int(height)] if 0 < width < 2**15 and 0 < height < 2**15:
                size = QSize(width, height)
            case _:
                size = _USUAL
        self.resize(size.boundedTo(self.screen().availableSize()))

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._was_painted:
            self._was_painted = True
            self.painted.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._sidebar.fit(event.size())
        super().resizeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if files := [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]:
            event.acceptProposedAction()
            self.open_file(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.current:
            self.current.leave()
        self.context.store.memos.set(_SIZE_MEMO, [self.width(), self.height()])
        super().closeEvent(event)
