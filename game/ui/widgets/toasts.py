"""Short notices that show over any scene and never block play."""

from collections import deque

from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter


class Toasts:
    def __init__(self) -> None:
        #: The first is on the screen.
        self.waiting: deque[str] = deque()
        self.shown = ""
        self._age = 0.0

    def tell(self, notice: str) -> None:
        """Any thread may call this."""
        if notice not in list(self.waiting):
            self.waiting.append(notice)

    def update(self, seconds: float) -> bool:
        """Returns whether a notice has come or gone."""
        self._age = self._age + seconds if self.shown else 0
        if self._age > 1.5 + len(self.shown) / 14:
            self.waiting.popleft()
            self._age = 0
        before, self.shown = self.shown, self.waiting[0] if self.waiting else ""
        return self.shown != before

    def draw(self, p: Painter) -> None:
        if notice := self.shown:
            lines = 1 + len(notice) // 66
            width = 640 if lines > 1 else min(640, len(notice) * 10 * p.style.text_scale + 56)
            height = 20 + 24 * min(lines, 4)
            box = Box(p.style.screen.centre.real - width / 2, 10, width, height)
            p.panel(box, p.theme.raised, p.theme.accent, 1.6)
            p.text(notice, box.inset(16, 6), 18, p.theme.text)
