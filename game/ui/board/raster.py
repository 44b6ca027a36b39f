"""Fills cells with exact anti-aliased edges. Frames here are in pixels.

Every cell of one depth has the same shape, or that shape turned round. So the shape is worked out
once for each fraction of a pixel that it can sit on, and stamped.
"""

from functools import lru_cache
from math import ceil, floor
from typing import NamedTuple

import numpy as np
import pygame

from game.ui.board.coverage import Polygons
from game.ui.board.plane import Frame, Parts, Plane
from game.ui.draw.layout import Box
from game.ui.draw.sprites import BLENDED, Placed, stencil
from game.ui.draw.theme import Colour

#: Smaller cells than this are drawn as the part that holds them, which keeps deep boards bright.
_FINEST = 2.6
#: Smaller cells than this are stamped in groups.
_SMALLEST_STAMP = 28
#: Larger targets and traps than this are stamped on whole pixels, and smaller ones on halves.
_COARSE = 60
#: Larger cells than this are worked out one by one, and only where they show.
_LARGEST_STAMP = 480

#: A colour, how far inside the edge it begins, and the distance between its stripes, or 0.
Layer = tuple[Colour, float, float]


class _Stamp(NamedTuple):
    """The cells of one upright part."""

    plane: Plane
    scale: float
    depth: int
    layers: tuple[Layer, ...]


def fill_board(
    surface: pygame.Surface,
    plane: Plane,
    frame: Frame,
    depth: int,
    colour: Colour,
    quick: bool = False,
) -> None:
    """`quick` is for a picture in motion, where cells may be half a pixel out."""
    depth = min(depth, plane.depth_at(frame, _FINEST))
    stamped = min(depth, plane.depth_at(frame, _SMALLEST_STAMP))
    groups = plane.parts(frame, stamped, Box(*surface.get_clip()))
    size = abs(frame.scale) * plane.shrink**stamped
    # Large cells shrink, for a hairline between neighbours. The tiniest grow, or they look dim.
    leaf = size * plane.shrink ** (depth - stamped)
    seam = min(0.7, leaf / 36 - 0.1) if leaf > 6 else -0.25 * (plane.density < 0.8)
    stamp = _Stamp(plane, size, depth - stamped, ((colour, seam, 0),))
    surface.fblits(_placed(surface.get_clip(), stamp, groups, 1 if quick else 2))


@lru_cache(maxsize=24)
def board_sprite(
    plane: Plane, size: tuple[int, int], frame: Frame, depth: int, colour: Colour
) -> pygame.Surface:
    """For small pictures that are drawn again and again."""
    return stencil(_board_alpha(plane, size, frame, depth), colour)


@lru_cache(maxsize=24)
def _board_alpha(plane: Plane, size: tuple[int, int], frame: Frame, depth: int) -> np.ndarray:
    surface = pygame.Surface(size, 0, 32)
    fill_board(surface, plane, frame, depth, (255, 255, 255))
    return np.ascontiguousarray(pygame.surfarray.array_red(surface).T)


@lru_cache(maxsize=12)
def cell_sprites(
    area: tuple[int, ...],
    plane: Plane,
    frame: Frame,
    depth: int,
    numbers: frozenset[int],
    layers: tuple[Layer, ...],
) -> list[Placed]:
    """Some single cells, as far as they show in an area."""
    size = abs(frame.scale) * plane.shrink**depth
    stamp, cells = _Stamp(plane, size, 0, layers), plane.cells(frame, depth, numbers)
    return _placed(pygame.Rect(area), stamp, cells, 1 if size > _COARSE else 2)


def _placed(clip: pygame.Rect, stamp: _Stamp, parts: Parts, phases: int) -> list[Placed]:
    """A turned part is placed as an upright one on a turned screen, which is then turned back."""
    placed: list[Placed] = []
    for turned in set((parts.scales < 0).tolist()) if clip else ():
        origins = parts.origins[(parts.scales < 0) == turned]
        if turned:
            area = pygame.Rect((-clip.right, -clip.bottom), clip.size)
            upright = _upright(area, stamp, -origins, phases)
            flips = {each: pygame.transform.flip(each, True, True) for each in dict(upright)}
            placed += [(flips[s], (-x - s.width, -y - s.height)) for s, (x, y) in upright]
        else:
            placed += _upright(clip, stamp, origins, phases)
    return placed


def _upright(clip: pygame.Rect, stamp: _Stamp, origins: np.ndarray, phases: int) -> list[Placed]:
    _, corner, w, h = _shape(*stamp[:3])
    places = origins + corner
    off = places + complex(w - clip.w, h - clip.h) / 2 - complex(*clip.topleft)
    places = places[(abs(off.real) < (w + clip.w) / 2) & (abs(off.imag) < (h + clip.h) / 2)]
    if max(w, h) > _LARGEST_STAMP:
        placed = []
        for place in places.tolist():
            x, y = max(clip.left, floor(place.real)), max(clip.top, floor(place.imag))
            right = min(clip.right, ceil(place.real + w))
            bottom = min(clip.bottom, ceil(place.imag + h))
            if right > x and bottom > y:
                sprite = _painted(stamp, place - complex(x, y), right - x, bottom - y)
                placed.append((sprite, (x, y)))
        return placed
    places = places[np.lexsort((places.real, places.imag))]  # Row by row suits the cache.
    xs, rights = np.divmod(np.rint(places.real * phases).astype(int), phases)
    ys, downs = np.divmod(np.rint(places.imag * phases).astype(int), phases)
    kinds = (rights * phases + downs).tolist()
    sprites = {k: _sprite(stamp, complex(*divmod(k, phases)) / phases, w, h) for k in set(kinds)}
    corners = zip(xs.tolist(), ys.tolist(), strict=True)
    return list(zip(map(sprites.__getitem__, kinds), corners, strict=True))


@lru_cache(maxsize=16)
def _shape(plane: Plane, scale: float, depth: int) -> tuple[Polygons, complex, int, int]:
    """A stamp's cells, measured from its top left; where that is; and its width and height."""
    origins, scales, _ = plane.parts(Frame(0j, scale), depth)
    corners = origins[:, None] + scales[:, None] * np.array(plane.corners)
    left, top = floor(corners.real.min()) - 1, floor(corners.imag.min()) - 1
    w, h = ceil(corners.real.max()) + 2 - left, ceil(corners.imag.max()) + 2 - top
    w += -w % BLENDED
    return Polygons(corners - complex(left, top)), complex(left, top), w, h


def _painted(stamp: _Stamp, shift: complex, w: int, h: int) -> pygame.Surface:
    polygons = _shape(*stamp[:3])[0]
    sprite, *above = (
        stencil(polygons.coverage(shift, w, h, inset, stripes), colour)
        for colour, inset, stripes in stamp.layers
    )
    for layer in above:
        sprite.blit(layer)
    return sprite


_sprite = lru_cache(maxsize=24)(_painted)
