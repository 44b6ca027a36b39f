"""A sheet of paper with a worksheet's first puzzles on it."""

from game.rules.puzzle import Puzzle
from game.ui.board.picture import BoardPicture, paint_small_puzzle
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.draw.theme import load_theme, mix


def paint_sheet(screen: Painter, box: Box, title: str, puzzles: tuple[Puzzle, ...]) -> None:
    paper = load_theme("paper")
    p = Painter(screen.surface, screen.style._replace(theme=paper, text_scale=1))
    below = box._replace(x=box.x + 9, y=box.y + 9)
    p.panel(below, mix(paper.ground, paper.border, 0.5), radius=6)
    p.panel(box, paper.panel, paper.border, 1, 6)
    top, rest = box.inset(22, 16).cut_top(44, 8)
    p.text(title, top, 20, paper.text, True)
    for spot, puzzle in zip(rest.grid(2, 3, 14), puzzles, strict=False):
        picture = BoardPicture(puzzle.board, puzzle.depth, puzzle.targets)
        paint_small_puzzle(p, spot, picture)
