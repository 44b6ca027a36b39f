"""What must be true of all screens, at every size and in every theme."""

from itertools import combinations

import numpy as np
import pygame
import pytest

from game.geometry.catalogue import BOARDS
from game.rules import solve
from game.ui.canvas import Canvas
from game.ui.draw import text
from game.ui.widgets.kinds import Button
from tests.harness import Hands, routes
from tests.screens import SCREENS, open_puzzle, scene_classes, visit

LOOKS = [
    ((800, 600), "night", 130),
    ((1024, 768), "paper", 100),
    ((1280, 720), "contrast", 130),
    ((1720, 720), "night", 100),
]


def test_the_list_of_screens_reaches_every_scene(game):
    reached = set()
    for name in SCREENS:
        visit(game, name)
        reached.add(game.scene_name)
    assert reached == scene_classes()


@pytest.mark.parametrize(("size", "theme", "text_size"), LOOKS)
def test_nothing_is_cut_off_or_overlaps(start, monkeypatch, size, theme, text_size):
    game = start(size=size)
    game.set(theme=theme, text_size=text_size)
    cramped, fit = set(), text.fit

    def watched(words, *args):
        fitted = fit(words, *args)
        if fitted.cut or fitted.size < 11.5 * game.context.style.scale:
            cramped.add(words)
        return fitted

    monkeypatch.setattr(text, "fit", watched)
    for name in SCREENS:
        visit(game, name)
        screen, sheet = game.context.style.screen, game.scene.group
        for widget in sheet.widgets:
            box = widget.box
            assert box.w > 0 and box.h > 0, (name, widget)
            assert screen.holds(complex(box.x, box.y)), (name, box)
            assert screen.holds(complex(box.right, box.bottom)), (name, box)
        buttons = [widget for widget in sheet.widgets if isinstance(widget, Button)]
        assert len(buttons) == len(sheet.buttons), f"two buttons of {name} share a name"
        for one, other in combinations(buttons, 2):
            assert not pygame.FRect(one.box).colliderect(other.box), (name, one.id, other.id)
    assert not cramped


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720)])
def test_the_arrows_reach_every_button_from_every_other(start, size):
    game = start(size=size)
    for name in SCREENS:
        visit(game, name)
        sheet = game.scene.group
        for first in list(sheet.buttons):
            sheet.focus = first
            assert set(routes(sheet)) == set(sheet.buttons), (name, sheet.focus)


def test_repainting_only_what_changed_gives_the_same_picture_as_painting_it_all(game):
    for name in SCREENS:
        visit(game, name)
        fresh = Canvas(game.screen, game.context.style)
        fresh.want(game.scene.group.looks())
        fresh.paint()
        whole, patched = (
            pygame.surfarray.array3d(each.surface).astype(int) for each in (fresh, game.app.canvas)
        )
        shown = pygame.image.tobytes(game.screen, "RGB")
        game.app.redraw_all()
        game.frame(0)
        moves_by_itself = name in ("export", "lab refusal")
        assert moves_by_itself or pygame.image.tobytes(game.screen, "RGB") == shown, name
        assert (abs(whole - patched).max(axis=2) > 70).sum() < 40, name


@pytest.mark.parametrize("device", ["mouse", "keys", "pad"])
def test_each_device_alone_opens_every_menu_comes_back_and_quits(game, device):
    hands = Hands(game, device)
    menus = ["Choose a level", "Learn", "Journey", "Arcade", "Chaos Lab", "How to play"]
    for name in [*menus, "Classroom", "Settings", "Players"]:
        hands.choose(name)
        assert game.scene_name != "TitleScene"
        hands.choose("Back")
        assert game.scene_name == "TitleScene"
    hands.choose("Play", "Menu", "Title menu", "Quit")
    assert not game.app.running


def test_the_focus_can_be_seen(game):
    def ring(name):
        box = game.scene.group.buttons[name].box
        return game.colour_at(complex(box.centre.real, box.y - 3))

    focus = game.context.style.theme.focus
    assert ring("Play") == focus != ring("Choose a level")
    game.key("down")
    assert ring("Choose a level") == focus != ring("Play")


def test_a_still_screen_is_not_drawn_again(game):
    for name in ("play", "level select", "journey map", "lab", "look settings"):
        visit(game, name)
        game.wait(1)
        assert not any(game.frame() for _ in range(30)), name


@pytest.mark.parametrize("name", ["perfect", "attract", "arcade", "lab", "solution"])
def test_nothing_flashes(start, name):
    """WCAG 2 allows three flashes a second, or more over less than 2.8% of a screen."""
    game = start(size=(800, 600))
    visit(game, name)
    if name == "lab":
        game.click("Run")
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
            game.point(game.scene.view.placement.buttons[move % len(board.moves)])
            game.wait(0.6, step=0.04)
        game.catch_up()
        shown = pygame.image.tobytes(game.screen, "RGB")
        game.app.redraw_all()
        game.frame(0)
        assert pygame.image.tobytes(game.screen, "RGB") == shown, start
