from xml.etree import ElementTree

import pytest
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from tutor.errors import TutorError
from tutor.rules import Position, Side
from tutor.ui.export import ask_to_save_position, save_position

POSITION = Position.from_fen("W:W29:B4")


def picture(path):
    if path.suffix.lower() == ".png":
        return QImage(str(path))
    image = QImage(1024, 1024, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        QSvgRenderer(str(path)).render(painter)
    return image


@pytest.mark.parametrize("name", ["position.svg", "position.PNG"])
@pytest.mark.parametrize("bottom", Side)
def test_the_picture_shows_the_position_from_either_side(app, tmp_path, name, bottom):
    save_position(POSITION, tmp_path / name, bottom=bottom)
    image = picture(tmp_path / name)
    near, far = image.pixelColor(64, 960).lightness(), image.pixelColor(960, 64).lightness()
    dark, light = (near, far) if bottom is Side.BLACK else (far, near)
    assert dark < 90
    assert light > 200


def test_an_svg_is_drawn_in_vectors_and_names_its_position(app, choose_path, tmp_path):
    ask_to_save_position(app.window, POSITION)
    choose_path(tmp_path / "é.svg")
    drawing = ElementTree.parse(tmp_path / "é.svg")
    assert drawing.findtext("{*}title") == POSITION.fen()
    assert drawing.find(".//{*}image") is None


@pytest.mark.parametrize(("name", "cause"), [("a.jpg", "must end in"), ("missing/a.png", "cannot write")])
def test_a_picture_that_cannot_be_saved_says_why(app, tmp_path, name, cause):
    with pytest.raises(TutorError, match=cause):
        save_position(POSITION, tmp_path / name)
