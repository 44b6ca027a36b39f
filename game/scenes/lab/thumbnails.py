"""Small pictures of fractals, made a little in each frame, and the cards that show them."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from time import perf_counter

import numpy as np
import pygame

from game.errors import InputError
from game.lab.export import fitted
from game.lab.fractal import Fractal
from game.lab.pieces import View
from game.lab.plot import Plot, shades
from game.scenes.common.context import Context
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter, pixels
from game.ui.draw.theme import Theme
from game.ui.widgets.kinds import Button, Look

#: Seconds of each frame that go to them.
_TIME = 0.006
_KEPT = 48
#: Points for a small picture and for a large one, and the most batches that are waited for.
_FEW, _MANY, _MOST_BATCHES = 400_000, 4_000_000, 120
#: A picture of up to this many pixels is plotted at twice its size, for smooth edges.
_SMALL = 120_000


@dataclass
class Thumbnail:
    fractal: Fractal | None = None
    picture: pygame.Surface | None = None
    #: Why there will be neither.
    trouble: str = ""


class Thumbnails:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._made: dict[Hashable, tuple[Thumbnail, Iterator[bool]]] = {}
        self._wanted: list[Iterator[bool]] = []
        self._done: set[Iterator[bool]] = set()

    @property
    def busy(self) -> bool:
        return not self._done.issuperset(self._wanted)

    def begin(self) -> None:
        """Only those that are asked for after this are worked on."""
        self._wanted = []

    def get(
        self, key: Hashable, fractal: Callable[[], Fractal], box: Box, view: View | None = None
    ) -> Thumbnail:
        """As far as it has got. With no view, it shows all of the fractal."""
        style = self._context.style
        size = pixels(box._replace(x=0, y=0), style.scale).size
        key = key, size, style.theme, view
        if not (made := self._made.pop(key, None)):
            thumbnail = Thumbnail()
            made = thumbnail, _work(thumbnail, fractal, size, style.theme, view)
        self._made[key] = made
        if len(self._made) > _KEPT:
            self._done.discard(self._made.pop(next(iter(self._made)))[1])
        self._wanted.append(made[1])
        return made[0]

    def work(self) -> None:
        deadline = perf_counter() + _TIME
        for steps in self._wanted:
            while next(steps, False):
                if perf_counter() > deadline:
                    return
            self._done.add(steps)


def _work(
    thumbnail: Thumbnail,
    source: Callable[[], Fractal],
    size: tuple[int, int],
    theme: Theme,
    view: View | None,
) -> Iterator[bool]:
    try:
        fractal = thumbnail.fractal = source()
    except InputError as error:
        thumbnail.trouble = str(error)
        return
    yield True
    fine = 2 if size[0] * size[1] <= _SMALL else 1
    large = size[0] * fine, size[1] * fine
    view = view.resized(large) if view else fitted(fractal, large, 0.02, leaps=6)
    yield True
    plot = Plot(fractal, view, seed=0)
    for _batch in range(_MOST_BATCHES):
        if plot.total < (_FEW if fine > 1 else _MANY):
            yield True
            plot.add()
    colours = [theme.move(number + 1) for number in range(len(fractal.maps))]
    shaded = np.empty(large[::-1], np.uint32)
    plot.shade(shades(theme.ground, colours, theme.text), plot.exposure(), shaded)
    yield True
    shaded[plot.moves == 0] = 0
    thumbnail.picture = _shrunk(shaded, fine)


def _shrunk(shaded: np.ndarray, by: int) -> pygame.Surface:
    """A pixel has the colour of its lit parts, so that a line thinner than it does not fade."""
    parts = shaded.view(np.uint8).reshape(*shaded.shape, 4)
    if by > 1:
        blocks = [parts[i::by, j::by].astype(np.float32) for i in range(by) for j in range(by)]
        mean = np.mean(blocks, axis=0)
        lit = mean[..., 3:] / 255
        mean[..., :3] /= np.maximum(lit, 0.01)
        mean[..., 3:] = 255 * np.sqrt(lit)
        parts = mean.round().astype(np.uint8)
    return pygame.image.frombuffer(parts.data, (parts.shape[1], parts.shape[0]), "BGRA")


@dataclass(unsafe_hash=True, repr=False)
class Card(Button):
    """A fractal's picture, or else the reason that it has none, over its name and a note."""

    picture: pygame.Surface | None = None
    trouble: str = ""
    #: It is not at fault, but only of a kind that the Lab does not draw.
    excused: bool = False

    @staticmethod
    def picture_box(box: Box) -> Box:
        return box.inset(12, 10).cut_bottom(46, 4)[1]

    def paint(self, p: Painter, look: Look) -> None:
        theme, frame = p.theme, self.picture_box(self.box)
        strength = (0.3 if self.trouble else 0.6) + 0.8 * look.focused + look.pressed / 2
        p.glass(self.box, 20, strength, bool(self.trouble))
        if look.focused:
            p.ring(self.box.inset(-4), 24, theme.focus, 2.2)
        if self.picture:
            p.surface.blit(self.picture, p.rect(frame))
        p.text(self.trouble, frame, 16, theme.muted if self.excused else theme.warning)
        words = self.box.inset(8, 8).cut_bottom(46)[0]
        name, note = words.cut_top(26, 0) if self.note else (words, words)
        p.text(self.text, name, 18, theme.muted if self.trouble else theme.text, True)
        p.text(self.note, note, 14, theme.muted)
