"""The window: full screen or not, on which display, and its clipboard."""

import os
import sys
from collections.abc import Callable

import pygame

from game.resources import asset
from game.settings import MIN_WINDOW
from game.words import _

NAME = "Leap Fractal"
_WINDOW = (1280, 720)
#: SDL's window position for "in the middle of display 0"; add the display's number.
_CENTRED = pygame.WINDOWPOS_CENTERED

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS": "0",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
    "SDL_IME_SHOW_UI": "1",
    "SDL_VIDEO_X11_WMCLASS": "leap-fractal",
    "SDL_VIDEO_WAYLAND_WMCLASS": "leap-fractal",
}


class NoDisplay(Exception):
    """There is no screen to open a window on."""


class Display:
    def __init__(self, size: tuple[int, int] | None, full_screen: bool, display: int) -> None:
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
        try:
            pygame.display.init()
        except pygame.error as error:
            raise NoDisplay(str(error)) from error
        # SDL falls back on a screen that nobody can see, and the game would seem to hang.
        if pygame.display.get_driver() in ("offscreen", "dummy") and not os.environ.get(
            "SDL_VIDEODRIVER"
        ):
            raise NoDisplay("no desktop was found")
        self.number = display if display < self.count else 0
        self.full_screen = full_screen
        self.window = pygame.Window(
            NAME,
            size or self._fitting(_WINDOW),
            position=(_CENTRED + self.number,) * 2,
            fullscreen_desktop=full_screen,
            resizable=True,
            allow_high_dpi=True,
            hidden=True,
        )
        self.window.minimum_size = MIN_WINDOW
        # To get its pixels SDL may replace the window, which would flicker and drop a first press.
        self.window.get_surface()
        self.window.show()
        self.surface = self.window.get_surface()
        self._size = self.surface.size

    @property
    def count(self) -> int:
        return pygame.display.get_num_displays()

    @property
    def refresh_rate(self) -> int:
        rates = pygame.display.get_desktop_refresh_rates()
        return min(max(rates[self.number] if self.number < len(rates) else 0, 60), 240)

    @property
    def density(self) -> float:
        """Pixels to one of the units that the mouse is measured in: 2 on a Retina screen."""
        return self.surface.width / max(1, self.window.size[0])

    def set_icon(self) -> None:
        if sys.platform != "darwin" or not getattr(sys, "frozen", False):
            with asset("icon.png").open("rb") as file:
                icon = pygame.image.load(file, "icon.png")
            self.window.set_icon(pygame.transform.smoothscale(icon, (128, 128)))

    def set_caption(self, caption: str) -> None:
        title = f"{NAME} - {caption}" if caption else NAME
        if self.window.title != title:
            self.window.title = title

    def set_full_screen(self, on: bool) -> None:
        self.full_screen = on
        if on:
            self.window.set_fullscreen(True)
        else:
            self.window.set_windowed()

    def move_to(self, number: int) -> None:
        self.number = number % self.count
        self.window.set_windowed()
        self.window.position = (_CENTRED + self.number,) * 2
        self.set_full_screen(self.full_screen)

    def follow_size(self) -> bool:
        """A resize replaces the window's pixels. Returns whether that has happened."""
        self.surface = self.window.get_surface()
        before, self._size = self._size, self.surface.size
        return before != self._size

    def copy(self, text: str, tell: Callable[[str], None]) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error as error:
            tell(_("The clipboard cannot be used ({reason}).").format(reason=error))
        else:
            tell(_("Copied {text}").format(text=text) if len(text) < 48 else _("Copied the code"))

    def paste(self, tell: Callable[[str], None]) -> str:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeError) as error:
            tell(_("The clipboard cannot be read ({reason}).").format(reason=error))
            return ""
        if not text:
            tell(_("There is no text to paste."))
        return text

    def _fitting(self, size: tuple[int, int]) -> tuple[int, int]:
        desktop = pygame.display.get_desktop_sizes()[self.number]
        width, height = (
            max(least, min(wanted, room * 9 // 10))
            for least, wanted, room in zip(MIN_WINDOW, size, desktop, strict=True)
        )
        return width, height
