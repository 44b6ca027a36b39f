"""The Arcade's front: how it is scored, the top ten, and the ways in."""

from collections.abc import Iterator
from functools import partial

from game.rules.arcade.run import Mode
from game.scenes.arcade import ArcadeScene
from game.scenes.arcade_results import top_ten
from game.scenes.base import Page
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.navigation import Outcome, Push
from game.ui.widgets.kinds import Button, Label, Panel, Widget

_RULES = (
    ("Beat the clock", "Each hit adds time, and the next target comes at once."),
    ("Keep it clean", "No wasted moves: the combo grows. Spare moves cost time."),
    ("Spot shortcuts", "Sometimes the dot is part way there already. That pays a bonus."),
)


class ArcadeMenuScene(Page):
    title = "Arcade"

    def body(self, box: Box) -> Iterator[Widget]:
        left, right = box.centred(1080, 560).columns(2, 24)
        practice, rest = left.cut_bottom(52)
        daily, rest = rest.cut_bottom(52)
        start, rules = rest.cut_bottom(68, 16)
        yield Panel(rules)
        for row, (title, words) in zip(rules.inset(24, 22).rows(len(_RULES)), _RULES, strict=True):
            top, rest = row.cut_top(38, 2)
            yield Label(top, title, 26, "accent", True, "left")
            yield Label(rest, words, 20, align="left", top=True)
        go = partial(self._start, Mode.USUAL)
        yield Button(start, "Start", go, icon=icons.PLAY, primary=True, size=26)
        today = self.context.now()
        note = f"{today.day} {today:%B}, the same for all"
        yield Button(daily, "Daily run", partial(self._start, Mode.DAILY), note=note, size=22)
        go = partial(self._start, Mode.PRACTICE)
        yield Button(practice, "Practice", go, note="half speed, no top ten", size=22)
        yield from top_ten(right, self.context.store.machine.top_ten)

    def _start(self, mode: Mode) -> Outcome:
        return Push(ArcadeScene(self.context, mode))
