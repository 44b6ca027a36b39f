"""The Arcade's front: how it is scored, the top ten, and the ways in."""

from collections.abc import Iterator

from game.rules.arcade.run import Mode
from game.scenes import routes
from game.scenes.arcade.top_ten import top_ten
from game.scenes.common.context import Context
from game.scenes.common.scene import Page
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.navigation import Push
from game.ui.widgets.kinds import Button, Label, Panel, Widget, goes
from game.words import N_, _

_RULES = (
    (N_("Beat the clock"), N_("Each hit adds time, and the next target comes at once.")),
    (N_("Keep it clean"), N_("No wasted moves: the combo grows. Spare moves cost time.")),
    (N_("Spot shortcuts"), N_("Sometimes the dot is part way there already. That pays a bonus.")),
)
_MONTHS = (
    *(N_("January"), N_("February"), N_("March"), N_("April"), N_("May"), N_("June")),
    *(N_("July"), N_("August"), N_("September")),
    *(N_("October"), N_("November"), N_("December")),
)


class ArcadeMenuScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Arcade"))

    def body(self, box: Box) -> Iterator[Widget]:
        left, right = box.centred(1080, 560).columns(2, 24)
        practice, rest = left.cut_bottom(52)
        daily, rest = rest.cut_bottom(52)
        start, rules = rest.cut_bottom(68, 16)
        yield Panel(rules)
        for row, (title, words) in zip(rules.inset(24, 22).rows(len(_RULES)), _RULES, strict=True):
            top, rest = row.cut_top(38, 2)
            yield Label(top, _(title), 26, "accent", True, "left")
            yield Label(rest, _(words), 20, align="left", top=True)
        go = {mode: goes(Push(routes.Arcade(mode))) for mode in Mode}
        yield Button(
            start, "start", _("Start"), go[Mode.USUAL], icon=icons.PLAY, primary=True, size=26
        )
        today = self.context.now()
        note = _("{day} {month}, the same for all").format(
            day=today.day, month=_(_MONTHS[today.month - 1])
        )
        yield Button(daily, "daily", _("Daily run"), go[Mode.DAILY], note=note, size=22)
        note = _("half speed, no top ten")
        yield Button(practice, "practice", _("Practice"), go[Mode.PRACTICE], note=note, size=22)
        yield from top_ten(right, self.context.store.machine.top_ten)
