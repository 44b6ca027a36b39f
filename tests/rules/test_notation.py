import pytest

from game.geometry.catalogue import BOARDS
from game.rules import InputError, parse_code, parse_moves


@pytest.mark.parametrize(
    "typed",
    [
        "triangle-2-a-1.5-x9",
        "TRIANGLE-2-A-5.1-X9",
        "  triangle 2 a 1.5 x9\r\n",
        "“triangle–2—a‑1,5−x9”.",
        "'Triangle - 2 - a - 1, 5 - x 9.'",
        "triangle-02-a-001.05-x09",
        "ｔｒｉａｎｇｌｅ－２－ａ－１．５－ｘ９。",
        "\ufefftriangle\u00a02\ta\u200b 1.5-x9",
    ],
)
def test_codes_as_people_type_them(typed):
    assert parse_code(typed).code == "triangle-2-a-1.5-x9"


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("", "the code is empty"),
        (
            "square-2-a-1",
            "the board is triangle, trapezoid, .* or twist000 to twist777, not 'square'",
        ),
        ("triangle", "the depth is missing"),
        ("triangle-2-a", "the target is missing"),
        ("triangle-2-a--1", "the target is missing"),
        ("triangle-two-a-1", "the depth is a number from 1 to 12, not 'two'"),
        ("triangle-0-a-1", "depths 1 to 12 .* not 0"),
        ("triangle-13-a-1", "depths 1 to 12 .* not 13"),
        ("carpet-7-a-1", "depths 1 to 6 .* not 7"),
        ("cross-" + "9" * 1900 + "-a-1", "depths 1 to 8 .* not a number that long"),
        ("triangle-2-d-1", "starts a to c, not 'd'"),
        ("hexagon-2-m-1", "starts a to l, not 'm'"),
        ("triangle-2-a-12", "^depth 2 has cells 1 to 9, not 12$"),
        ("triangle-2-a-0", "cells 1 to 9, not 0"),
        ("triangle-3-a-1²", "targets are cell numbers"),
        ("triangle-2-a-1..5", "targets are cell numbers"),
        ("triangle-2-a-1.01", "listed twice"),
        ("triangle-2-a-1 5", "only traps"),
        ("triangle-2-a-1-", "only traps"),
        ("triangle-2-a-1-x", "traps are cell numbers"),
        ("triangle-2-a-1-x1", "cell 1 cannot be both"),
        ("triangle-9-a-1-x2", "at most 6,561 cells"),
        ("triangle-3-a-" + ".".join(map(str, range(1, 14))), "1 to 12 targets, not 13"),
        ("t" * 2001, "at most 2,000 characters"),
        ("tri\x1bangle-2-a-1", r"not 'tri\?angle'"),
    ],
)
def test_a_wrong_code_gets_one_line_that_names_the_part(typed, message):
    with pytest.raises(InputError, match=message) as caught:
        parse_code(typed)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 130


@pytest.mark.parametrize(
    "typed", ["13132", "1 3 1 3 2", "1,3,1,3,2", "BRBRG", "Blue red, BLUE r 2.", "１３１３２"]
)
def test_moves_as_people_type_them(typed):
    assert parse_moves(typed, BOARDS["triangle"]) == (1, 3, 1, 3, 2)


@pytest.mark.parametrize(
    ("typed", "board", "wrong"),
    [("1241", "triangle", "4"), ("grey", "hexagon", "grey"), ("red", "carpet", "red")],
)
def test_a_wrong_move_is_named(typed, board, wrong):
    with pytest.raises(InputError, match=f"has moves 1 to .* not '{wrong}'"):
        parse_moves(typed, BOARDS[board])
