"""Each widget's picture, painted once and kept for as long as every frame asks for it."""

from collections.abc import Iterable
from functools import lru_cache

import pygame

from game.ui.draw.painter import Painter, Style
from game.ui.draw.sprites import BLENDED, Placed
from game.ui.widgets.kinds import BLEED, Look, Widget

Shown = tuple[Widget, Look]


class WidgetPictures:
    def __init__(self) -> None:
        self._style: Style | None = None
        self._kept: dict[Shown, Placed] = {}

    def draw(self, p: Painter, widgets: Iterable[Shown]) -> None:
        kept = self._kept if p.style == self._style else {}
        self._style = p.style
        self._kept = {shown: kept.get(shown) or _painted(p.style, *shown) for shown in widgets}
        p.surface.fblits([*self._kept.values()])

    def forget(self) -> None:
        self._kept = {}


def _painted(style: Style, widget: Widget, look: Look) -> Placed:
    """Painted in its place on a clear sheet, and cut out."""
    p = Painter(_sheet(style.size), style)
    area = p.rect(widget.box.inset(-BLEED))
    area.w += -area.w % BLENDED
    area = area.clip(p.surface.get_rect())
    p.surface.set_clip(area)
    p.surface.fill((*style.theme.ground, 0))  # Soft lines mix with the colour of clear pixels.
    widget.paint(p, look)
    picture = p.surface.subsurface(area).copy()
    picture.set_alpha(round(255 * widget.opacity))
    return picture, area.topleft


@lru_cache(maxsize=1)
def _sheet(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)
