"""A board as a picture, in its own world's colours."""

import pygame

from game.geometry.board import Board
from game.ui.board.plane import Frame, plane_of
from game.ui.board.raster import board_sprite
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.draw.theme import mix

_BANDS = 48


def paint_portrait(p: Painter, box: Box, board: Board, depth: int) -> None:
    plane, world = plane_of(board), p.theme.world(board.family)
    whole = plane.fitted(box)
    rect = p.rect(box.centred(box.w, plane.bounds.h * whole.scale).inset(-2))
    frame = Frame(-complex(*rect.topleft), 1).of(whole.times(p.scale))
    cells = board_sprite(plane, rect.size, frame, depth, (255, 255, 255)).copy()
    for band in range(_BANDS):
        top, bottom = rect.h * band // _BANDS, rect.h * (band + 1) // _BANDS
        colour = mix(world.cell_top, world.cell_low, band / _BANDS)
        cells.fill(colour, (0, top, rect.w, bottom - top), pygame.BLEND_RGB_MULT)
    p.surface.blit(cells, rect)
