import pygame
import pytest

from game.geometry.catalogue import BOARDS
from game.ui.board.plane import Frame, plane_of
from game.ui.board.raster import fill_board
from game.ui.draw.layout import Box
from tests import oracle


def picture(plane, frame, depth):
    surface = pygame.Surface((400, 400))
    fill_board(surface, plane, frame, depth, (255, 255, 255))
    return pygame.surfarray.array_red(surface)


@pytest.mark.parametrize("name", BOARDS)
@pytest.mark.parametrize(("depth", "zoom"), [(1, 1), (2, 1), (2, 3.7)])
def test_cells_are_drawn_where_the_oracle_has_them_with_soft_edges(name, depth, zoom):
    plane = plane_of(BOARDS[name])
    frame = Frame(-130.3 * (zoom - 1) * (1 + 1j), zoom).of(plane.fitted(Box(0, 0, 400, 400)))
    pixels = picture(plane, frame, depth)
    for x in range(3, 400, 17):
        for y in range(5, 400, 17):
            if pixels[x, y] in (0, 255):
                near = (complex(x + 0.5, y + 0.5) + step for step in (0, 1.5, -1.5, 1.5j, -1.5j))
                cells = {
                    oracle.cell_at(name, depth, tuple(plane.exact(frame.back(z)))) for z in near
                }
                assert len(cells) > 1 or (cells != {None}) == (pixels[x, y] == 255)
    assert ((pixels > 20) & (pixels < 235)).sum() > 300


@pytest.mark.parametrize("name", BOARDS)
def test_the_deepest_board_is_not_dim(name):
    board = BOARDS[name]
    plane = plane_of(board)
    pixels = picture(plane, plane.fitted(Box(0, 0, 400, 400)), board.max_depth)
    assert (pixels > 200).sum() > 3000
