"""A whiteboard: SDL's finger events, and nothing else."""

import pygame
import pytest

from game.rules import solve
from tests.screens import DUEL


def tap_move(game, move):
    game.tap(game.scene.board.view.placement.buttons[move - 1])


def pinch(game, middle, before, after):
    for number, side in enumerate((-1, 1)):
        game.finger(pygame.FINGERDOWN, middle + side * before, number)
    for number, side in enumerate((-1, 1)):
        game.finger(pygame.FINGERMOTION, middle + side * after, number)
    game.frame()
    for number, side in enumerate((-1, 1)):
        game.finger(pygame.FINGERUP, middle + side * after, number)
    game.wait(1)


def test_a_puzzle_is_chosen_and_won_and_the_next_begun(game):
    for name in ("levels", "hexagon", "level_2"):
        game.tap(game.button(name).box.centre)
    for move in solve(game.round):
        tap_move(game, move)
    game.settle()
    assert game.title.endswith(" - won") and game.progress.record("hexagon", 3).stars == 3
    game.tap(game.button("onward").box.centre)
    assert game.round.score == 0


def test_the_mouse_events_that_sdl_makes_of_a_tap_do_not_count_again(start):
    game = start(puzzle="triangle-5-a-100")
    spot = game.scene.board.view.placement.buttons[1]
    for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
        game.post(kind, pos=game.pixel(spot), button=1, touch=True)
    game.tap(spot)
    assert game.round.moves == (2,)


def test_a_trackpads_fingers_are_not_on_the_screen(start):
    game = start(puzzle="triangle-5-a-100")
    game.finger(pygame.FINGERDOWN, game.scene.board.view.placement.buttons[1], touch_id=-1)
    game.frame()
    assert game.round.moves == ()


def test_a_resting_hand_and_a_shaky_finger_still_tap(start):
    game = start(puzzle=DUEL)
    game.finger(pygame.FINGERDOWN, 100 + 400j, 7)
    tap_move(game, 1)
    edge = complex(game.button("menu").box.right - 1, game.button("menu").box.centre.imag)
    game.finger(pygame.FINGERDOWN, edge)
    game.finger(pygame.FINGERMOTION, edge + 7)
    game.finger(pygame.FINGERUP, edge + 7)
    assert game.round.moves == (1,)
    game.frame()
    assert game.scene_name == "PauseScene"


def test_a_double_tap_is_one_press(game):
    spot = game.button("levels").box.centre
    game.tap(spot, wait=0)
    game.tap(spot, wait=0)
    assert game.scene_name == "LevelSelectScene"


def test_a_pinch_zooms_a_board_about_the_fingers_and_one_finger_pans(start):
    game = start(puzzle="triangle-7-a-100")
    view = game.scene.board.view
    middle = view.box.centre + 60j
    under, scale = view.frame.back(middle), view.frame.scale
    pinch(game, middle, 40, 160)
    assert view.frame.scale / scale == pytest.approx(4, rel=0.02)
    assert abs(view.frame.to(under) - middle) < 12
    before = view.frame.to(under)
    for kind, at in ((pygame.FINGERDOWN, 0), (pygame.FINGERMOTION, 50), (pygame.FINGERUP, 50)):
        game.finger(kind, middle + at)
    game.wait(1)
    assert view.frame.to(under) == pytest.approx(before + 50, abs=1)
    pinch(game, middle, 200, 20)
    assert not view.camera.zoomed and game.round.moves == ()


def test_a_pinch_zooms_the_lab(game):
    game.tap(game.button("lab").box.centre)
    fractal = game.scene.experiment.fractal
    pinch(game, game.scene.canvas.box.centre, 30, 90)
    assert game.scene.experiment.zoom == pytest.approx(3, rel=0.02)
    assert game.scene.experiment.fractal == fractal


def test_names_need_no_hover(start):
    game = start(puzzle="triangle-2-a-1")
    for name in ("drawer", "names", "names"):
        game.tap(game.button(name).box.centre)
    view = game.scene.board.view
    game.tap(view.frame.of(view.plane.part((2, 3))).to(view.plane.middle))
    assert view.named == (2, 3)


def test_a_near_miss_of_a_small_button_presses_it(start):
    game = start(puzzle="triangle-2-a-1")
    box = game.button("level_4").box
    game.tap(complex(box.centre.real, box.bottom + 3))
    assert game.round.puzzle.depth == 5
