"""The still part of the picture. Only what has changed on it is painted again."""

from functools import lru_cache
from math import inf
from time import perf_counter

import numpy as np
import pygame

from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter, Style, pixels
from game.ui.draw.sprites import aligned
from game.ui.widgets.kinds import BLEED, Look, Widget

Shown = tuple[Widget, Look]
#: However busy the frames are, no more than this many go by with nothing painted.
_PATIENCE = 2


class Canvas:
    def __init__(self, like: pygame.Surface, style: Style) -> None:
        self.style = style
        self.surface = pygame.Surface(style.size, 0, like)
        self._ground = _ground(self.surface, style)
        self._wanted: list[Shown] = []
        self._shown: set[Shown] = set()
        self._areas: list[pygame.Rect] = []
        self._waiting = [self.surface.get_rect()]
        self._put_off = 0

    @property
    def behind(self) -> bool:
        return bool(self._waiting)

    def want(self, wanted: list[Shown]) -> None:
        shown, self._shown, scale = self._shown, set(wanted), self.style.scale
        self._wanted = wanted
        self._areas = [_area(widget.box, scale) for widget, _ in wanted]
        changed = [_area(widget.box, scale) for widget, _ in shown ^ self._shown]
        self._waiting = _joined(self._waiting, changed)

    def paint(self, deadline: float = inf) -> list[pygame.Rect]:
        """Paints changed areas until the deadline, or one that is overdue, and returns them.

        A large one is never put off: it may be the board, which must match what moves over it.
        """
        painter, waiting = Painter(self.surface, self.style), self._waiting
        painted: list[pygame.Rect] = []
        large = _size(self.surface.get_rect()) / 8
        waiting.sort(key=lambda area: _size(area) < large)
        self._put_off += bool(waiting)
        while waiting and (
            _size(waiting[0]) >= large or perf_counter() < deadline or self._put_off > _PATIENCE
        ):
            self._put_off = 0
            area = waiting.pop(0)
            area = aligned(area) if area.w > 400 else area
            self.surface.set_clip(area)
            self.surface.blit(self._ground, area, area)
            for index in area.collidelistall(self._areas):
                widget, look = self._wanted[index]
                widget.paint(painter, look)
            painted.append(area)
        self.surface.set_clip(None)
        return painted

    def restore(self, window: pygame.Surface, areas: list[pygame.Rect]) -> None:
        largest = max(areas, key=_size, default=None)
        for area in areas:
            if largest and (area is largest or not largest.contains(area)):
                window.blit(self.surface, wider := aligned(area), wider)


@lru_cache(maxsize=512)
def _area(box: Box, scale: float) -> pygame.Rect:
    return pixels(box.inset(-BLEED), scale)


def _joined(earlier: list[pygame.Rect], rects: list[pygame.Rect]) -> list[pygame.Rect]:
    """Adds rectangles to a list, making one of any two that mostly overlap."""
    for rect in sorted(rects, key=_size, reverse=True):
        for other in earlier:
            if _size(other.union(rect)) <= _size(other) + _size(rect):
                other.union_ip(rect)
                break
        else:
            earlier.append(rect.copy())
    return earlier


def _size(rect: pygame.Rect) -> int:
    return rect.w * rect.h


def _ground(like: pygame.Surface, style: Style) -> pygame.Surface:
    """A soft glow behind the middle of the screen."""
    steps = np.linspace(-1, 1, 48)
    glow = np.exp(-2.2 * (steps[:, None] ** 2 + 0.6 * steps**2))[..., None]
    small = pygame.Surface((48, 48), 0, like)
    colours = glow * style.theme.ground + (1 - glow) * style.theme.ground_edge
    pygame.surfarray.blit_array(small, colours.round().astype(np.uint8))
    return pygame.transform.smoothscale(small, style.size)
