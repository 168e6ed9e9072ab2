import doctest
import importlib
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tutor.rules.position
from tutor import AmbiguousMoveError, IllegalMoveError, MoveTextError, Position, PositionError, Side, TutorError


def moves(fen):
    return sorted(map(str, Position.from_fen(fen).legal_moves()))


def perft(position, depth):
    legal = position.legal_moves()
    return len(legal) if depth == 1 else sum(perft(position.play(move), depth - 1) for move in legal)


def test_perft_from_the_start():
    assert [perft(Position.start(), depth) for depth in range(1, 9)] == [7, 49, 302, 1469, 7361, 36768, 179740, 845931]


def test_the_documented_example_runs():
    assert doctest.testmod(tutor.rules.position) == (0, 1)


@pytest.mark.parametrize(
    ("fen", "expected"),
    [
        ("B:W14,15,22,23:B10,11", ["10x17x26", "10x19x26", "11x18x25", "11x18x27"]),
        ("B:W6,7,14,15:BK2", ["2x11x18x9x2", "2x9x18x11x2"]),
        ("B:W26,27:B22", ["22x31"]),  # crowning ends the move
        ("B:W26,27:BK22", ["22x31x24"]),
        ("B:W14,15,23:B9,10", ["10x17", "10x19x26", "9x18x27"]),  # any capture, not only the longest
        ("B:W10:B15", ["15-18", "15-19"]),  # a man does not jump backwards
        ("B:WK32:B28", []),
    ],
)
def test_legal_moves(fen, expected):
    assert moves(fen) == expected


@pytest.mark.parametrize("route", ["2x9x18x11x2", "2x11x18x9x2"])
def test_a_circular_jump_takes_four_and_comes_home(route):
    assert Position.from_fen("B:W6,7,14,15:BK2").play(route).fen() == "W:W:BK2"


def test_an_ambiguous_capture_names_both_routes():
    with pytest.raises(AmbiguousMoveError, match="2x9x18 or 2x11x18"):
        Position.from_fen("B:W6,7,14,15:B2").play("2x18")


@pytest.mark.parametrize("text", ["10x26", "10-19-26", "10 x 19 x 26", "10X26", "010–026", "10x19x26!"])
def test_moves_are_read_as_people_write_them(text):
    assert str(Position.from_fen("B:W15,23:B10").parse_move(text)) == "10x19x26"


@pytest.mark.parametrize("text", ["", "11", "a3-b4", "11-", "1" * 5000 + "-2", "١١-١٥"])
def test_text_that_is_no_move(text):
    with pytest.raises(MoveTextError):
        Position.start().play(text)


def test_a_stale_move_is_refused():
    move = Position.start().parse_move("11-15")
    for stale in (move, "11-15"):
        with pytest.raises(IllegalMoveError, match="no piece on 11"):
            Position.start().play(move).play(stale)


@pytest.mark.parametrize(
    ("text", "fen"),
    [
        ("B:W21-23:B1-2", "B:W21,22,23:B1,2"),
        ("w:bk9,2,1:wK30,21.", "W:W21,K30:B1,2,K9"),
        (" B : W 21, 22 : B K1-2 . ", "B:W21,22:BK1,K2"),
        ("W:W:B21", "W:W:B21"),
    ],
)
def test_fen_is_read_loosely_and_written_one_way(text, fen):
    assert Position.from_fen(text).fen() == fen


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("B:W33:B1", "33 is off the board"),
        ("B:W0:B1", "0 is off the board"),
        ("B:W21-999999999:B1", "off the board"),
        ("B:W14:B14", "14 is used twice"),
        ("B:W14,14:B1", "14 is used twice"),
        ("B:W21:B1-13", "Black has 13 pieces"),
        ("B:W:B", "empty"),
        ("B:W3:B9", "White has an uncrowned man on 3"),
        ("B:W21:B30", "Black has an uncrowned man on 30"),
        ("B:W25-21:B1", "runs backwards"),
        ("B:W21:W1", "not a position"),
        ("B:Wa1:B1", "not a square"),
    ],
)
def test_an_impossible_position_names_its_cause(fen, cause):
    with pytest.raises(PositionError, match=cause):
        Position.from_fen(fen)


@given(st.text("BWKbwk:,-.x 0123456789²", max_size=30))
def test_any_text_gives_a_result_or_our_own_error(text):
    for read, write in ((Position.from_fen, Position.fen), (Position.start().parse_move, str)):
        try:
            value = read(text)
        except TutorError as error:
            assert str(error)
        else:
            assert read(write(value)) == value


def test_flipping_and_fen_keep_the_position(random_positions):
    for position in random_positions(300):
        assert Position.from_fen(position.fen()) == position == position.flipped().flipped()
        turned = {tuple(33 - square for square in move.path) for move in position.flipped().legal_moves()}
        assert turned == {move.path for move in position.legal_moves()}


def test_agrees_with_separately_written_rules(shared, random_positions, monkeypatch):
    monkeypatch.syspath_prepend(shared / "referee")
    board = importlib.import_module("referee").Board
    for position in random_positions(1500, random.Random(2)):
        theirs = {move: after.fen() for move, after in board.parse(position.fen()).moves().items()}
        assert {str(move): position.play(move).fen() for move in position.legal_moves()} == theirs


def test_a_position_is_immutable_and_hashable():
    position = Position.start()
    with pytest.raises(AttributeError):
        position.turn = Side.WHITE
    assert {position: 1}[Position.from_fen("B:W21-32:B1-12")] == 1


def test_the_manual_shows_what_the_api_does():
    assert doctest.testfile("../../docs/commands.md") == (0, 4)
