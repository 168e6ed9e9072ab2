"""The line icons in resources/icons, in any colour."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from tutor.activities.view import Tone
from tutor.paths import shipped
from tutor.ui import theme

TONE_ICONS = {Tone.INFO: "info", Tone.GOOD: "circle-check", Tone.WARNING: "triangle-alert", Tone.BAD: "circle-x"}


def paint_icon(painter: QPainter, rect: QRect | QRectF, name: str, colour: str, fill: str = "none") -> None:
    _renderer(name, colour, fill).render(painter, QRectF(rect))


def icon(name: str, colour: str | None = None) -> QIcon:
    return _icon(name, colour or theme.colours().text, theme.colours().outline, theme.px(18))


@lru_cache(maxsize=256)
def _icon(name: str, colour: str, disabled: str, size: int) -> QIcon:
    made = QIcon()
    for mode, shade in ((QIcon.Mode.Normal, colour), (QIcon.Mode.Disabled, disabled)):
        for ratio in {screen.devicePixelRatio() for screen in QGuiApplication.screens()}:
            pixmap = QPixmap(QSize(size, size) * ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                paint_icon(painter, pixmap.rect(), name, shade)
            made.addPixmap(pixmap, mode)
    return made


def app_icon() -> QIcon:
    return QIcon(str(shipped("resources") / "icon.svg"))


@lru_cache(maxsize=256)
def _renderer(name: str, colour: str, fill: str) -> QSvgRenderer:
    drawing = (shipped("resources") / "icons" / f"{name}.svg").read_text(encoding="utf-8")
    return QSvgRenderer(drawing.replace("currentColor", colour).replace('fill="none"', f'fill="{fill}"').encode())
