"""Plays the real game off screen, and makes the README's screenshot and animation."""

import os
import sys
from pathlib import Path

sys.path[0] = str(Path(__file__).resolve().parent.parent)

from tools.bootstrap import DEVELOPMENT, ROOT, enter_venv

enter_venv(DEVELOPMENT)
os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}

import numpy as np
import pygame

from game.rules import parse_code, solve
from game.scenes import routes
from game.ui.navigation import Home
from tools.driver import Driver, driven
from tools.gif import animated_gif

PICTURES = ROOT / "docs" / "pictures"
_HUNDREDTHS = 4


class Film:
    def __init__(self, game: Driver) -> None:
        self.game = game
        self.frames: list[np.ndarray] = []

    def roll(self, seconds: float, speed: int = 1) -> None:
        for _ in range(round(seconds * 100 / _HUNDREDTHS)):
            for _ in range(2 * speed):
                self.game.frame(_HUNDREDTHS / 200)
            self.frames.append(pygame.surfarray.array2d(self.game.screen).T & 0xFFFFFF)

    def open(self, code: str) -> None:
        self.game.app.go(Home(routes.Play(parse_code(code))))
        self.roll(0.8)

    def win(self, pause: float) -> None:
        for move in solve(self.game.view.round) or ():
            self.game.key(move)
            self.roll(pause)
        self.roll(1.5)


def screenshot() -> None:
    with driven("triangle-3-b-16", (1280, 720)) as game:
        game.key(1, 3, 1)
        game.mouse(pygame.MOUSEMOTION, game.view.placement.buttons[2])
        game.frames(90)
        pygame.image.save(game.screen, PICTURES / "play.png")


def animation() -> None:
    with driven(size=(960, 600)) as game:
        film = Film(game)
        film.open("triangle-3-b-16")
        film.win(0.5)
        film.open("hexagon-3-h-19")
        film.win(0.75)
        game.app.go(Home(routes.Lab()))
        for _ in range(4):
            game.click("roll")
            film.roll(0.4)
        game.click("run")
        film.roll(2.6, speed=3)
        game.click("run")
        film.frames += film.frames[-1:] * 30
    (PICTURES / "tour.gif").write_bytes(animated_gif(film.frames, _HUNDREDTHS))


if __name__ == "__main__":
    PICTURES.mkdir(parents=True, exist_ok=True)
    screenshot()
    animation()
    print(f"Wrote play.png and tour.gif in {PICTURES}")
