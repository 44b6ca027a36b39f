"""Each widget's picture, painted once and kept for as long as every frame asks for it."""

from collections.abc import Callable, Iterable
from functools import lru_cache

import numpy as np
import pygame

from game.ui.draw.backdrop import Backdrop
from game.ui.draw.painter import Painter, Style, opaque
from game.ui.draw.sprites import BLENDED, Placed
from game.ui.widgets.kinds import BLEED, Look, Widget

Shown = tuple[Widget, Look]


class WidgetPictures:
    def __init__(self) -> None:
        self._style: Style | None = None
        self._kept: dict[Shown, Placed] = {}
        self._ground: pygame.Surface | None = None
        self._on_ground: tuple[Backdrop, list[Widget]] | None = None

    def draw(
        self,
        p: Painter,
        backdrop: Backdrop | None,
        widgets: Iterable[Shown],
        between: Callable[[], None],
    ) -> None:
        if p.style != self._style:
            self.forget()
        self._style, kept, self._kept, underlays = p.style, self._kept, {}, []
        for shown in widgets:
            widget = shown[0]
            if backdrop and widget.underlay and widget.opacity == 1:
                underlays.append(widget)
            else:
                self._kept[shown] = kept.get(shown) or _painted(p.style, *shown)
        if backdrop and backdrop.moving:
            _paint_ground(p, backdrop, underlays)
        elif backdrop:
            p.surface.blit(self._ground_of(p.style, backdrop, underlays))
        between()
        p.surface.fblits([*self._kept.values()])

    def forget(self) -> None:
        self._kept, self._ground, self._on_ground = {}, None, None

    def _ground_of(
        self, style: Style, backdrop: Backdrop, underlays: list[Widget]
    ) -> pygame.Surface:
        """One opaque picture, which is copied three times as fast as its layers would blend."""
        self._ground = self._ground or opaque(style.size)
        if self._on_ground != (backdrop, underlays):
            self._on_ground = backdrop, underlays
            _paint_ground(Painter(self._ground, style), backdrop, underlays)
        return self._ground


def _paint_ground(p: Painter, backdrop: Backdrop, underlays: list[Widget]) -> None:
    backdrop.draw(p)
    for widget in underlays:
        widget.paint(p, Look())


def _painted(style: Style, widget: Widget, look: Look) -> Placed:
    """Painted in its place on a clear sheet, and cut out."""
    p = Painter(_sheet(style.size), style)
    area = p.rect(widget.box.inset(-BLEED))
    area = area.clip(p.surface.get_rect())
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
    inked = (
        pygame.surfarray.pixels2d(sheet).T[area.top : area.bottom, area.left : area.right]
        >= 1 << 24
    )
    xs, ys = (np.flatnonzero(inked.any(axis=axis)) for axis in (0, 1))
    if not len(xs):
        return pygame.Rect(area.topleft, (0, 0))
    return pygame.Rect(area.x + xs[0], area.y + ys[0], xs[-1] + 1 - xs[0], ys[-1] + 1 - ys[0])


@lru_cache(maxsize=1)
def _sheet(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA)
