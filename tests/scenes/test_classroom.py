import threading

import pygame
import pytest

from game.cli import main
from tests.harness import Hands


def test_a_code_is_copied_and_pasted(start):
    game = start(puzzle="hexagon-3-h-4.19.22")
    game.click("drawer", "copy_code")
    assert pygame.scrap.get_text() == "hexagon-3-h-4.19.22"
    pygame.scrap.put_text(" “Triangle – 3 – B – 016”.\r\n")
    game.key("v", mod=pygame.KMOD_LCTRL)
    game.key("return")
    assert game.title == "Leap Fractal - triangle-3-b-16 - 0/5"


def test_a_bad_code_gets_its_message_and_can_be_mended(game):
    game.click("Classroom", "Enter a code")
    game.type("triangle-2-a-12")
    game.key("return")
    assert "depth 2 has cells 1 to 9, not 12" in game.text
    assert game.scene.line.text == "triangle-2-a-12"
    game.key(*["left"] * 5, "backspace")
    game.type("3")
    game.key("return")
    assert game.round.puzzle.code == "triangle-3-a-12"


@pytest.mark.parametrize("device", ["mouse", "pad"])
def test_a_code_is_entered_with_no_keyboard(game, device):
    Hands(game, device).choose(
        "Classroom", "Enter a code", *[f"key {c}" for c in "cross-2-a-7"], "OK"
    )
    assert game.round.puzzle.code == "cross-2-a-7"


def test_the_menu_makes_the_same_sheet_as_the_command_and_opens_it(game, tmp_path, opened):
    game.click("Classroom", "Board", "Puzzles", "Seed")
    game.type("42")
    game.click("OK", "Title")
    game.type("7B <maths>")
    game.click("OK", "Make the worksheet")
    for thread in threading.enumerate():
        if thread.name == "opener":
            thread.join()
    flags = ["--board", "trapezoid", "--depth", "3", "--count", "8", "--seed", "42"]
    assert main(["worksheet", *flags, "--title", "7B <maths>", "--output", f"{tmp_path}/s"]) == 0
    assert [path.read_bytes() for path in opened] == [(tmp_path / "s").read_bytes()]


def test_full_screen_makes_way_for_the_browser_and_comes_back(start):
    game = start(window=None)
    game.click("Classroom", "Make the worksheet")
    assert not game.context.display.full_screen
    game.frame()
    game.click("Done")
    assert game.context.display.full_screen
