"""Makes a large PNG a little at a time, so that the game never waits for it."""

import struct
import zlib
from collections.abc import Iterator

import numpy as np

from game.lab.fractal import Fractal
from game.lab.pieces import View
from game.lab.plot import Plot
from game.words import N_

SIZES = {N_("Small"): (1280, 720), N_("Full HD"): (1920, 1080), N_("4K"): (3840, 2160)}
_POINTS_A_PIXEL = 14
#: Plotting is about this share of the work, and packing the rest.
_PLOTTING = 0.75


class Export:
    """Iterate over `steps`, which are shares of the work done; then `png` holds the file."""

    def __init__(
        self, fractal: Fractal, view: View, size: tuple[int, int], shades: np.ndarray
    ) -> None:
        width, height = size
        scale = view.scale * min(width / view.width, height / view.height)
        self.png = b""
        self.steps = self._work(Plot(fractal, View(view.centre, scale, width, height)), shades)

    def _work(self, plot: Plot, shades: np.ndarray) -> Iterator[float]:
        width, height = plot.view.width, plot.view.height
        wanted = width * height * _POINTS_A_PIXEL
        while plot.total < wanted and not plot.finished:
            plot.add()
            yield _PLOTTING * min(1, plot.total / wanted)
        packer, packed, exposure = zlib.compressobj(4), [], plot.exposure()
        for top in range(0, height, 8):
            pixels = np.empty((min(8, height - top), width), "<u4")
            plot.shade(shades, exposure, pixels, top)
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


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
