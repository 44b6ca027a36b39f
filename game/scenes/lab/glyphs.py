"""The icons that only the Chaos Lab has."""

from cmath import pi, rect

from game.ui.draw.icons import Icon

_FRAME = (-0.75 - 0.75j, 0.75 - 0.75j, 0.75 + 0.75j, -0.75 + 0.75j, -0.75 - 0.75j)


def _circle(centre: complex, radius: float) -> tuple[complex, ...]:
    return tuple(centre + rect(radius, pi * step / 10) for step in range(21))


DIE = Icon(tuple(_circle((0.3 + 0.3j) * 1j**turn, 0.15) for turn in range(4)), (_FRAME,), 0.19)
RING = Icon(strokes=(_circle(0j, 0.55),))
MOVE = Icon(
    strokes=tuple(
        tuple(point * 1j**turn for point in shape)
        for turn in range(4)
        for shape in ((0j, 0.85 + 0j), (0.6 - 0.25j, 0.85 + 0j, 0.6 + 0.25j))
    ),
    pen=0.17,
)
SAVE = Icon(
    strokes=(
        (-0.8j, 0.3j),
        (-0.42 - 0.1j, 0.3j, 0.42 - 0.1j),
        (-0.75 + 0.35j, -0.75 + 0.75j, 0.75 + 0.75j, 0.75 + 0.35j),
    ),
    pen=0.19,
)
PICTURE = Icon(((-0.48 + 0.42j, -0.45j, 0.48 + 0.42j),), (_FRAME,), 0.19)
