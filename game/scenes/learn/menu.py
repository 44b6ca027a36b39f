"""Choosing a lesson."""

from collections.abc import Iterator

from game.geometry.catalogue import BOARDS
from game.rules.lessons.texts import LESSONS
from game.scenes import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Page
from game.ui.board.picture import BoardPicture, paint_small_puzzle
from game.ui.draw.layout import Box
from game.ui.navigation import Push
from game.ui.widgets.kinds import Art, Button, Label, Widget, goes
from game.words import _, ngettext

_PICTURES = {
    "rules": BoardPicture(BOARDS["triangle"], 1, frozenset({2})),
    "secret": BoardPicture(BOARDS["triangle"], 4, frozenset({47})),
}


class LearnScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Learn"))

    def body(self, box: Box) -> Iterator[Widget]:
        seen = self.context.store.progress.seen
        for spot, (name, lesson) in zip(
            box.centred(900, 520).columns(2, 40), LESSONS.items(), strict=True
        ):
            words, card = spot.cut_bottom(64)
            count = len(lesson.steps)
            notes = [ngettext("{count} step", "{count} steps", count).format(count=count)]
            note = " · ".join(notes + [_("done")] * (name in seen))
            art = Art(paint_small_puzzle, (_PICTURES[name],))
            yield Button(
                card,
                name,
                _(lesson.title),
                goes(Push(routes.Lesson(name))),
                note=note,
                art=art,
                size=30,
            )
            yield Label(words, _(lesson.summary), 20, "muted", top=True)
