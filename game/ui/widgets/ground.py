"""The backdrop and the widgets that lie on it, kept as opaque pictures.

One is copied three times as fast as its layers would blend. Only one backdrop is in sight at a
time, and fresh memory is slow, so all scenes share the same two.
"""

from collections.abc import Callable

import pygame

from game.ui.draw.backdrop import Backdrop
from game.ui.draw.painter import Painter, Style, opaque
from game.ui.widgets.kinds import Look, Widget


class _Kept:
    """A picture of the whole screen, painted again only when it is to show something else."""

    def __init__(self) -> None:
        self.surface: pygame.Surface | None = None
        self.subject: object = None

    def showing(
        self, style: Style, subject: object, paint: Callable[[Painter], None]
    ) -> pygame.Surface:
        if not self.surface or self.surface.size != style.size:
            self.surface, self.subject = opaque(style.size), None
        if self.subject != (style, subject):
            self.subject = style, subject
            paint(Painter(self.surface, style))
        return self.surface


_SKY, _GROUND = _Kept(), _Kept()


def keep_backdrops(size: tuple[int, int]) -> None:
    """Until this is called they are painted straight on the screen, so the first comes soon."""
    _SKY.surface, _GROUND.surface = opaque(size), opaque(size)
    forget_backdrops()


def forget_backdrops() -> None:
    _SKY.subject = _GROUND.subject = None


def draw_ground(p: Painter, backdrop: Backdrop, underlays: list[Widget]) -> None:
    def sky(p: Painter) -> None:
        if backdrop.moving or not _SKY.surface:
            backdrop.draw(p)
        else:
            p.cover(_SKY.showing(p.style, backdrop, backdrop.draw))

    def both(p: Painter) -> None:
        sky(p)
        for widget in underlays:
            widget.paint(p, Look())

    if underlays and _SKY.surface and not backdrop.moving:
        p.cover(_GROUND.showing(p.style, (backdrop, underlays), both))
    else:
        both(p)


def release_ground() -> None:
    """For a scene that has no underlay, and needs the memory."""
    _GROUND.surface = None
