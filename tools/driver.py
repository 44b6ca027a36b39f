"""The real app, worked by a script: for benchmarks and pictures."""

import tempfile
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from time import perf_counter

import pygame

from game.app import App
from game.scenes.arcade.scene import ArcadeScene
from game.scenes.play.scene import PlayScene
from game.settings import Launch
from game.ui.board.view import BoardView

FRAME = 1 / 60


class Driver:
    def __init__(self, app: App) -> None:
        self.app = app
        self.flips: deque[float] = deque(maxlen=4000)

    @property
    def view(self) -> BoardView:
        assert isinstance(self.app.scene, PlayScene | ArcadeScene)
        return self.app.scene.board.view

    @property
    def screen(self) -> pygame.Surface:
        return self.app.context.display.surface

    def frame(self, seconds: float = FRAME) -> float:
        """Returns the milliseconds that input, update and drawing took. The flip is timed apart."""
        start = perf_counter()
        drawn = self.app.step(seconds)
        end = perf_counter()
        if drawn:
            self.app.context.display.window.flip()
            self.flips.append((perf_counter() - end) * 1000)
        return (end - start) * 1000

    def frames(self, count: int) -> list[float]:
        return [self.frame() for _ in range(count)]

    def key(self, *names: object) -> None:
        for name in names:
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.key.key_code(str(name))))

    def key_at(self, scancode: int) -> None:
        """A digit by its place, which tells the two ends of the keyboard apart."""
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=0, scancode=scancode))

    def mouse(self, kind: int, at: complex) -> None:
        at *= self.app.context.style.scale / self.app.context.display.density
        pygame.event.post(pygame.Event(kind, pos=(at.real, at.imag), button=1, rel=(1, 1)))

    def click(self, name: str) -> float:
        """Returns the time of the frame that answers."""
        at = self.app.scene.group.buttons[name].box.centre
        self.mouse(pygame.MOUSEBUTTONDOWN, at)
        self.frame()
        self.mouse(pygame.MOUSEBUTTONUP, at)
        return self.frame()


@contextmanager
def driven(puzzle: str | None = None, size: tuple[int, int] = (1920, 1080)) -> Iterator[Driver]:
    """With sound and saving on, and saves of its own."""
    with tempfile.TemporaryDirectory() as folder:
        app = App(Launch(puzzle, size, seed=1, data_dir=Path(folder)))
        try:
            app.context.display.window.borderless = True  # A frame would not fit a 1080p desktop.
            app.context.display.window.size = size
            if puzzle:  # With none it stays on the title, and leaves out the first lesson.
                app.open()
            app.start_devices()
            app.context.audio.wait_until_made()
            game = Driver(app)
            for _ in range(10):
                pygame.time.wait(20)
                game.frame()
            if game.screen.size != size:
                raise SystemExit(f"The window is {game.screen.size}, and it must be {size}.")
            yield game
        finally:
            app.close()
            app.context.display.window.destroy()
