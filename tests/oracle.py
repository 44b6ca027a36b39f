"""The rules written out a second time, as a brute-force search. It imports nothing of the game."""

from fractions import Fraction as F
from functools import cache
from itertools import product

H, T = F(1, 2), F(1, 3)
SQUARE = [(0, 0), (1, 0), (1, 1), (0, 1)]
RING = [(0, 0), (H, 0), (1, 0), (1, H), (1, 1), (H, 1), (0, 1), (0, H)]
GAME_2 = [(0, 0, H), (1, 0, H), (H, 2 * T, -H)]
SHAPES = {
    "triangle": ([(0, 0), (1, 0), (H, 1)], [(0, 0, H), (1, 0, H), (H, 1, H)]),
    "trapezoid": ([(0, 0), (1, 0), (F(3, 4), 1), (F(1, 4), 1)], GAME_2),
    "parallelogram": ([(0, 0), (1, 0), (F(5, 4), 1), (F(1, 4), 1)], GAME_2),
    "hexagon": (
        [(F(1, 6), 0), (F(5, 6), 0), (1, T), (2 * T, 1), (T, 1), (0, T)],
        [(T, T, -H), (2 * T, T, -H), (H, 2 * T, -H)],
    ),
    "carpet": (SQUARE, [(x, y, T) for x, y in RING]),
    "cross": (SQUARE, [(x, y, T) for x, y in [*SQUARE, (H, H)]]),
}


def sides(corners):
    return zip(corners, corners[1:] + corners[:1], strict=True)


def starts(name):
    points = list(SHAPES[name][0])
    if name == "hexagon":
        points += [(H * (p[0] + q[0]), H * (p[1] + q[1])) for p, q in sides(points)]
    return dict(zip("abcdefghijkl", points, strict=False))


@cache
def leap(name, point, move):
    if name.startswith("twist"):
        return twist_leap(name[-3:], point, move)
    x, y, ratio = SHAPES[name][1][move - 1]
    return x + ratio * (point[0] - x), y + ratio * (point[1] - y)


def moves_of(name):
    return range(1, 4 if name.startswith("twist") else len(SHAPES[name][1]) + 1)


@cache
def cells(name, depth):
    """Each cell's corners, by number."""
    found = {}
    for number, address in enumerate(product(moves_of(name), repeat=depth), 1):
        corners = SHAPES[name][0]
        for move in reversed(address):
            corners = [leap(name, corner, move) for corner in corners]
        found[number] = corners
    return found


def strictly_inside(point, corners):
    x, y = point
    return all((q[0] - p[0]) * (y - p[1]) > (q[1] - p[1]) * (x - p[0]) for p, q in sides(corners))


@cache
def boxes(name, depth):
    """A generous box around each cell, to spare most of the exact tests."""
    found = []
    for number, corners in cells(name, depth).items():
        xs, ys = [float(x) for x, _ in corners], [float(y) for _, y in corners]
        found.append((number, min(xs) - 1e-6, max(xs) + 1e-6, min(ys) - 1e-6, max(ys) + 1e-6))
    return found


@cache
def cell_at(name, depth, point):
    if name.startswith("twist"):
        return twist_cell_at(name[-3:], depth, point)
    x, y = map(float, point)
    for number, left, right, low, high in boxes(name, depth):
        near = left < x < right and low < y < high
        if near and strictly_inside(point, cells(name, depth)[number]):
            return number
    return None


def fewest(name, depth, point, targets, traps=(), limit=40):
    """The fewest moves that collect the targets, by trying every move; None if none do.

    With `limit` as the only bound the positions never repeat, so two dots strictly inside the same
    cell count as one: every move keeps them in the same cell.
    """
    frontier, seen = [(point, frozenset(targets))], set()
    for count in range(1, limit + 1):
        further = []
        for (here, left), move in product(frontier, moves_of(name)):
            there = leap(name, here, move)
            cell = cell_at(name, depth, there)
            if cell in traps:
                continue
            if left == {cell}:
                return count
            state = (cell or there, left - {cell})
            # A dot that stays on the outline this long has only wasted moves.
            if state not in seen and (cell or count <= depth + 3):
                seen.add(state)
                further.append((there, left - {cell}))
        frontier = further
    return None


def fewest_to_each_cell(name, depth, point):
    """Tries every sequence of moves, with no shortcut at all, until every cell has been hit."""
    best, frontier, count = {}, {point}, 0
    while len(best) < len(cells(name, depth)):
        count += 1
        frontier = {leap(name, here, move) for here in frontier for move in moves_of(name)}
        for here in frontier:
            if cell := cell_at(name, depth, here):
                best.setdefault(cell, count)
    return best


def wins(name, depth, point, targets, traps, moves):
    """Whether the moves collect every target, the last move the last target, and hit no trap."""
    left = set(targets)
    for move in moves:
        point = leap(name, point, move)
        cell = cell_at(name, depth, point)
        if cell in traps or not left:
            return False
        left.discard(cell)
    return not left


def duel_values(name, depth, point, used, gems, leaps=999):
    """For each move allowed, the mover's gems less the other's, by playing every duel out."""
    values = {}
    for move in moves_of(name) if gems else ():
        there = leap(name, point, move)
        if (cell := cell_at(name, depth, there)) not in used:
            replies = leaps > 1 and duel_values(
                name, depth, there, used | {cell}, gems - {cell}, leaps - 1
            )
            values[move] = (cell in gems) - (max(replies.values()) if replies else 0)
    return values


def twist_leap(digits, point, move):
    """On the twist board with these digits: halfway to a corner, then the quarter is twisted.

    Fractions stay fractions, and floats are exact too, for up to 50 leaps.
    """
    (cx, cy), digit = [(0, 0), (1, 0), (0, 1)][move - 1], int(digits[move - 1])
    x, y = (2 * point[0] - 1) / 4, (2 * point[1] - 1) / 4
    if digit >= 4:
        x = -x
    for _ in range(digit % 4):
        x, y = -y, x
    return (4 * x + 2 * cx + 1) / 4, (4 * y + 2 * cy + 1) / 4


@cache
def twist_cells(digits, depth):
    found = {}
    for number, address in enumerate(product((1, 2, 3), repeat=depth), 1):
        corners = SQUARE
        for move in reversed(address):
            corners = [twist_leap(digits, corner, move) for corner in corners]
        found[number] = corners
    return found


@cache
def twist_squares(digits, depth):
    """Each cell's number, by its column and row."""
    lows = {number: min(corners) for number, corners in twist_cells(digits, depth).items()}
    return {(int(x * 2**depth), int(y * 2**depth)): number for number, (x, y) in lows.items()}


def twist_cell_at(digits, depth, point):
    (column, across), (row, up) = (divmod(each * 2**depth, 1) for each in point)
    return twist_squares(digits, depth).get((column, row)) if across and up else None


def twist_fewest_to_each_cell(digits, depth, point):
    """Tries every sequence of moves until every cell has been hit."""
    best, frontier, count = {}, {point}, 0
    while len(best) < 3**depth:
        count += 1
        frontier = {twist_leap(digits, here, move) for here in frontier for move in (1, 2, 3)}
        for here in frontier:
            if cell := twist_cell_at(digits, depth, here):
                best.setdefault(cell, count)
    return best
