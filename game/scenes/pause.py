"""The pause menu, and questions with a few answers. Neither shows the board."""

from collections.abc import Callable, Iterator, Sequence

from game.scenes import doors
from game.scenes.base import Scene, menu_prompts
from game.scenes.context import Context
from game.scenes.round_scene import RoundScene
from game.ui.navigation import Home, Outcome, Pop, Push, Quit
from game.ui.widgets.kinds import Button, Label, Panel, Widget

Choice = tuple[str, Callable[[], Outcome]]


class ChoiceScene(Scene):
    """The first choice has the focus."""

    def __init__(
        self, context: Context, title: str, choices: Sequence[Choice], words: str = ""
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
        for row, (name, press) in zip(rows, self._choices, strict=True):
            yield Button(row, name, press, primary=row is rows[0])
        yield Label(foot, menu_prompts(self.context), 15, "muted")


class PauseScene(ChoiceScene):
    def __init__(self, paused: Scene, choices: Sequence[Choice]) -> None:
        context = paused.context
        always: list[Choice] = [
            ("Settings", lambda: Push(doors.settings(context))),
            ("How to play", lambda: Push(doors.how_to_play(context))),
            ("Title menu", Home),
            ("Quit", Quit),
        ]
        super().__init__(context, "Paused", [("Resume", Pop), *choices, *always])
        self._paused = paused

    @property
    def caption(self) -> str:
        return self._paused.caption


def ask_to_remove(context: Context, kind: str, words: str, remove: Callable[[], None]) -> Outcome:
    def removed() -> Outcome:
        remove()
        return Pop()

    choices: list[Choice] = [("Keep", Pop), ("Remove", removed)]
    return Push(ChoiceScene(context, f"Remove this {kind}?", choices, words))


def pause_round(scene: RoundScene) -> PauseScene:
    context = scene.context

    def restart() -> Outcome:
        return scene.restart() or Pop()

    return PauseScene(
        scene,
        [
            (scene.restart_name, restart),
            ("Choose a level", lambda: Home(doors.level_select(context))),
            ("Enter a puzzle code", lambda: Push(doors.code_entry(context))),
        ],
    )
