"""A fractal being drawn: the dot, the speed, the view, and the edits that can be undone."""

from collections import deque
from dataclasses import replace
from time import perf_counter

from game.geometry.dice import Dice
from game.lab.fractal import Fractal
from game.lab.pieces import View
from game.lab.plot import FULL, Plot
from game.lab.walker import Landing, Walker

#: Top speeds, in leaps a second. The last is as fast as the machine can go.
SPEEDS = (1, 3, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 1_000_000_000)
MOST_ZOOM = 100_000
#: This many of the first landings are kept, to be shown as dots that can be seen from afar.
KEPT = 4_000
#: From rest the speed doubles this often, in seconds.
_DOUBLING = 0.45
_ONE_BY_ONE = 400
#: After a change the picture is filled again with this many points, running or not.
_REFILL = 12_000_000


def whole_view(plot: Plot, share: float) -> View:
    """The view in which the fractal and its points take up this share of the picture."""
    view = plot.view
    corners = [*plot.walkers.bounds(), *(each.centre for each in plot.fractal.maps)]
    xs, ys = [z.real for z in corners], [z.imag for z in corners]
    width, height = max(max(xs) - min(xs), 1e-3), max(max(ys) - min(ys), 1e-3)
    scale = share * min(view.width / width, view.height / height)
    return view._replace(centre=complex(max(xs) + min(xs), max(ys) + min(ys)) / 2, scale=scale)


class Experiment:
    def __init__(self, fractal: Fractal, size: tuple[int, int], dice: Dice) -> None:
        self.running = False
        self.top_speed = SPEEDS[-1]
        self.speed = 0.0
        self.undone: list[Fractal] = []
        self.earlier: deque[Fractal] = deque(maxlen=500)
        #: Goes up whenever the picture changes.
        self.version = 0
        self._dice = dice
        self._due = self._owed = 0.0
        #: The landings from before the dot settled, and the first of those after.
        self.early: list[Landing] = []
        self.landings: list[Landing] = []
        self.plot = Plot(fractal, View(0j, 1, *size), dice.below(1 << 32))
        self.fit()
        self.clear()

    @property
    def fractal(self) -> Fractal:
        return self.plot.fractal

    @property
    def view(self) -> View:
        return self.plot.view

    @property
    def zoom(self) -> float:
        return self.view.scale / self._whole_scale

    @property
    def total(self) -> int:
        return self.plot.total + len(self.early)

    @property
    def busy(self) -> bool:
        return self.running or self._owed > 0

    def clear(self) -> None:
        """A blank page, and a dot somewhere on it."""
        self.running, self._owed = False, 0
        self.plot.restart(self.fractal, self.view)
        self._new_dot()

    def step(self) -> Landing:
        self.running = False
        return self._walk(1)[0]

    def toggle(self) -> None:
        self.running, self._due = not self.running, 1
        self.speed = min(self.top_speed, max(1.5, self.total / 4))

    def change(self, fractal: Fractal, undoable: bool = True) -> None:
        """A drag is undoable only in its first step, so one undo takes all of it back."""
        if fractal != self.fractal:
            if undoable:
                self.earlier.append(self.fractal)
                self.undone.clear()
            self._show(fractal)

    def undo(self) -> None:
        if self.earlier:
            self.undone.append(self.fractal)
            self._show(self.earlier.pop())

    def redo(self) -> None:
        if self.undone:
            self.earlier.append(self.fractal)
            self._show(self.undone.pop())

    def rename(self, name: str) -> None:
        self.plot.fractal = replace(self.fractal, name=name)

    def fit(self) -> None:
        view = whole_view(self.plot, 0.86)
        self._whole_scale = view.scale
        self.look(view)

    def resize(self, width: int, height: int) -> None:
        view = self.view
        if (width, height) != view[2:]:
            factor = min(width, height) / min(view.width, view.height)
            self._whole_scale *= factor
            self.look(View(view.centre, view.scale * factor, width, height))

    def zoom_by(self, factor: float, about: complex) -> None:
        view = self.view
        factor = min(max(self.zoom * factor, 0.25), MOST_ZOOM) / self.zoom
        self.look(View(about + (view.centre - about) / factor, view.scale * factor, *view[2:]))

    def look(self, view: View) -> None:
        if view == self.view:
            return
        few = not self._owed and self.plot.total <= KEPT
        self.plot.restart(self.fractal, view)
        self.version += 1
        if not few:
            self._owed = _REFILL
        else:
            self._plot(self.landings)

    def advance(self, seconds: float, budget: float) -> None:
        """Plots what is due after this long, for no more than `budget` seconds of real time."""
        if self.running:
            self.speed = min(self.top_speed, self.speed * 2 ** (seconds / _DOUBLING))
            self._due += self.speed * seconds
        if not self._owed and self._due <= _ONE_BY_ONE:
            self._due -= len(self._walk(int(self._due)))
            return
        wanted, deadline = max(self._due, self._owed), perf_counter() + budget
        while wanted > 0 and (added := self.plot.add(int(min(wanted, 1 << 16)))):
            wanted, self._owed = wanted - added, max(0, self._owed - added)
            if perf_counter() > deadline:
                break
        if self.plot.sees_nothing:
            self._owed = 0
        self.running &= self.plot.total < FULL
        self._due, self.version = min(0, wanted), self.version + 1

    def _show(self, fractal: Fractal) -> None:
        other = fractal.name != self.fractal.name
        self.plot.restart(fractal, self.view)
        self._owed = _REFILL
        if other:
            self.fit()
        self._new_dot()

    def _new_dot(self) -> None:
        view, roll = self.view, self._dice.fraction
        start = complex(view.width * (0.15 + 0.7 * roll()), view.height * (0.15 + 0.7 * roll()))
        self.walker = Walker(self.fractal, view.from_pixels(start), self._dice)
        self.came_from: complex | None = None
        self.early, self.landings = [], []
        self.version += 1

    def _walk(self, count: int) -> list[Landing]:
        landings = []
        for _ in range(count):
            self.came_from = self.walker.at
            landings.append(self.walker.leap())
        if landings:
            settled = [each for each in landings if not each.early]
            self.early += [each for each in landings if each.early]
            self.landings += settled[: KEPT - len(self.landings)]
            self._plot(settled)
            self.version += 1
        return landings

    def _plot(self, landings: list[Landing]) -> None:
        self.plot.add_points([each.at for each in landings], [each.move for each in landings])
