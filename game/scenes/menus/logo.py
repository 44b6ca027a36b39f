"""The game's name, with the dot leaping out of it."""

from game.ui.board import live
from game.ui.board.dot import paint_dot
from game.ui.draw import text
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter

_STEPS = 14


def paint_logo(p: Painter, box: Box) -> None:
    size = box.h / 2.1
    first, second = (Box(box.x, box.y + size * down, box.w, size) for down in (0.05, 1.05))
    p.text("Leap", first, size, p.theme.text, "display", "left")
    p.text("Fractal", second, size, p.theme.accent, "display", "left")
    wide = text.width("Leap", p.px(size), "display") / p.scale
    start = complex(box.x + wide + size * 0.06, first.y + size * 0.84)
    dot = start + size * (1.12 - 0.52j)
    for move in (3, 2, 1):
        foot = start + size * 0.15 * (move - 1)
        bend = foot + size * (0.2 - (0.98 - 0.17 * move) * 1j)
        shares = (step / _STEPS for step in range(_STEPS + 1))
        arc = [(1 - t) ** 2 * foot + 2 * t * (1 - t) * bend + t * t * dot for t in shares]
        live.draw_ribbon(p, arc, p.theme.move(move), size * 0.13)
    paint_dot(p, dot, size * 0.15)
