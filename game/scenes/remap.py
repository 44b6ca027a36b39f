"""Giving actions other keys or pad buttons."""

from collections.abc import Iterator
from functools import partial

from game.errors import InputError
from game.rules.clock import ticks
from game.scenes.base import BUTTON_HEIGHT, Page
from game.scenes.context import Context
from game.ui.draw.layout import Box
from game.ui.input import bindings
from game.ui.input.events import Action, Captured, Device, Event, PointerDown, Press
from game.ui.navigation import Outcome
from game.ui.widgets.kinds import Button, Label, Widget

#: Every pad button can be chosen, so waiting is the way to choose none.
_PATIENCE = ticks(6)
_NAMES = {
    Action.CONFIRM: "Choose, leap",
    Action.BACK: "Go back",
    Action.CYCLE: "Board or buttons",
    Action.FIND: "Find the target",
    Action.DOT_BIGGER: "Bigger dot",
    Action.DOT_SMALLER: "Smaller dot",
}


class RemapScene(Page):
    def __init__(self, context: Context, device: Device) -> None:
        super().__init__(context)
        self._device = device
        self._thing = "pad button" if device is Device.PAD else "key"
        self.title = f"Change {self._thing}s"
        self._choosing: Action | None = None
        self._patience = 0
        self._trouble = ""

    def body(self, box: Box) -> Iterator[Widget]:
        table = bindings.bound(self.context.settings(), self._device)
        across = 2 if self._device is Device.PAD else 4
        words, rest = box.centred(min(1120, across * 400), 520).cut_top(56, 16)
        reset, grid = rest.cut_bottom(BUTTON_HEIGHT, 24)
        if self._choosing:
            ask = f"Press a {self._thing} for “{_name(self._choosing)}”, or wait to keep it."
            yield Label(words, self._trouble or ask, 22, "warning" if self._trouble else "accent")
        else:
            tip = f"Choose an action. If its new {self._thing} is in use, the two swap."
            yield Label(words, tip, 20, "muted")
        for spot, action in zip(grid.grid(across, len(table) // across), table, strict=True):
            label = self.context.controls.label(action, self._device)
            choosing, press = action is self._choosing, partial(self._choose, action)
            yield Button(
                spot, _name(action), press, prompt="?" if choosing else label, selected=choosing
            )
        yield Button(reset.centred(280, reset.h), "Reset them all", self._reset)

    def leave(self) -> None:
        super().leave()
        self._choose(None)

    def handle(self, event: Event) -> Outcome:
        if self._choosing is None:
            return super().handle(event)
        if isinstance(event, Captured):
            try:
                settings = self.context.settings()
                changed = bindings.rebound(settings, self._device, self._choosing, event.name)
            except InputError as error:
                self._trouble = str(error)
            else:
                self.context.set_settings(changed)
                self.context.audio.play("select")
                self._choose(None)
        elif isinstance(event, PointerDown) or event == Press(Action.BACK):
            self._choose(None)
        return None

    def update(self) -> Outcome:
        self._patience -= 1
        if self._choosing and self._patience <= 0:
            self._choose(None)
        return None

    def _choose(self, action: Action | None) -> None:
        self._choosing, self._patience, self._trouble, self.stale = action, _PATIENCE, "", True
        self.context.controls.capturing = self._device if action else None

    def _reset(self) -> None:
        settings = self.context.settings()
        on_pad = self._device is Device.PAD
        changed = settings._replace(buttons=()) if on_pad else settings._replace(keys=())
        self.context.set_settings(changed)


def _name(action: Action) -> str:
    return _NAMES.get(action) or action.replace("_", " ").capitalize()
