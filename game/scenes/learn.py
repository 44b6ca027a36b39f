"""Choosing a lesson, and the offer of the second one."""

from collections.abc import Iterator
from functools import partial

from game.geometry.catalogue import BOARDS
from game.rules.lessons.texts import LESSONS
from game.scenes import doors
from game.scenes.base import Page
from game.scenes.context import Context
from game.scenes.pause import Choice, ChoiceScene
from game.ui.board.picture import BoardPicture, paint_small_puzzle
from game.ui.draw.layout import Box
from game.ui.navigation import Outcome, Pop, Push, Replace
from game.ui.widgets.kinds import Art, Button, Label, Widget

_PICTURES = {
    "rules": BoardPicture(BOARDS["triangle"], 1, frozenset({2})),
    "secret": BoardPicture(BOARDS["triangle"], 4, frozenset({47})),
}


class LearnScene(Page):
    title = "Learn"

    def body(self, box: Box) -> Iterator[Widget]:
        seen = self.context.store.profile.seen
        for spot, (name, lesson) in zip(
            box.centred(900, 520).columns(2, 40), LESSONS.items(), strict=True
        ):
            words, card = spot.cut_bottom(64)
            note = f"{len(lesson.steps)} steps" + (" · done" if name in seen else "")
            art = Art(paint_small_puzzle, (_PICTURES[name],))
            yield Button(card, lesson.title, partial(self._open, name), note=note, art=art, size=30)
            yield Label(words, lesson.summary, 20, "muted", top=True)

    def _open(self, name: str) -> Outcome:
        return Push(doors.lesson(self.context, name))


def offer_secret(context: Context) -> ChoiceScene:
    choices: list[Choice] = [
        ("Help me work it out", lambda: Replace(doors.lesson(context, "secret"))),
        ("I'll find it myself", Pop),
    ]
    words = "One method gets the best score every time. A short lesson can lead you to it. "
    return ChoiceScene(context, "There is a secret", choices, f"{words}It is also under Learn.")
