"""Carrying something over the Lab's picture, by the pointer, the arrows or the stick."""

from collections.abc import Callable

from game.scenes.lab.canvas import LabCanvas
from game.scenes.lab.handles import Grip
from game.ui.input.events import DIRECTIONS, Action, Press


class Hand:
    def __init__(self, canvas: LabCanvas) -> None:
        #: The arrows and the stick move what is held, and not the focus.
        self.carrying = False
        self._canvas = canvas
        self._take: Callable[[], Grip] | None = None
        self._grip: Grip | None = None

    def hold(self, take: Callable[[], Grip]) -> None:
        self._take, self._grip = take, None

    def regrip(self) -> None:
        """What it holds has been changed by something else."""
        self._grip = None

    def drop(self) -> None:
        self.carrying, self._take, self._grip = False, None, None

    def carry(self, by: complex) -> None:
        if self._take:
            canvas, grip = self._canvas, self._grip or self._take()
            spot = canvas.on_screen(grip.at)
            spot = canvas.box.inset(6).nearest(spot + by) if canvas.box.holds(spot) else spot + by
            self._grip, grip.at = grip, canvas.on_plane(spot)
            grip.put(grip.at)

    def steer(self, press: Press, grid: float) -> bool:
        """Returns whether the press is used up. On a grid, an arrow is one step of it."""
        if press.action in DIRECTIONS:
            if not press.stick:
                stride = grid * self._canvas.unit or (12 if press.repeat else 5)
                self.carry(DIRECTIONS[press.action] * stride)
            return True
        self.carrying = press.action not in (Action.CONFIRM, Action.BACK, Action.CYCLE)
        return not self.carrying
