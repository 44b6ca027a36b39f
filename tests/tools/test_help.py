"""What --help offers, works."""

import json

import pytest

from game.cli import main


@pytest.mark.parametrize(
    "words",
    [
        "triangle-3-b-16 hexagon-3-h-4.19-x2",
        "Triangle 3 B 16 Hexagon 3 H 4, 19 x 2",
        "“ triangle-3-b-16 ” ｈｅｘａｇｏｎ-3-h-4.19-x2",
    ],
)
def test_solve_answers_each_code_on_a_line(words, capsys):
    assert main(["solve", "--json", *words.split()]) == 0
    answers = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [answer["code"] for answer in answers] == ["triangle-3-b-16", "hexagon-3-h-4.19-x2"]


def test_one_unsolvable_code_gives_status_1_and_the_rest_are_answered(capsys):
    assert main(["solve", "triangle-2-a-1.5-x2.4.7.8", "triangle-3-b-16"]) == 1
    assert "Play 1 3 1 3 2." in capsys.readouterr().out


def test_one_wrong_code_is_named_before_anything_is_answered(capsys):
    assert main(["solve", "triangle-3-b-16", "triangle-2-a-12"]) == 2
    out, error = capsys.readouterr()
    assert (out, "cells 1 to 9" in error) == ("", True)
