"""What the rules and the solver take for granted of every board."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from game.geometry.affine import Affine, Point
from game.geometry.shapes import Place, Polygon


def faults(outline: Polygon, moves: Sequence[Affine], starts: dict[str, Point]) -> Iterator[str]:
    """Each check relies on those before it, so only the first fault is to be trusted."""
    if not outline.is_convex():
        yield "its outline is not convex"
    if outline.clockwise:
        yield "its outline must run anticlockwise"
    if len(moves) < 2 or not starts:
        yield "it needs at least two moves and one start"
    parts = {number: outline.moved(move) for number, move in enumerate(moves, 1)}
    for number, part in parts.items():
        if not part.is_convex():
            yield f"move {number} flattens the outline"
        if any(outline.place(corner) is Place.OUTSIDE for corner in part.corners):
            yield f"part {number} is not inside the outline"
    for first, second in combinations(parts, 2):
        if parts[first].overlaps(parts[second]):
            yield f"parts {first} and {second} overlap"
    for letter, start in starts.items():
        if outline.place(start) is not Place.BORDER:
            yield f"start {letter} is not on the outline"
        if not _gets_inside(outline, moves, start):
            yield f"there is no way inside from start {letter}"
    # A round may begin anywhere, and a dot on a side gets inside whenever one at its end does.
    for number, corner in enumerate(outline.corners, 1):
        if corner not in starts.values() and not _gets_inside(outline, moves, corner):
            yield f"there is no way inside from corner {number}"


def _gets_inside(outline: Polygon, moves: Sequence[Affine], start: Point) -> bool:
    """The sides that a dot lands on depend only on those that it left, so the search is short."""
    waiting, seen = [start], {outline.sides_through(start)}
    for point in waiting:
        for move in moves:
            sides = outline.sides_through(landing := move.apply(point))
            if not sides:
                return True
            if sides not in seen:
                seen.add(sides)
                waiting.append(landing)
    return False
