"""What happens after a win: a fanfare, confetti, stars one by one, and the moves as a tune."""

from game.rules.attempt import Attempt
from game.rules.clock import ticks
from game.scenes.common.context import Context
from game.ui.board.view import BoardView
from game.ui.draw.effects import Effects

#: A press this soon after a win was meant for the round, and must not skip the result.
_GUARD = ticks(0.5)
_STAR_EVERY = ticks(0.14)
_TUNE_FROM = ticks(0.8)
_NOTE_EVERY = ticks(0.16)
_LONGEST_TUNE = 16


class Celebration:
    def __init__(self, context: Context, view: BoardView, effects: Effects, won: Attempt) -> None:
        self._context, self._view, self._effects, self._won = context, view, effects, won
        self._tune = won.round.history()[1:][-_LONGEST_TUNE:]
        self._age = 0
        theme, grand = context.style.theme, won.stars == 3
        context.audio.play("perfect" if grand else "win")
        context.seat.rumble(0.8 if grand else 0.4, 0.3)
        effects.ripple(view.dot, theme.accent)
        if grand:
            effects.burst(view.dot, (*theme.moves[:3], theme.accent, theme.accent), 110, 620)
        else:
            effects.burst(view.dot, (theme.target, theme.target_rim), 30, 260)

    @property
    def guarding(self) -> bool:
        return self._age < _GUARD

    @property
    def over(self) -> bool:
        return self._age > _TUNE_FROM + _NOTE_EVERY * len(self._tune)

    @property
    def stars(self) -> int:
        """How many have come up so far."""
        return min(self._won.stars, self._age // _STAR_EVERY)

    def update(self) -> None:
        self._age += 1
        theme, view = self._context.style.theme, self._view
        if self._won.stars == 3 and self._age in (2 * _STAR_EVERY, 3 * _STAR_EVERY):
            side = 0.3 if self._age == 2 * _STAR_EVERY else -0.3
            at = view.box.centre + complex(view.box.w * side, -view.box.h * 0.2)
            self._effects.burst(at, theme.moves, 60, 420)
        note, late = divmod(self._age - _TUNE_FROM, _NOTE_EVERY)
        if not late and 0 <= note < len(self._tune):
            round_ = self._tune[note]
            self._context.audio.note(round_.moves[-1])
            if view.box.holds(spot := view.frame.to(view.plane.point(round_.position))):
                self._effects.ripple(spot, theme.move(round_.moves[-1]))
