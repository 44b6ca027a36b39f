"""Each widget's picture, painted once and kept for as long as it has been asked for lately."""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from mmap import mmap

import numpy as np
import pygame

from game.ui.draw.backdrop import Backdrop
from game.ui.draw.painter import Painter, Style, pixels
from game.ui.draw.sprites import BLENDED, Placed
from game.ui.widgets.ground import draw_ground, forget_backdrops
from game.ui.widgets.kinds import BLEED, Look, Widget

Shown = tuple[Widget, Look]


#: More than any screen lists, so that what comes back, as after a win, is not painted again.
KEPT = 128


class WidgetPictures:
    def __init__(self) -> None:
        #: What gives a widget's picture, for the one style in use.
        self._kept: dict[Style, Callable[[Widget, Look], Placed]] = {}

    def draw(
        self,
        p: Painter,
        backdrop: Backdrop | None,
        widgets: Iterable[Shown],
        between: Callable[[], None],
    ) -> None:
        if not (picture := self._kept.get(p.style)):
            picture = lru_cache(KEPT)(partial(_painted, p.style))
            self._kept = {p.style: picture}
        underlays, pictures = [], []
        for widget, look in widgets:
            if backdrop and widget.underlay and widget.opacity == 1:
                underlays.append(widget)
            else:
                pictures.append(picture(widget, look))
        if backdrop:
            draw_ground(p, backdrop, underlays)
        between()
        p.surface.fblits(pictures)

    def forget(self) -> None:
        self._kept = {}
        forget_backdrops()


def _painted(style: Style, widget: Widget, look: Look) -> Placed:
    """Painted in its place on a clear sheet, and cut out."""
    area = pixels(widget.box.inset(-BLEED), style.scale).clip((0, 0), style.size)
    p = Painter(_sheet(style.size, area.topleft if area else (0, 0)), style)
    p.surface.set_clip(area)
    p.surface.fill((*style.theme.ground, 0))  # Soft lines mix with the colour of clear pixels.
    widget.paint(p, look)
    ink = _ink(p.surface, area)
    picture = pygame.Surface((ink.w + -ink.w % BLENDED, ink.h), pygame.SRCALPHA)
    picture.blit(p.surface, (0, 0), ink)
    picture.set_alpha(round(255 * widget.opacity))
    return picture, ink.topleft


def _ink(sheet: pygame.Surface, area: pygame.Rect) -> pygame.Rect:
    """As `get_bounding_rect`, which is far slower."""
    inside = pygame.surfarray.pixels2d(sheet).T[area.top : area.bottom, area.left : area.right]
    xs, ys = (np.flatnonzero(np.bitwise_or.reduce(inside, axis) >> 24) for axis in (0, 1))
    if not len(xs):
        return pygame.Rect(area.topleft, (0, 0))
    return pygame.Rect(area.x + xs[0], area.y + ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0])


def _sheet(size: tuple[int, int], corner: tuple[int, int]) -> pygame.Surface:
    """Laid so that every widget's corner falls on the same memory, and the rest stays untouched."""
    length = 4 * size[0] * size[1]
    start = length - 4 * (corner[1] * size[0] + corner[0])
    return pygame.image.frombuffer(_blank(2 * length)[start : start + length], size, "BGRA")


@lru_cache(maxsize=1)
def _blank(length: int) -> memoryview:
    """Unlike SDL's and numpy's, each small page of this costs nothing until it is touched."""
    return memoryview(mmap(-1, length))
