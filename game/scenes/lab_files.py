"""Saving in the Chaos Lab: a name to save a fractal under, and PNG pictures."""

from collections.abc import Iterator
from functools import partial
from time import perf_counter
from typing import TYPE_CHECKING

from game.errors import InputError
from game.lab.export import SIZES, Export
from game.lab.presets import PRESETS
from game.scenes.base import BUTTON_HEIGHT, Page
from game.scenes.lab_canvas import theme_shades
from game.scenes.pause import Choice, ChoiceScene
from game.scenes.saved_file import SavedFileScene, save_new_file
from game.scenes.text_entry import TextEntryScene
from game.storage.fractals import is_draft
from game.storage.names import tidy_name
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.navigation import Outcome, Pop, Push, Replace
from game.ui.widgets.kinds import Art, Button, Label, Picture, Widget

if TYPE_CHECKING:
    from game.scenes.lab import LabScene

#: Seconds of each frame that go to making a picture.
_EXPORT_TIME = 0.009


def ask_name(lab: "LabScene") -> Outcome:
    context, now = lab.context, lab.experiment.fractal

    def save(name: str) -> Outcome:
        lab.save_as(name)
        context.tell(f"Saved as {name}")
        return Pop()

    def overwrite(name: str) -> Outcome:
        try:
            return save(name)
        except InputError as error:
            context.tell(str(error))
            return Pop()

    def accept(text: str) -> Outcome:
        name = tidy_name(text)
        if not lab.shelf.has(name):
            return save(name)
        choices: list[Choice] = [
            ("Choose another name", lambda: Replace(entry)),
            ("Replace it", partial(overwrite, name)),
        ]
        return Replace(ChoiceScene(context, "Replace it?", choices, f"{name}\nis saved already."))

    unnamed = is_draft(now.name) or any(now.name == each.name for each in PRESETS)
    name = "" if unnamed else now.name
    entry = TextEntryScene(context, "Save this fractal", accept, name, "A name for it")
    return Push(entry)


def ask_size(lab: "LabScene") -> Outcome:
    def start(size: tuple[int, int]) -> Outcome:
        return Replace(ExportScene(lab, size))

    choices: list[Choice] = [
        (f"{name}: {size[0]} × {size[1]}", partial(start, size)) for name, size in SIZES.items()
    ]
    return Push(ChoiceScene(lab.context, "Picture size", [*choices, ("Cancel", Pop)]))


class ExportScene(Page):
    title = "Drawing the picture"

    def __init__(self, lab: "LabScene", size: tuple[int, int]) -> None:
        super().__init__(lab.context)
        fractal, view = lab.experiment.fractal, lab.experiment.view
        self._export = Export(fractal, view, size, theme_shades(self.context.style.theme))
        self._done = 0.0

    @property
    def animating(self) -> bool:
        return True

    def body(self, box: Box) -> Iterator[Widget]:
        words, bar, button = box.centred(640, 220).rows(3, 24)
        yield Label(words, f"{self._done:.0%}", 40, "accent", True)
        yield Picture(bar.centred(bar.w, 24), Art(_paint_progress, (round(self._done, 2),)))
        yield Button(button.centred(220, BUTTON_HEIGHT), "Cancel", self.back)

    def prepare(self) -> None:
        deadline = perf_counter() + _EXPORT_TIME
        for done in self._export.steps:
            self._done = done
            if perf_counter() > deadline:
                break
        self.stale = True

    def update(self) -> Outcome:
        if not self._export.png:
            return None
        try:
            path = save_new_file(self.context, "fractal", ".png", self._export.png)
        except InputError as error:
            self.context.tell(str(error))
            return Pop()
        return Replace(SavedFileScene(self.context, "Picture saved", path))


def _paint_progress(p: Painter, box: Box, done: float) -> None:
    p.panel(box, p.theme.panel, p.theme.border)
    bar = box.inset(4)
    p.panel(bar._replace(w=max(bar.h, bar.w * done)), p.theme.accent, radius=8)
