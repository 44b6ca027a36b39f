"""Makes a large PNG a little at a time, so that the game never waits for it."""

import struct
import zlib
from collections.abc import Iterator

import numpy as np

from game.lab.fractal import Fractal
from game.lab.pieces import View
from game.lab.plot import Plot
from game.lab.walkers import Walkers
from game.words import N_

#: Pixels along the longer side.
SIZES = {N_("Small"): 1280, N_("Full HD"): 1920, N_("4K"): 3840}
SHAPES = {N_("Wide"): (1, 9 / 16), N_("Square"): (1, 1), N_("Upright"): (3 / 4, 1)}
#: On each side, as a share of the picture.
_MARGIN = 0.05
_MOST_GROWTH = 0.2
_LEAST_POINTS = 8_000_000
_POINTS_A_PIXEL = 14
#: Plotting is about this share of the work, and packing the rest.
_PLOTTING = 0.75


def shaped(shape: str, long: int) -> tuple[int, int]:
    across, down = SHAPES[shape]
    return round(across * long), round(down * long)


def fitted(
    fractal: Fractal, size: tuple[int, int], margin: float = _MARGIN, leaps: int = 200
) -> View:
    """All of a fractal, in the middle. More leaps find more of its seldom visited tips."""
    return _around(*_bounds(fractal, leaps), size, margin)


def reframed(fractal: Fractal, view: View, size: tuple[int, int]) -> View:
    """A fractal that is all in view fills the new shape. A close-up keeps all that it shows."""
    low, high = _bounds(fractal, 30)
    spots = map(view.to_pixels, (low, high))
    if all(0 <= z.real <= view.width and 0 <= z.imag <= view.height for z in spots):
        return _around(low, high, size, _MARGIN)
    return view.resized(size)


def _bounds(fractal: Fractal, leaps: int) -> tuple[complex, complex]:
    """The walkers' own, and as much more as they go on to reach, short of any endless tail."""
    walkers = Walkers(fractal, np.random.default_rng(0))
    first = walkers.bounds()
    low, high = corners = np.array(first).view(float).reshape(2, 2)
    room = _MOST_GROWTH * (high - low).max()
    limits = low - room, high + room
    for _leap in range(leaps):
        walkers.leap()
        dots = walkers.middle + walkers.radius * walkers.dots[walkers.shares > 0].astype(complex)
        np.minimum(low, (dots.real.min(), dots.imag.min()), out=low)
        np.maximum(high, (dots.real.max(), dots.imag.max()), out=high)
    low, high = corners.clip(*limits)
    return complex(*low), complex(*high)


def _around(low: complex, high: complex, size: tuple[int, int], margin: float) -> View:
    span, centre = high - low, (low + high) / 2
    pixel = max(span.real / size[0], span.imag / size[1])
    if abs(span) <= 1e-9 * max(1, abs(centre)):  # It is a single point.
        pixel = 1 / min(size)
    return View(centre, (1 - 2 * margin) / pixel, *size)


class Export:
    """Iterate over `steps`, which are shares of the work done; then `png` holds the file."""

    def __init__(
        self,
        fractal: Fractal,
        view: View,
        size: tuple[int, int],
        shades: np.ndarray,
        seed: int | None = None,
        beneath: np.ndarray | None = None,
    ) -> None:
        """`beneath` is rows of 0xRRGGBB, which take the place of the picture's last."""
        width, height = size
        beneath = np.empty((0, width)) if beneath is None else beneath
        plot = Plot(fractal, view.resized((width, height - len(beneath))), seed)
        self.png = b""
        self.steps = self._work(plot, shades, beneath)

    def _work(self, plot: Plot, shades: np.ndarray, beneath: np.ndarray) -> Iterator[float]:
        width, height = plot.view.width, plot.view.height + len(beneath)
        wanted = max(_LEAST_POINTS, plot.view.width * plot.view.height * _POINTS_A_PIXEL)
        while plot.total < wanted and not plot.finished:
            plot.add()
            yield _PLOTTING * min(1, plot.total / wanted)
        packer, packed, top = zlib.compressobj(4), [], 0
        for pixels in _strips(plot, shades, beneath):
            top += len(pixels)
            rows = np.zeros((len(pixels), 1 + 3 * width), np.uint8)  # Each starts with "no filter".
            channels = pixels.view(np.uint8).reshape(-1, width, 4)
            rows[:, 1:] = channels[..., 2::-1].reshape(len(pixels), -1)
            packed.append(packer.compress(rows.tobytes()))
            yield _PLOTTING + (1 - _PLOTTING) * top / height
        chunks = (
            (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)),
            (b"IDAT", b"".join(packed) + packer.flush()),
            (b"IEND", b""),
        )
        self.png = b"\x89PNG\r\n\x1a\n" + b"".join(_chunk(*each) for each in chunks)


def _strips(plot: Plot, shades: np.ndarray, beneath: np.ndarray) -> Iterator[np.ndarray]:
    exposure, view = plot.exposure(), plot.view
    for top in range(0, view.height, 8):
        pixels = np.empty((min(8, view.height - top), view.width), "<u4")
        plot.shade(shades, exposure, pixels, top)
        yield pixels
    for top in range(0, len(beneath), 8):
        yield np.ascontiguousarray(beneath[top : top + 8], "<u4")


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
