"""The similarity dimension: the d for which the maps' ratios, each to the power d, add up to 1."""

from game.lab.fractal import Fractal, Map

#: A map keeps shapes if it stretches no direction more than this much further than another.
_TOLERANCE = 0.01


def keeps_shapes(each: Map) -> bool:
    least = abs(abs(each.a) - abs(each.b))
    return each.ratio - least <= _TOLERANCE * each.ratio


def dimension(fractal: Fractal) -> float | None:
    """None unless every map shrinks and keeps shapes, and the die may pick any.

    Where the copies overlap, the true dimension can be smaller.
    """
    maps = [each for each in fractal.maps if each.weight]
    ratios = [abs(abs(each.a) ** 2 - abs(each.b) ** 2) ** 0.5 for each in maps]
    free = all(row == fractal.chances[0] for row in fractal.chances)
    if not (free and all(map(keeps_shapes, maps)) and max(ratios) < 1):
        return None
    low, high = 0.0, 1.0
    while sum(ratio**high for ratio in ratios) > 1:
        high *= 2
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (middle, high) if sum(r**middle for r in ratios) > 1 else (low, middle)
    return high
