"""What all scenes share: a sheet of widgets, a way back, and the frame of a menu page."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from game.scenes.context import Context
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.input.events import Action, Device, Event, Interrupted, Press
from game.ui.navigation import Outcome, Pop
from game.ui.widgets.group import WidgetGroup
from game.ui.widgets.kinds import Button, Label, Widget

BUTTON_HEIGHT = 48


class Scene(ABC):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.group = WidgetGroup(context.audio.play)
        self.stale = True

    @abstractmethod
    def widgets(self) -> Iterable[Widget]:
        """What is on the screen now. It is asked after every event, and when `stale` is set."""

    @property
    def caption(self) -> str:
        """What follows the game's name in the window's title."""
        return ""

    @property
    def animating(self) -> bool:
        """A scene that is not is only drawn when something happens."""
        return False

    @property
    def frame_limit(self) -> int | None:
        """For a scene whose motion is only decoration."""
        return None

    @property
    def drawn_over(self) -> list[Box]:
        """Where `draw` has just drawn, and the widgets must be put back before it draws again."""
        return []

    def enter(self) -> None:
        """It has come to the top, for the first time or again."""
        self.stale = True

    def leave(self) -> None:
        self.group.let_go()

    def refresh(self) -> None:
        if self.stale:
            self.stale = False
            self.group.show(self.widgets())

    def handle(self, event: Event) -> Outcome:
        if isinstance(event, Press) and event.action in (Action.BACK, Action.PAUSE):
            self.context.audio.play("back")
            return self.back()
        if isinstance(event, Interrupted):
            self.group.let_go()
        return self.group.handle(event)

    def back(self) -> Outcome:
        return Pop()

    def update(self) -> Outcome:
        """One tick of game time."""
        return None

    def prepare(self) -> None:
        """Work that is done once for each frame drawn, however many ticks it took."""
        return

    def draw(self, p: Painter, ahead: float) -> None:
        """What moves, over the widgets. `ahead` is the time since the last tick."""
        return


class Page(Scene):
    """A menu: a title, a Back button, a body, and a line of prompts."""

    title = ""

    @abstractmethod
    def body(self, box: Box) -> Iterable[Widget]: ...

    def widgets(self) -> Iterator[Widget]:
        top, rest = self.context.style.page.cut_top(BUTTON_HEIGHT, 18)
        foot, rest = rest.cut_bottom(22, 10)
        yield Label(top.inset(150, 0), self.title, 34, bold=True)
        yield from self.body(rest)
        yield Button(top.cut_left(124)[0], "Back", self.back, icon=icons.LEFT)
        yield Label(foot, menu_prompts(self.context), 15, "muted")


def menu_prompts(context: Context, back: bool = True) -> str:
    controls = context.controls
    if controls.device is Device.MOUSE:
        return ""
    steer = "D-pad or stick" if controls.device is Device.PAD else "Arrows"
    prompts = [f"{steer}: move", f"{controls.prompt(Action.CONFIRM)}: choose"]
    return "     ·     ".join(prompts + [f"{controls.prompt(Action.BACK)}: back"] * back)
