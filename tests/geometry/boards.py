"""Boards that are not in the catalogue."""

from fractions import Fraction

from game.geometry.affine import Point
from game.geometry.board import Board
from game.geometry.shapes import Polygon

HALF = Fraction(1, 2)
SQUARE = "0,0 1,0 1,1 0,1"
#: Between them, every twist is on some move.
TWISTED = ["051", "123", "444", "765", "306"]


def points(text):
    return tuple(Point(*map(Fraction, pair.split(","))) for pair in text.split())


def made(moves, outline=SQUARE, starts=None, name="trial", y_scale=1):
    starts = dict(zip("abcdefgh", points(outline if starts is None else starts), strict=False))
    return Board(name, name, Polygon(points(outline)), tuple(moves), starts, (2, 3, 4, 5), y_scale)
