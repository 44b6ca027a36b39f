"""Counts where the dots land, pixel by pixel, and shades the counts into a picture."""

from collections.abc import Sequence

import numpy as np

from game.lab.cover import Cover
from game.lab.fractal import Fractal
from game.lab.pieces import Pieces, View, picks
from game.lab.walkers import Affine, Walkers
from game.memory import keep_scratch_memory

Colour = tuple[int, int, int]

#: A batch plots each leap of the walkers this many times, each through a different piece.
_REUSE = 16
_BATCH = 1 << 16
#: A row of the walkers is plotted in up to this many parts, of at least so many dots.
_SQUADS, _LEAST_SQUAD = 4, 64
#: Effort for finding pieces: at the start, and with each batch while the picture is young.
_FIRST_SEARCH, _SEARCH_STEP = 40, 16
_SEARCH_UNTIL = 6_000_000
#: With no more than this share of its pixels lit, a picture is shaded pixel by pixel.
_SPARSE = 0.2
#: After this many points a pixel keeps its colour, so that overlaps do not shimmer.
_COLOURS_FIXED_AT = 2_000_000
#: A pixel's count is 32 bits wide, and this is safely short of filling one.
FULL = 2_000_000_000
_GOLDEN = (5**0.5 - 1) / 2
_SHADES = 256
#: The shade of a pixel with the average count.
_AVERAGE = 32


class Plot:
    def __init__(self, fractal: Fractal, view: View, seed: int | None = None) -> None:
        keep_scratch_memory()
        self._random = np.random.default_rng(seed)
        self._roll = self._random.random()
        self.fractal, self.view = fractal, view
        self.walkers = Walkers(fractal, self._random)
        self._make_grids()
        self.restart(fractal, view)

    @property
    def counts(self) -> np.ndarray:
        """Rows of pixels, from the top."""
        return self._counts[1:-1, 1:-1]

    @property
    def moves(self) -> np.ndarray:
        """The last move, from 1, of a dot that landed on each pixel; 0 where none has."""
        return self._moves[1:-1, 1:-1]

    @property
    def sees_nothing(self) -> bool:
        return self._pieces is not None and not len(self._pieces.rows)

    @property
    def finished(self) -> bool:
        return self.sees_nothing or self.total >= FULL

    def restart(self, fractal: Fractal, view: View) -> None:
        if fractal != self.fractal:
            self.walkers = Walkers(fractal, self._random)
        resized = view[2:] != self.view[2:]
        self.fractal, self.view, self.total = fractal, view, 0
        if resized:
            self._make_grids()
        else:
            self._counts.fill(0)
            self._moves.fill(0)
        self._pieces: Pieces | None = None
        self._cover: Cover | None = self._new_cover()
        self._search(_FIRST_SEARCH)

    def add(self, most: int = _BATCH) -> int:
        """Plots one batch of about `most` points or fewer. Returns how many that was.

        Deep in a fractal of high ratios, the first calls only look for the way in, and return 0.
        """
        self._search(_SEARCH_STEP if self.total < _SEARCH_UNTIL else 1)
        if self._pieces is None or self.finished:
            return 0
        self.walkers.leap()
        self._roll = (self._roll + _GOLDEN) % 1
        count, width = self.walkers.dots.shape
        parts = _SQUADS if width >= _SQUADS * _LEAST_SQUAD else 1
        chosen = picks(self._pieces.weights, count * _REUSE * parts, self._roll)
        matrices, sources = self._matrices.take(chosen, axis=0), self._pieces.rows[chosen]
        if len(coarse := np.flatnonzero(self._coarse[chosen])):
            steps, sources[coarse] = self._finer(sources[coarse], parts)
            matrices[coarse] = matrices[coarse] @ steps
        # A piece that is picked several times running gets another squad of dots each time.
        squads = sources * parts + np.arange(len(chosen)) % parts
        # Shuffled, so that no colour always wins an overlap; in runs, which suits the cache.
        order = (
            self._random.permutation(count * _REUSE)[:, None] * parts + np.arange(parts)
        ).ravel()
        chosen, squads, matrices = chosen[order], squads[order], matrices.take(order, axis=0)
        dots = self.walkers.dots.reshape(count * parts, -1)
        if most < _BATCH:
            dots = dots[:, : max(1, most // len(chosen))]
        rows = np.ones((len(dots), 3, dots.shape[1]), np.float32)
        rows[:, 0], rows[:, 1] = dots.real, dots.imag
        xy = np.empty((2, len(chosen), dots.shape[1]), np.float32)
        np.matmul(matrices, rows.take(squads, axis=0), out=xy.swapaxes(0, 1))
        np.floor(xy, out=xy)
        # What misses the view lands on a border of spare pixels.
        for along, size in zip(xy, self._counts.shape[::-1], strict=True):
            if along.min() < 0 or along.max() >= size:
                along.clip(0, size - 1, out=along)
        xs, ys = xy if self._counts.size < 1 << 24 else xy.astype(np.int32)  # Beyond exact floats.
        ys *= self._counts.shape[1]
        ys += xs
        self._land(ys.astype(np.intp).ravel(), self._colours[chosen])
        return int(ys.size)

    def add_points(self, points: Sequence[complex], moves: Sequence[int]) -> None:
        """Single landings, with the indices of their maps."""
        at = self.view.all_to_pixels(points) + (1 + 1j)
        height, width = self._counts.shape
        xs, ys = at.real.clip(0, width - 1).astype(int), at.imag.clip(0, height - 1).astype(int)
        self._land(ys * width + xs, np.array(moves, np.uint8) + 1)

    def nearest(self, at: complex) -> complex | None:
        """The point of the fractal, of some that are in view, nearest to a pixel."""
        if self._pieces is None:
            self._search(3 * _FIRST_SEARCH)
        if self._pieces is None or self.sees_nothing:
            return None
        pieces, view = self._pieces, self.view
        # A flattened piece, such as the fern's stem, is only a line however close one looks.
        if (solid := abs(abs(pieces.a) - abs(pieces.b)) > 1e-6 * abs(pieces.b)).any():
            pieces = pieces.only(solid)
        dots = self.walkers.dots[pieces.rows, : max(4, 4096 // len(pieces.rows))].astype(complex)
        spots = pieces.shift[:, None] + pieces.a[:, None] * dots + pieces.b[:, None] * dots.conj()
        spots = spots.ravel() + complex(view.width, view.height) / 2
        return view.from_pixels(complex(spots[abs(spots - at).argmin()]))

    def exposure(self) -> float:
        """What a count is multiplied by to give its shade."""
        edges = (self._counts[0], self._counts[-1], self._counts[1:-1, 0], self._counts[1:-1, -1])
        seen = self.total - sum(int(edge.sum()) for edge in edges)
        return _AVERAGE * int(np.count_nonzero(self._moves)) / max(seen, 1)

    def shade(self, shades: np.ndarray, exposure: float, out: np.ndarray, top: int = 0) -> None:
        """Fills `out` with the picture's rows from `top` on, as 0xAARRGGBB."""
        lit = self.moves[top : top + len(out)] != 0
        if out.flags.c_contiguous and np.count_nonzero(lit) <= _SPARSE * lit.size:
            pixels, width = np.flatnonzero(lit), self.view.width
            cells = pixels + 2 * (pixels // width) + (top + 1) * (width + 2) + 1
            out.fill(shades[0])
            colours = _shaded(self._counts.take(cells), self._moves.take(cells), shades, exposure)
            out.ravel()[pixels] = colours
            return
        for first in range(0, len(out), 64):  # In strips that fit the cache.
            strip = out[first : first + 64]
            rows = slice(top + first, top + first + len(strip))
            used = np.flatnonzero(self.moves[rows].max(axis=0))
            left, right = (used[0], used[-1] + 1) if len(used) else (0, 0)
            strip[:, :left] = strip[:, right:] = shades[0]
            counts, moves = self.counts[rows, left:right], self.moves[rows, left:right]
            strip[:, left:right] = _shaded(counts, moves, shades, exposure)

    def _make_grids(self) -> None:
        shape = (self.view.height + 2, self.view.width + 2)
        self._counts, self._moves = np.zeros(shape, np.uint32), np.zeros(shape, np.uint8)

    def _new_cover(self) -> Cover:
        # With no more than this share, no piece plots the same dot twice.
        share = 1 / (_REUSE * len(self.fractal.maps))
        return Cover(self.walkers, self.view, share, self._random)

    def _search(self, effort: int) -> None:
        """One sample of the pieces follows another, so that their errors cancel."""
        if cover := self._cover:
            cover.refine(effort)
            if cover.done:
                self._cover = self._new_cover() if cover.sampled else None
            if self._pieces is None:
                if cover.usable or cover.done:
                    self._use(cover.pieces)
            elif cover.done and len(cover.pieces.rows):
                self._use(cover.pieces)

    def _use(self, pieces: Pieces) -> None:
        shift = pieces.shift + complex(self.view.width, self.view.height) / 2 + (1 + 1j)
        self._matrices = _matrices((shift, pieces.a, pieces.b))[:, :2].copy()
        self._pieces, self._colours = pieces, (pieces.moves + 1).astype(np.uint8)
        self._coarse = pieces.weights * _REUSE * len(self.fractal.maps) > 2
        self._steps = _matrices(self.walkers.maps)

    def _finer(self, rows: np.ndarray, parts: int) -> tuple[np.ndarray, np.ndarray]:
        """The step to one of each piece's own pieces, and its row, where too many exist to list.

        Otherwise a piece that is picked several times would plot the same dots each time.
        """
        turns = np.arange(len(rows)) // parts * _GOLDEN + self._random.random()
        earlier = self.walkers.odds.earlier(rows, (turns % 1 * 65536).astype(np.uint16))
        return self._steps.take(rows, axis=0), earlier

    def _land(self, pixels: np.ndarray, moves: np.ndarray) -> None:
        """The pixels are in equal runs, one for each of the moves."""
        np.add.at(self._counts.ravel(), pixels, np.uint32(1))
        self.total += len(pixels)
        run = len(pixels) // max(1, len(moves))
        if self.total <= _COLOURS_FIXED_AT:
            self._moves.ravel()[pixels] = moves.repeat(run)
        elif not (colours := self._moves.ravel().take(pixels, mode="wrap")).all():
            fresh = np.flatnonzero(colours == 0)
            self._moves.ravel()[pixels[fresh]] = moves[fresh // run]


def _matrices(maps: Affine) -> np.ndarray:
    """Each is 3 by 3, to act on x, y and 1."""
    shift, a, b = maps
    columns = np.stack((a + b, 1j * (a - b), shift), axis=1)
    matrices = np.zeros((len(shift), 3, 3), np.float32)
    matrices[:, 0], matrices[:, 1], matrices[:, 2, 2] = columns.real, columns.imag, 1
    return matrices


def _shaded(
    counts: np.ndarray, moves: np.ndarray, shades: np.ndarray, exposure: float
) -> np.ndarray:
    levels = counts.view(np.int32).astype(np.float32)
    levels *= np.float32(exposure)
    index = np.minimum(levels, _SHADES - 1, out=levels).astype(np.uint16)
    index += moves * np.uint16(_SHADES)
    return np.asarray(shades.take(index, mode="wrap"))


def shades(ground: Colour, colours: Sequence[Colour], peak: Colour) -> np.ndarray:
    """For each move, from faint through its own colour to a little of `peak` where it is dense."""
    density = np.arange(_SHADES)[:, None] / _AVERAGE
    strength = np.minimum(1, 0.2 + 0.8 * density**0.55)
    glow = 0.65 * np.log2(np.maximum(density, 1)) / np.log2(_SHADES / _AVERAGE)
    base, rows = np.array(ground), [np.tile(ground, (_SHADES, 1))]
    for colour in colours:
        lit = base + (np.array(colour) - base) * strength
        rows.append(lit + (np.array(peak) - lit) * glow)
    red, green, blue = np.concatenate(rows).round().astype(np.uint32).T
    table: np.ndarray = np.uint32(0xFF000000) | red << 16 | green << 8 | blue
    return table
