"""The Classroom's cards, and their pictures."""

from game.geometry.catalogue import BOARDS
from game.ui.board.picture import BoardPicture, paint_small_puzzle
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.widgets.kinds import Button, Look


class Card(Button):
    """A picture, with a name and a note beside it."""

    def paint(self, p: Painter, look: Look) -> None:
        colour = self.paint_frame(p, look)
        picture, words = self.box.inset(14, 10).cut_left(self.box.w * 0.31, 14)
        name, note = words.cut_top(words.h * 0.55, 0)
        p.text(self.text, name.cut_bottom(52, 0)[0], 23, colour, "display", "left")
        p.text(self.note, note, 17, p.theme.muted, align="left", top=True)
        if self.art:
            self.art.paint(p, picture.centred(picture.w, picture.w), *self.art.args)


def paint_code(p: Painter, box: Box) -> None:
    paint_small_puzzle(p, box, BoardPicture(BOARDS["triangle"], 3, frozenset({16})))


def paint_sets(p: Painter, box: Box) -> None:
    puzzles = (("triangle", 2, 6), ("carpet", 1, 3), ("cross", 1, 5), ("triangle", 1, 3))
    for spot, (name, depth, cell) in zip(box.grid(2, 2, 2), puzzles, strict=True):
        paint_small_puzzle(p, spot, BoardPicture(BOARDS[name], depth, frozenset({cell})))


def paint_editor(p: Painter, box: Box) -> None:
    picture = BoardPicture(BOARDS["triangle"], 2, frozenset({1, 9}), frozenset({5, 7}))
    paint_small_puzzle(p, box, picture)
