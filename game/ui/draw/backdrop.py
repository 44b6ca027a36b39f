"""The layer behind everything: a soft glow, which a scene may move."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame

from game.ui.draw.painter import Painter, opaque
from game.ui.draw.theme import Colour


class Backdrop(NamedTuple):
    #: How far it has moved, in layout units. What leaves at one side comes in at the other.
    shift: complex = 0j

    def draw(self, p: Painter) -> None:
        picture = _glow(p.style.size, p.theme.ground, p.theme.ground_edge)
        w, h = picture.size
        x, y = round(self.shift.real * p.scale) % w, round(self.shift.imag * p.scale) % h
        p.surface.fblits([(picture, (left, top)) for left in (x - w, x) for top in (y - h, y)])


@lru_cache(maxsize=1)
def _glow(size: tuple[int, int], middle: Colour, edge: Colour) -> pygame.Surface:
    steps = np.linspace(-1, 1, 48)
    glow = np.exp(-2.2 * (steps[:, None] ** 2 + 0.6 * steps**2))[..., None]
    small = opaque((48, 48))
    pygame.surfarray.blit_array(small, (glow * middle + (1 - glow) * edge).round().astype(np.uint8))
    return pygame.transform.smoothscale(small, size)
