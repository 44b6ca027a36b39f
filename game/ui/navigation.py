"""What a screen is, and how it asks for another."""

from typing import NamedTuple, Protocol, TypeAlias

from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.input.events import Event
from game.ui.widgets.group import WidgetGroup


class Screen(Protocol):
    """What the loop needs of a scene."""

    group: WidgetGroup
    #: Its widgets must be listed again before they are next used.
    stale: bool

    @property
    def caption(self) -> str: ...

    @property
    def animating(self) -> bool: ...

    @property
    def frame_limit(self) -> int | None: ...

    @property
    def drawn_over(self) -> list[Box]: ...

    def enter(self) -> None: ...

    def leave(self) -> None: ...

    def refresh(self) -> None: ...

    def handle(self, event: Event) -> "Outcome": ...

    def update(self) -> "Outcome": ...

    def prepare(self) -> None: ...

    def draw(self, p: Painter, ahead: float) -> None: ...


class Push(NamedTuple):
    scene: Screen


class Replace(NamedTuple):
    scene: Screen


class Pop(NamedTuple):
    #: Then put this in the place of the scene that comes to the top.
    replace: Screen | None = None


class Home(NamedTuple):
    """Back to the title menu, and from there perhaps on."""

    then: Screen | None = None


class Quit:
    pass


Outcome: TypeAlias = Push | Replace | Pop | Home | Quit | None
