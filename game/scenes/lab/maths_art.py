"""The two pictures of the Lab's mathematics: a stage of the copying, and the die's dots."""

from collections.abc import Sequence

import numpy as np
import pygame

from game.lab.fractal import Fractal
from game.lab.stages import Rolls, stage
from game.ui.draw import sprites
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.draw.theme import mix

#: More copies than this are too small for their edges to be seen.
_MOST_EDGED = 800


def on_screen(
    points: Sequence[complex] | np.ndarray, frame: Sequence[complex], box: Box
) -> np.ndarray:
    xs, ys = np.real(frame), np.imag(frame)
    middle = complex(xs.max() + xs.min(), ys.max() + ys.min()) / 2
    scale = min(box.w / max(np.ptp(xs), 1e-9), box.h / max(np.ptp(ys), 1e-9))
    spots = box.centre + (np.asarray(points, complex) - middle).conj() * scale
    return np.asarray(spots.real.clip(-4000, 4000) + 1j * spots.imag.clip(-4000, 4000))


def paint_stage(
    p: Painter, box: Box, fractal: Fractal, frame: tuple[complex, ...], depth: int
) -> None:
    copies, moves = stage(fractal, frame, depth)
    spots, theme = on_screen(copies, frame, box) * p.scale, p.theme
    if len(copies) > _MOST_EDGED:
        spots = spots[:, :: max(1, len(frame) // 6)]
    rings = np.stack((spots.real, spots.imag), axis=-1).round().astype(int).tolist()
    with p.within(box.inset(-8)):
        for ring, move in zip(rings, moves.tolist(), strict=True):
            colour, corners = theme.move(move + 1) if depth else theme.cell, ring + ring[:1] * 2
            few = len(rings) <= _MOST_EDGED
            pygame.draw.polygon(p.surface, mix(colour, theme.ground, 0.3 * few), corners)
            if few:
                pygame.draw.aalines(p.surface, colour, False, corners)


class Dots:
    """Kept on a sheet, so that a roll costs one dot."""

    def __init__(self) -> None:
        self._sheet = pygame.Surface((1, 1))
        self._look: object = None
        self._drawn = 0

    def draw(self, p: Painter, box: Box, rolls: Rolls) -> None:
        area, count = p.rect(box.inset(-8)), len(rolls.spots)
        radius = next(size for most, size in ((300, 3), (4000, 1.5), (count, 0.9)) if count <= most)
        if self._look != (look := (p.style, box, radius)) or count < self._drawn:
            self._sheet, self._look, self._drawn = (
                pygame.Surface(area.size, pygame.SRCALPHA),
                look,
                0,
            )
        spots = on_screen(rolls.spots[self._drawn :], rolls.frame, box) * p.scale
        spots -= complex(*area.topleft)
        discs = [sprites.placed_disc(0j, radius * p.scale, colour) for colour in p.theme.moves]
        for spot, move in zip(spots.tolist(), rolls.moves[self._drawn :], strict=True):
            disc, (left, top) = discs[move % len(discs)]
            self._sheet.blit(disc, (spot.real + left, spot.imag + top))
        self._drawn = count
        p.surface.blit(self._sheet, area)


def draw_cell(p: Painter, box: Box, rolls: Rolls, address: Sequence[int]) -> None:
    corners = on_screen(rolls.cell(address), rolls.frame, box)
    middle, size = complex(corners.mean()), float(abs(corners - corners.mean()).max())
    with p.within(box.inset(-24)):
        p.glow(middle, min(110, max(40, size * 1.5)), p.theme.accent, 0.55)
        for colour, width in ((p.theme.ground, 6), (p.theme.focus, 3)):
            ring = (corners * p.scale).tolist()
            sprites.lines(p.surface, ring, colour, min(width, size / 2) * p.scale, closed=True)
        if size < 12:
            p.disc(middle, 20, p.theme.focus, 2)
