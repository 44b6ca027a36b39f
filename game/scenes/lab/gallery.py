"""The fractals that the Chaos Lab can start from: its presets, and those that have been saved."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import numpy as np
import pygame

from game.geometry.board import Board
from game.lab.experiment import whole_view
from game.lab.fractal import Fractal
from game.lab.pieces import View
from game.lab.plot import Plot
from game.lab.presets import PRESETS, of_board
from game.scenes import routes
from game.scenes.common.context import Context
from game.scenes.common.pager import Pager
from game.scenes.common.questions import ask_to_remove
from game.scenes.common.scene import Page, Shortcuts
from game.scenes.lab.canvas import theme_shades
from game.scenes.lab.files import fractal_title
from game.storage.fractals import Shelf
from game.ui.draw.backdrop import Backdrop
from game.ui.draw.layout import BUTTON_HEIGHT, Box
from game.ui.draw.painter import Painter
from game.ui.draw.theme import Theme
from game.ui.navigation import Outcome, Pop, Replace
from game.ui.widgets.kinds import Art, Button, Label, Widget, goes
from game.words import N_, _

_TABS = {"presets": N_("Presets"), "saved": N_("Saved")}


class GalleryScene(Page):
    def __init__(self, context: Context, shelf: Shelf, on_open: Callable[[Fractal], None]) -> None:
        super().__init__(context, _("Start from"))
        self._shelf, self._on_open = shelf, on_open
        self._tabs: dict[str, list[Fractal]] = {}
        self._tab = "presets"
        self._pager = Pager(6, 2)
        self._removing = False

    @property
    def backdrop(self) -> Backdrop:
        return Backdrop()

    def enter(self) -> None:
        self._tabs = {"presets": list(PRESETS), "saved": self._shelf.load(self.context.tell)}
        self._removing = False

    def shortcuts(self) -> Shortcuts:
        return self._pager.shortcuts()

    def body(self, box: Box) -> Iterator[Widget]:
        tabs, rest = box.centred(1300, 640).cut_top(BUTTON_HEIGHT, 12)
        bar, grid = rest.cut_bottom(BUTTON_HEIGHT, 10)
        for spot, name in zip(tabs.centred(400, tabs.h).columns(2), self._tabs, strict=True):
            show, chosen = partial(self._show, name), name == self._tab
            yield Button(spot, name, _(_TABS[name]), show, selected=chosen, quiet=True, size=24)
        fractals = self._tabs[self._tab]
        for spot, (index, fractal) in self._pager.spots(grid, list(enumerate(fractals))):
            art = Art(_paint_thumbnail, (fractal,))
            press = partial(self._ask_to_remove if self._removing else self._open, fractal)
            yield Button(
                spot,
                f"{self._tab}_{index + 1}",
                fractal_title(fractal.name),
                press,
                art=art,
                size=18,
                quiet=True,
            )
        tip, turner, remove = bar.columns(3, 90)
        yield from self._pager.turner(turner)
        if self._tab == "presets":
            go = goes(Replace(routes.ChooseTwists(self._open_board, "000")))
            yield Button(remove, "twists", _("Any twist board"), go)
        if not fractals:
            words = _("Nothing yet. Change a fractal in the Lab, and press Save.")
            yield Label(grid, words, 22, "muted")
        elif self._tab == "saved":
            yield Button(
                remove, "remove", _("Remove one"), self._flip_removing, selected=self._removing
            )
            yield Label(tip, _("Choose the one to remove.") * self._removing, 20, "warning")

    def _show(self, tab: str) -> None:
        self._tab, self._removing = tab, False

    def _flip_removing(self) -> None:
        self._removing = not self._removing

    def _open(self, fractal: Fractal) -> Outcome:
        self._on_open(fractal)
        return Pop()

    def _open_board(self, board: Board) -> None:
        self._on_open(of_board(board))

    def _ask_to_remove(self, fractal: Fractal) -> Outcome:
        words = _("{name}\nwill leave the gallery.").format(name=fractal_title(fractal.name))
        remove = partial(self._shelf.remove, fractal.name, self.context.tell)
        return ask_to_remove(_("Remove this fractal?"), words, remove)


def _paint_thumbnail(p: Painter, box: Box, fractal: Fractal) -> None:
    rect = p.rect(box)
    p.surface.blit(_thumbnail(fractal, rect.size, p.theme), rect)


@lru_cache(maxsize=24)
def _thumbnail(fractal: Fractal, size: tuple[int, int], theme: Theme) -> pygame.Surface:
    plot = Plot(fractal, View(0j, 1, *size), seed=0)
    plot.restart(fractal, whole_view(plot, 0.96))
    for _batch in range(2):
        plot.add()
    pixels = np.empty(size[::-1], np.uint32)
    plot.shade(theme_shades(theme, theme.ground), plot.exposure(), pixels)
    pixels[plot.moves == 0] = 0
    return pygame.image.frombuffer(pixels.data, size, "BGRA")
