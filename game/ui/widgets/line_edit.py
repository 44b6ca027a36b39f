"""One line of text being typed, with a caret."""

from typing import NamedTuple

from game.ui.draw import text as fonts
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.draw.theme import mix
from game.ui.input.events import Action


class Line(NamedTuple):
    text: str = ""
    caret: int = 0
    #: All of it is selected, so typing replaces it.
    selected: bool = False

    def typed(self, more: str, limit: int) -> "Line":
        text, caret = ("", 0) if self.selected else self[:2]
        more = fonts.printable(
            "".join(" " if c.isspace() else c for c in more[: limit - len(text)])
        )
        return Line(text[:caret] + more + text[caret:], caret + len(more))

    def edited(self, action: Action) -> "Line":
        text, caret, selected = self
        if action is Action.SELECT_ALL:
            return Line(text, len(text), bool(text))
        if action in (Action.ERASE, Action.DELETE):
            at = caret - 1 if action is Action.ERASE else caret
            return Line() if selected else Line(text[:at] + text[at + 1 :], at) if at >= 0 else self
        moves = {Action.LEFT: caret - 1, Action.RIGHT: caret + 1, Action.LINE_START: 0}
        return Line(text, min(max(moves.get(action, len(text)), 0), len(text)))


def paint_line(p: Painter, box: Box, line: Line, example: str) -> None:
    """Scrolled so that the caret shows."""
    if not line.text:
        p.text(example, box._replace(x=box.x + 8), 26, p.theme.muted, align="left")
    first = max(0, line.caret - 90)
    shown, size = line.text[first : line.caret + 90], p.px(26 * p.style.text_scale)
    font = fonts.font_for(shown, size, False)
    caret = font.size(shown[: line.caret - first])[0] / p.scale
    whole = font.size(shown)[0] / p.scale
    left = box.x + 3 - max(0, caret - box.w + 12)
    with p.within(box):
        if line.selected:
            p.panel(
                Box(left, box.y, whole, box.h), mix(p.theme.raised, p.theme.accent, 0.25), radius=4
            )
        if whole:
            p.text(shown, Box(left, box.y, whole + 40, box.h), 26, p.theme.text, align="left")
        p.panel(Box(left + caret - 1, box.y + 4, 2.4, box.h - 8), p.theme.accent, radius=1)
