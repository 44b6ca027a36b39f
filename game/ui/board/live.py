"""The part of the board that moves: the trail, the preview and the lens's ghost."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import pygame

from game.ui.board.flight import Leap, path
from game.ui.board.plane import WHOLE, Frame, Plane
from game.ui.draw import sprites
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.draw.theme import Colour, mix

#: Every earlier position keeps its mark, but only this many leaps keep their lines.
_LINES = 7
_GHOST_CELLS = 27


def draw_leap(p: Painter, plane: Plane, frame: Frame, leap: Leap, done: float, bold: bool) -> None:
    points, theme = _on_screen(plane, frame.times(p.scale), leap, done), p.theme
    width = (2.2 if bold else 0.95) * p.scale
    if theme.trail:  # A pale line needs a dark edge to show on a pale ground.
        sprites.lines(p.surface, points, mix(theme.trail, theme.mark, 0.6), width + 2.4 * p.scale)
        width += 0.7 * p.scale
    sprites.lines(p.surface, points, theme.trail or theme.move(leap.move), width)


def draw_trail(
    p: Painter, plane: Plane, frame: Frame, trail: Sequence[Leap], bold: int = 2
) -> None:
    """The newest few are `bold`."""
    for age, leap in reversed(list(enumerate(reversed(trail[-_LINES:])))):
        draw_leap(p, plane, frame, leap, 1, bold=age < bold)


def mark_sprites(
    p: Painter, box: Box, spots: Sequence[complex], radius: float
) -> list[sprites.Placed]:
    layers = ((radius + 1.3, p.theme.mark_rim), (radius, p.theme.mark))
    return [
        sprites.placed_disc(spot * p.scale, size * p.scale, colour)
        for spot in spots
        if box.holds(spot)
        for size, colour in layers
    ]


def draw_preview(
    p: Painter, box: Box, plane: Plane, frame: Frame, leap: Leap, with_centre: bool
) -> None:
    """The way that the dot would go, and where it would land. A hidden centre stays hidden."""
    colour = p.theme.move(leap.move)
    landing = frame.to(plane.leap(leap.start, leap.move))
    if plane.motions[leap.move - 1].pivot is None:
        way = [leap.start, plane.centres[leap.move - 1]]
    else:
        way = path(plane, leap) if with_centre else []
    _dotted(p, box, [frame.to(z) for z in way], colour)
    if box.holds(landing):
        p.disc(landing, 10.5, p.theme.ground, 5)
        p.disc(landing, 9.5, colour, 3)


def draw_ghost(p: Painter, plane: Plane, frame: Frame, depth: int, move: int, done: float) -> None:
    """The whole board, part way through the move that shrinks it onto one of its own parts."""
    depth = max(1, depth - 1)
    while plane.board.cell_count(depth) > _GHOST_CELLS:
        depth -= 1
    motion, sharp, colour = plane.motions[move - 1], frame.times(p.scale), p.theme.move(move)
    whole, *cells = (
        [sharp.to(motion.carry(z, done)) for z in corners]
        for corners in (plane.corners, *plane.outlines(plane.parts(WHOLE, depth)).tolist())
    )
    xs, ys, clip = [z.real for z in whole], [z.imag for z in whole], p.surface.get_clip()
    w, h = max(xs) - min(xs), max(ys) - min(ys)
    if max(w, h) < 6 * clip.w:  # Filling costs a cell's height, seen or not.
        area = clip.clip(pygame.Rect(min(xs), min(ys), w, h).inflate(6, 6))
        veil = pygame.Surface(area.size, pygame.SRCALPHA)
        for cell in cells:
            corners = [(z.real - area.x, z.imag - area.y) for z in cell]
            pygame.draw.polygon(veil, (*colour, 120), corners)
        p.surface.blit(veil, area)
    for cell in cells:
        sprites.lines(p.surface, cell, colour, 1.4 * p.scale, closed=True)
    sprites.lines(p.surface, whole, colour, 2.6 * p.scale, closed=True)


@lru_cache(maxsize=64)
def _on_screen(plane: Plane, frame: Frame, leap: Leap, done: float) -> sprites.Shape:
    return tuple(map(frame.to, path(plane, leap, done)))


def _dotted(p: Painter, box: Box, points: list[complex], colour: Colour) -> None:
    apart, along = 10.0, 10.0
    if sum(abs(b - a) for a, b in pairwise(points)) > 400 * apart:
        sprites.lines(p.surface, [z * p.scale for z in points], colour, 1)
        return
    for a, b in pairwise(points):
        while along < (length := abs(b - a)):
            if box.holds(spot := a + (b - a) * along / length):
                p.disc(spot, 1.7, colour)
            along += apart
        along -= length
