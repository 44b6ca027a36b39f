"""The fractal that is being changed in the Lab: its chosen point, and keeping it safe."""

from collections.abc import Callable
from dataclasses import replace

from game.errors import InputError
from game.lab.experiment import Experiment
from game.lab.fractal import Fractal
from game.lab.presets import PRESETS
from game.scenes.common.context import Context
from game.storage.fractals import Shelf, is_draft


class Editor:
    def __init__(self, context: Context, experiment: Experiment) -> None:
        self.shelf = Shelf(context.store.folder)
        #: Why the last change was refused.
        self.refusal = ""
        self._context, self._experiment = context, experiment
        #: The fractal as it was last opened or saved.
        self._saved = experiment.fractal
        #: For each fractal's name, the draft that its changes are kept in.
        self._drafts: dict[str, str] = {}
        self._chosen = 0

    @property
    def fractal(self) -> Fractal:
        return self._experiment.fractal

    @property
    def chosen(self) -> int:
        """The index of the point that the panel edits."""
        return min(self._chosen, len(self.fractal.maps) - 1)

    def choose(self, index: int) -> None:
        self._chosen = index % len(self.fractal.maps)

    def edit(self, change: Callable[[Fractal], Fractal], undoable: bool = True) -> None:
        try:
            self._experiment.change(change(self.fractal), undoable)
        except InputError as error:
            self.refusal = str(error)
            self._context.audio.play("denied")

    def add_point(self, centre: complex) -> None:
        self.edit(lambda fractal: fractal.with_point(centre, self.chosen))
        if not self.refusal:
            self.choose(-1)

    def open(self, fractal: Fractal) -> None:
        self._experiment.change(fractal)
        self._experiment.fit()
        self._saved, self.refusal, self._chosen = fractal, "", 0
        self._drafts.pop(fractal.name, None)

    def save_as(self, name: str) -> None:
        """With a name of its own, it needs no draft."""
        old = self.fractal
        self.shelf.save(replace(old, name=name))
        self._experiment.rename(name)
        self._saved = self.fractal
        if self._drafts.get(old.name, name).casefold() != name.casefold():
            self.shelf.remove(self._drafts.pop(old.name), self._context.tell)

    def keep_draft(self) -> None:
        fractal = self.fractal
        if fractal != self._saved and fractal not in PRESETS:
            draft = fractal.name if is_draft(fractal.name) else self.shelf.new_draft()
            try:
                self.shelf.save(replace(fractal, name=self._drafts.setdefault(fractal.name, draft)))
            except InputError as error:
                self._context.tell(str(error))
