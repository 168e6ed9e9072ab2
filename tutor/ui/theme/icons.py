"""The line icons in resources/icons, in any colour."""

from functools import lru_cache

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from tutor.activities.view import Tone
from tutor.paths import shipped
from tutor.ui import theme

TONE_ICONS = {Tone.INFO: "info", Tone.GOOD: "circle-check", Tone.WARNING: "triangle-alert", Tone.BAD: "circle-x"}


def paint_icon(painter: QPainter, rect: QRect | QRectF, name: str, colour: str, fill: str = "none") -> None:
    _renderer(name, colour, fill).render(painter, QRectF(rect))


def icon(name: str, colour: str | None = None) -> QIcon:
    made = QIcon()
    for mode, shade in (
        (QIcon.Mode.Normal, colour or theme.colours().text),
        (QIcon.Mode.Disabled, theme.colours().outline),
    ):
        for ratio in (1, 2):
            pixmap = QPixmap(theme.px(18) * ratio, theme.px(18) * ratio)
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
