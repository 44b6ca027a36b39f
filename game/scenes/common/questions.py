"""Questions with a few answers, and the pause menu."""

from collections.abc import Callable, Iterator, Sequence

from game.scenes import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Scene, menu_prompts
from game.ui.navigation import Home, Outcome, Pop, Push, Quit
from game.ui.widgets.kinds import Command, Label, Panel, Widget, goes
from game.words import _


class ChoiceScene(Scene):
    def __init__(
        self, context: Context, title: str, choices: Sequence[Command], words: str = ""
    ) -> None:
        super().__init__(context)
        self._title, self._choices, self._words = title, choices, words

    def widgets(self) -> Iterator[Widget]:
        foot, page = self.context.style.page.cut_bottom(22, 6)
        height = 116 + 58 * len(self._choices) + (110 if self._words else 0)
        card = page.centred(560 if self._words else 420, height)
        title, rest = card.inset(28, 24).cut_top(56, 16)
        yield Panel(card)
        yield Label(title, self._title, 34, bold=True)
        if self._words:
            words, rest = rest.cut_top(96, 14)
            yield Label(words, self._words, 20, "muted")
        rows = rest.rows(len(self._choices), 10)
        for row, choice in zip(rows, self._choices, strict=True):
            yield choice.button(row, primary=row is rows[0])
        yield menu_prompts(foot, self.context.seat)


class PauseScene(ChoiceScene):
    def __init__(
        self, context: Context, caption: str, choices: Sequence[Command], hide: bool
    ) -> None:
        always = (
            Command("settings", _("Settings"), goes(Push(routes.Settings()))),
            Command("how_to_play", _("How to play"), goes(Push(routes.HowToPlay()))),
            Command("title", _("Title menu"), Home),
            Command("quit", _("Quit"), Quit),
        )
        super().__init__(
            context, _("Paused"), (Command("resume", _("Resume"), Pop), *choices, *always)
        )
        self._caption, self.veil = caption, 1 if hide else 0.86

    @property
    def caption(self) -> str:
        return self._caption


def ask_to_remove(title: str, words: str, remove: Callable[[], None]) -> Outcome:
    def removed() -> Outcome:
        remove()
        return Pop()

    choices = (Command("keep", _("Keep"), Pop), Command("remove", _("Remove"), removed))
    return Push(routes.Question(title, choices, words))
