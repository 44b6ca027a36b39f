"""Saving a picture or a worksheet for the player, saying where it is, and opening it."""

import os
import sys
import textwrap
import threading
from collections.abc import Callable, Iterator
from pathlib import Path

from game.errors import InputError
from game.scenes.common.context import Context
from game.scenes.common.scene import Page
from game.storage.disk import reason, write_atomically
from game.storage.folders import documents_folder, unused_path
from game.ui.draw import icons
from game.ui.draw.layout import BUTTON_HEIGHT, Box
from game.ui.draw.painter import Painter
from game.ui.navigation import Outcome
from game.ui.widgets.kinds import Art, Button, Label, Underlay, Widget
from game.words import _


def save_new_file(context: Context, stem: str, suffix: str, data: bytes) -> Path:
    """In Documents, or beside the saves if that fails. It never replaces another."""
    store, refusal = context.store, ""
    if not store.holds_everything:
        try:
            folder = documents_folder() / "Leap Fractal"
            folder.mkdir(exist_ok=True)
            return _write_new(folder, stem, suffix, data)
        except OSError as error:
            refusal = reason(error)
    try:
        store.folder.mkdir(parents=True, exist_ok=True)
        path = _write_new(store.folder, stem, suffix, data)
    except OSError as error:
        raise InputError(
            _("The file cannot be saved ({reason}).").format(reason=reason(error))
        ) from error
    if refusal:
        message = _("Documents cannot be used ({reason}), so the file is with the game's saves.")
        context.tell(message.format(reason=refusal))
    return path


def _write_new(folder: Path, stem: str, suffix: str, data: bytes) -> Path:
    path = unused_path(folder, stem, suffix)
    write_atomically(path, data)
    return path


class SavedFileScene(Page):
    def __init__(
        self, context: Context, title: str, path: Path, advice: str, open_at_once: bool
    ) -> None:
        super().__init__(context, title)
        self.path, self._advice, self._open_at_once = path, advice, open_at_once
        self._was_full_screen = context.display.full_screen

    def enter(self) -> None:
        if self._open_at_once:
            self.open()

    def body(self, box: Box) -> Iterator[Widget]:
        mark, rest = box.centred(900, 470).cut_top(120, 24)
        buttons, rest = rest.cut_bottom(BUTTON_HEIGHT + 8, 20)
        name, rest = rest.cut_top(60, 6)
        folder, advice = rest.cut_top(90)
        yield Underlay(mark, Art(_paint_tick))
        yield Label(name, self.path.name, 40, bold="display")
        where = "\n".join(textwrap.wrap(_("is in {folder}").format(folder=self.path.parent), 76))
        yield Label(folder, where, 20, "muted", top=True)
        yield Label(advice, self._advice, 22)
        show, browse, done = buttons.centred(720, buttons.h).columns(3)
        yield Button(show, "open", _("Open it"), self.open)
        yield Button(browse, "folder", _("Open the folder"), lambda: self.open(self.path.parent))
        yield Button(done, "done", _("Done"), self.back, primary=True)

    def back(self) -> Outcome:
        if self._was_full_screen and self.context.store.machine.full_screen:
            self.context.display.set_full_screen(True)
        return super().back()

    def open(self, path: Path | None = None) -> None:
        """Out of full screen, or whatever opens would be hidden behind the game."""
        if self.context.display.full_screen:
            self.context.display.set_full_screen(False)
        args = (path or self.path, self.context.tell)
        threading.Thread(target=_open, args=args, name="opener", daemon=True).start()


def _paint_tick(p: Painter, box: Box) -> None:
    p.glow(box.centre, box.h, p.theme.accent, 0.4)
    p.disc(box.centre, box.h * 0.42, p.theme.accent)
    p.icon(icons.TICK, box.centre, box.h * 0.5, p.theme.on_accent)


def _open(path: Path, tell: Callable[[str], None]) -> None:
    import subprocess  # These are slow to import, and seldom needed.
    import webbrowser

    try:
        if sys.platform == "win32":
            os.startfile(path)
        elif sys.platform == "darwin":
            subprocess.run(["/usr/bin/open", path], check=True)
        else:
            _leave_bundled_libraries()
            if not webbrowser.open(path.as_uri()):
                tell(_("No browser was found. The file is saved; open it from its folder."))
    except (OSError, subprocess.CalledProcessError, webbrowser.Error) as error:
        words = _("It could not be opened ({reason}). The file is saved; open it from its folder.")
        tell(words.format(reason=error))


def _leave_bundled_libraries() -> None:
    """A browser would inherit the executable's library path, and load the wrong libraries."""
    if getattr(sys, "frozen", False):
        os.environ["LD_LIBRARY_PATH"] = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
