"""The layer behind everything: a world's sky, and whatever of the fractal stands in it."""

from functools import lru_cache
from itertools import groupby
from random import Random
from typing import NamedTuple, Protocol

import numpy as np
import pygame

from game.ui.draw import sprites
from game.ui.draw.painter import Painter, opaque
from game.ui.draw.theme import Colour, Theme, World, blended, mix

_STARS = 70


class Layer(Protocol):
    """A value, so that an equal one need not be painted again."""

    def draw(self, p: Painter) -> None: ...


class Backdrop(NamedTuple):
    #: The name of the board whose colours it has.
    world: str = "triangle"
    layer: Layer | None = None
    #: From 0 to 1: how far the sky has brightened.
    light: float = 0
    #: The world that it is changing from, and how much of that one is left.
    leaving: tuple[str, float] = ("triangle", 0)
    #: It will be another in the next frame, so no picture of it is worth keeping.
    moving: bool = False

    def colours(self, theme: Theme) -> World:
        world = blended(theme.world(self.world), theme.world(self.leaving[0]), self.leaving[1])
        sky, horizon = (
            mix(world.sky, world.horizon, self.light / 2),
            mix(world.horizon, world.blaze, self.light),
        )
        return world._replace(sky=sky, horizon=horizon)

    def draw(self, p: Painter) -> None:
        world, (w, h) = self.colours(p.theme), p.style.size
        for top, height, colour in _bands(world.sky, world.horizon, h):
            p.surface.fill(colour, (0, top, w, height))
        if any(p.theme.haze):
            haze = _haze(h, p.theme.haze)
            p.surface.blit(haze, ((w - haze.width) // 2, 0), special_flags=pygame.BLEND_RGB_ADD)
            p.surface.fblits(
                (sprites.glow(p.px(size), p.theme.text, 0.5), (at.real * w, at.imag * h))
                for at, size in _stars()
            )
        if self.layer:
            self.layer.draw(p)


@lru_cache(maxsize=4)
def _bands(sky: Colour, horizon: Colour, height: int) -> list[tuple[int, int, Colour]]:
    """A gradient has few colours, and filling bands of them is quicker than copying a picture."""
    shares = np.linspace(0, 1, height)[:, None] ** 1.25
    rows = (np.array(sky) + np.subtract(horizon, sky) * shares).round().astype(int).tolist()
    bands, top = [], 0
    for (red, green, blue), same in groupby(rows):
        bands.append((top, count := len(list(same)), (red, green, blue)))
        top += count
    return bands


@lru_cache(maxsize=1)
def _haze(height: int, colour: Colour) -> pygame.Surface:
    """Light to add behind the middle of the screen. It is too faint for coarse pixels to show."""
    steps = np.linspace(-1, 1, 160)
    glow = (1 - steps[:, None] ** 2 - (steps - 0.1) ** 2 * 0.8).clip(0) ** 2
    small = opaque((160, 160))
    pygame.surfarray.blit_array(small, (glow[..., None] * colour).round().astype(np.uint8))
    return pygame.transform.scale(small, (height, height))


@lru_cache(maxsize=1)
def _stars() -> list[tuple[complex, float]]:
    roll = Random(7).random
    return [(complex(roll(), roll()), 1.2 + 1.8 * roll() ** 3) for _ in range(_STARS)]
