"""An event on the map: a light runs through the cells that it is about."""

from collections.abc import Sequence

from game.rules.clock import TICK
from game.rules.journey.news import News
from game.scenes.common.context import Context
from game.scenes.play.journey_triangle import middle
from game.ui.draw.effects import Effects
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter

#: Seconds: before the first cell, from one to the next, for them all at most, and of a cell's glow.
_WAIT, _STEP, _LONGEST, _GLOW = 0.3, 0.12, 3.0, 0.9
_NOTES = 9


class Fanfare:
    def __init__(self, context: Context, news: News) -> None:
        self.news = news
        self.effects = Effects(context.settings)
        self._context = context
        self._step = min(_STEP, _LONGEST / len(news.stops))
        self._end = _WAIT + self._step * len(news.stops) + _GLOW
        still = context.settings().reduced_motion
        self._time = self._end if still else 0.0
        #: How many of its cells the light has come to.
        self.reached = len(news.stops) if still else 0
        if still:
            self._sound()

    @property
    def moving(self) -> bool:
        return self._time < self._end or self.effects.moving

    def update(self, cells: Sequence[Box]) -> None:
        """`cells` are those of the news."""
        self._time += TICK
        self.effects.update(TICK)
        if self.reached == len(cells) or self._age(self.reached) < 0:
            return
        theme, at = self._context.style.theme, middle(cells[self.reached])
        self.effects.burst(at, (theme.accent, theme.text), 90 // len(cells) + 2, 150)
        note, rest = divmod(self.reached, len(cells) // _NOTES)
        if not rest:
            self._context.audio.hit(note, 0)
        self.reached += 1
        if self.reached == len(cells):
            self._sound()
            self._context.seat.rumble(0.5, 0.25)
            self.effects.ripple(at, theme.accent)
            self.effects.burst(at, theme.moves, 50 if self.news.chapter else 180, 380)

    def draw(self, p: Painter, cells: Sequence[Box], ahead: float) -> None:
        for index, cell in enumerate(cells[: self.reached]):
            p.glow(middle(cell), cell.w * 1.5, p.theme.focus, 0.8 * (1 - self._age(index) / _GLOW))
        self.effects.draw(p, ahead)

    def _age(self, index: int) -> float:
        return self._time - _WAIT - index * self._step

    def _sound(self) -> None:
        self._context.audio.play("flourish" if self.news.chapter else "record")
