"""What must be true of all screens, at every size and in every theme."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.geometry.catalogue import BOARDS
from game.geometry.twist_boards import NAMED
from game.rules import solve
from game.ui.draw import text
from game.ui.draw.painter import Painter
from game.ui.widgets.kinds import Button, Stepper
from game.ui.widgets.pictures import KEPT
from tests.harness import Hands, routes
from tests.screens import SCREENS, open_puzzle, scene_classes, show_to_each_device, visit

LOOKS = [
    ((800, 600), "night", 130, "en"),
    ((1024, 768), "paper", 130, "fr"),
    ((1024, 768), "night", 130, "es"),
    ((1280, 720), "contrast", 130, "en"),
    ((1280, 720), "night", 130, "fr"),
    ((1280, 720), "paper", 130, "es"),
    ((1720, 720), "night", 100, "en"),
]


def test_the_list_of_screens_reaches_every_scene(game):
    reached = set()
    for name in SCREENS:
        visit(game, name)
        reached.add(game.scene_name)
    assert reached == scene_classes()


@pytest.fixture(params=LOOKS, ids=str)
def watched(request, start, monkeypatch):
    """A game in each look, and the words that it has had to cut or make tiny."""
    size, theme, text_size, language = request.param
    game = start(size=size)
    game.set(theme=theme, text_size=text_size, language=language)
    cramped, fit = set(), text.fit

    def watch(words, *args):
        fitted = fit(words, *args)
        if fitted.cut or fitted.size < 11.5 * game.context.style.scale:
            cramped.add(words)
        return fitted

    monkeypatch.setattr(text, "fit", watch)
    return game, cramped


def test_the_name_of_every_board_fits_when_it_is_chosen(watched):
    game, cramped = watched
    game.click("levels")
    for name in [*BOARDS, "twist", *(f"twist{digits}" for digits in NAMED)]:
        game.click(name)
        show_to_each_device(game)
    assert not cramped


@pytest.mark.parametrize("name", ["editor", "classroom", "duel lobby", "race lobby", "lab table"])
def test_every_value_of_a_stepper_fits(watched, name):
    game, cramped = watched
    visit(game, name)
    if name == "lab table":
        game.key("escape")
    steppers = [key for key, each in game.scene.group.buttons.items() if isinstance(each, Stepper)]
    assert steppers
    for key in steppers:
        for _ in range(9):
            box = game.button(key).box
            game.click_at(complex(box.right - 18, box.centre.imag))
    assert not cramped


def test_a_notice_is_never_narrower_than_its_longest_word(watched):
    game, cramped = watched
    visit(game, "carpet tour")
    game.click("zoom_in", "hint", "copy_code")
    assert game.round.puzzle.code in game.context.toasts.shown
    assert not cramped


def test_a_price_fits_and_its_button_stays_to_be_pressed_again(watched):
    game, cramped = watched

    def press_twice(name, scene):
        spot = game.button(name).box.centre
        game.key("m")
        game.click_at(spot)
        assert game.scene_name == "PlayScene"
        game.wait(0.5)
        game.click_at(spot)
        assert game.scene_name == scene

    for board in ("triangle", "parallelogram", "hexagon", "cross"):
        open_puzzle(game, f"{board}-3-b-16")
        game.click("hint")
        press_twice("show_me", "SolutionScene")
        open_puzzle(game, f"{board}-3-b-14")
        game.key(1, 1, 1, 1, 1)
        Hands(game, "mouse").win()
        press_twice("review", "ReviewScene")
    assert not cramped


def test_nothing_is_cut_off_or_overlaps(watched):
    game, cramped = watched
    for name in SCREENS:
        visit(game, name)
        screen, group = game.context.style.screen, game.scene.group
        for widget in group.widgets:
            box = widget.box
            assert box.w > 0 and box.h > 0, (name, widget)
            assert screen.holds(complex(box.x, box.y)), (name, box)
            assert screen.holds(complex(box.right, box.bottom)), (name, box)
        buttons = [widget for widget in group.widgets if isinstance(widget, Button)]
        assert len(group.widgets) < KEPT, f"{name} would paint all its widgets in every frame"
        assert len(buttons) == len(group.buttons), f"two buttons of {name} share a name"
        for one, other in combinations(buttons, 2):
            assert not pygame.FRect(one.box).colliderect(other.box), (name, one.id, other.id)
        show_to_each_device(game)
    assert not cramped


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
def test_the_arrows_reach_every_button_from_every_other(start, size):
    game = start(size=size)
    for name in SCREENS:
        visit(game, name)
        group = game.scene.group
        for first in list(group.buttons):
            group.focus = first
            assert set(routes(group)) == set(group.buttons), (name, group.focus)


def test_cached_pictures_give_the_same_screen_as_painting_it_all_afresh(game):
    for name in SCREENS:
        visit(game, name)
        kept, fresh = (game.screen.copy() for _ in range(2))
        game.app.router.draw(Painter(kept, game.context.style), 0)
        game.scene.group._pictures.forget()
        fresh.fill("magenta")
        game.app.router.draw(Painter(fresh, game.context.style), 0)
        assert pygame.image.tobytes(kept, "RGB") == pygame.image.tobytes(fresh, "RGB"), name


def test_the_screen_is_never_left_behind_its_scene(game):
    for name in SCREENS:
        visit(game, name)
        game.wait(0.5)
        shown = pygame.image.tobytes(game.screen, "RGB")
        if not game.scene.animating:
            game.redraw()
            assert pygame.image.tobytes(game.screen, "RGB") == shown, name


@pytest.mark.parametrize("device", ["mouse", "keys", "pad", "finger"])
def test_each_device_alone_opens_every_menu_comes_back_and_quits(game, device):
    hands = Hands(game, device)
    menus = [
        "Choose a level",
        "Learn",
        "Journey",
        "Arcade",
        "Two players",
        "Chaos Lab",
        "How to play",
    ]
    for name in [*menus, "Classroom", "Settings", "players"]:
        hands.choose(name)
        assert game.scene_name != "TitleScene"
        hands.choose("Back")
        assert game.scene_name == "TitleScene"
    hands.choose("Play", "menu", "Title menu", "Quit")
    assert not game.app.running


def test_the_focus_can_be_seen(game):
    def ring(name):
        box = game.button(name).box
        return game.colour_at(complex(box.centre.real, box.y - 3))

    focus = game.context.style.theme.focus
    assert ring("Play") == focus != ring("Choose a level")
    game.key("down")
    assert ring("Choose a level") == focus != ring("Play")


def test_a_still_screen_is_not_drawn_again(game):
    for name in ("play", "level select", "journey map", "lab", "look settings"):
        visit(game, name)
        game.wait(5)
        assert not any(game.frame() for _ in range(30)), name


@pytest.mark.parametrize("name", ["perfect", "attract", "arcade", "lab", "solution"])
def test_nothing_flashes(start, name):
    """WCAG 2 allows three flashes a second, or more over less than 2.8% of a screen."""
    game = start(size=(800, 600))
    visit(game, name)
    if name == "lab":
        game.click("run")
        game.wait(1)
    light, last_way, turns = None, 0, 0
    for frame in range(60):
        if name == "arcade" and frame % 8 == 0:
            game.key(solve(game.round)[0])
        game.frame()
        before, light = light, (pygame.surfarray.array3d(game.screen)[::4, ::4] / 255) ** 2.2
        if before is not None:
            change = (light - before) @ (0.2126, 0.7152, 0.0722)
            way = np.sign(change) * (abs(change) > 0.1)
            turns += (way != 0) & (way != last_way)
            last_way = np.where(way, way, last_way)
    assert (turns > 6).mean() < 0.028


@pytest.mark.parametrize("name", BOARDS)
def test_the_largest_dot_leaves_nothing_behind_from_any_start(game, name):
    game.set(dot_size=250)
    board = BOARDS[name]
    for start in board.starts:
        open_puzzle(game, f"{name}-4-{start}-1")
        for move in board.numbers:
            game.key("r", move)
            game.point(game.scene.board.view.placement.buttons[move % len(board.moves)])
            game.wait(0.6, step=0.04)
        shown = pygame.image.tobytes(game.screen, "RGB")
        game.redraw()
        assert pygame.image.tobytes(game.screen, "RGB") == shown, start
