"""A grid of buttons that may be too many for one page."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil
from typing import TypeVar

from game.ui.draw.layout import Box
from game.ui.input.events import Action, Event, Press, Wheel
from game.ui.widgets.kinds import Stepper, Widget
from game.words import _

T = TypeVar("T")


class Pager:
    def __init__(self, across: int, down: int) -> None:
        self._across, self._down = across, down
        self._page = 0
        self._count = 1

    def turn_to(self, index: int) -> None:
        self._page = index // (self._across * self._down)

    def spots(self, box: Box, items: Sequence[T]) -> Iterator[tuple[Box, T]]:
        size = self._across * self._down
        self._count = max(1, ceil(len(items) / size))
        self._page %= self._count
        return zip(box.grid(self._across, self._down), items[self._page * size :], strict=False)

    def turner(self, box: Box) -> Iterator[Widget]:
        """Nothing, if one page is enough. Ask after `spots`."""
        if self._count > 1:
            value, turn = (
                _("Page {page} of {count}").format(page=self._page + 1, count=self._count),
                self._turn,
            )
            yield Stepper(box, "page", "", partial(turn, 1), value=value, on_step=turn, quiet=True)

    def handle(self, event: Event) -> bool:
        """The wheel, Undo and Redo turn the pages. Returns whether the event is used up."""
        if self._count == 1:
            return False
        if isinstance(event, Wheel):
            self._turn(-1 if event.notches > 0 else 1)
        elif isinstance(event, Press) and event.action in (Action.UNDO, Action.REDO):
            self._turn(-1 if event.action is Action.UNDO else 1)
        else:
            return False
        return True

    def _turn(self, step: int) -> None:
        self._page += step
