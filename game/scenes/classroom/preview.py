"""A pile of paper with a worksheet's first puzzles on top."""

from game.rules.puzzle import Puzzle
from game.ui.board.picture import BoardPicture, paint_small_puzzle
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.draw.theme import load_theme, mix

_MOST_BEHIND, _OFFSET = 3, 6


def paint_sheet(
    screen: Painter, box: Box, title: str, puzzles: tuple[Puzzle, ...], sheets: int
) -> None:
    paper = load_theme("paper")
    p = Painter(screen.surface, screen.style._replace(theme=paper, text_scale=1))
    box = box._replace(w=box.w - _MOST_BEHIND * _OFFSET, h=box.h - _MOST_BEHIND * _OFFSET)
    for layer in reversed(range(min(sheets, _MOST_BEHIND + 1))):
        sheet = box._replace(x=box.x + layer * _OFFSET, y=box.y + layer * _OFFSET)
        p.panel(sheet, mix(paper.panel, paper.border, 0.12 * layer), paper.border, 1, 6)
    top, rest = box.inset(18, 16).cut_top(44, 8)
    p.text(title, top, 20, paper.text, True)
    for spot, puzzle in zip(rest.grid(2, 3, 14), puzzles, strict=False):
        picture = BoardPicture(puzzle.board, puzzle.depth, puzzle.targets, puzzle.traps)
        paint_small_puzzle(p, spot, picture)
