"""Playing a puzzle of the Journey, or an endless tour."""

from collections.abc import Iterator

from game.rules.journey.chapters import Stop, load_journey
from game.rules.journey.endless import GRADES, endless_tour
from game.scenes import doors, round_panels
from game.scenes.context import Context
from game.scenes.round_scene import RoundScene
from game.storage.profile import SavedRound
from game.storage.progress import JOURNEY
from game.ui.draw.layout import Box
from game.ui.input.events import Action
from game.ui.navigation import Home, Outcome
from game.ui.widgets.kinds import Button, Label, Panel, Widget, heading


class TourScene(RoundScene):
    """An endless tour. Its grade is the sitting's mode."""

    @property
    def restart_name(self) -> str:
        return "New tour"

    def story(self) -> tuple[str, str, str]:
        """A heading, a name and an idea."""
        idea = "The order is everything. Look for addresses that overlap."
        return "Endless tours", GRADES[self.sitting.mode].title, idea

    def restart(self) -> Outcome:
        self.begin(endless_tour(GRADES[self.sitting.mode], self.context.dice))
        return None

    def side_panels(self, box: Box) -> Iterator[Widget]:
        way_out, rest = box.cut_top(48)
        score, card = rest.cut_top(146)
        card = card.cut_top(min(card.h, 320))[0]
        chapter, name, idea = self.story()
        top, rest = card.inset(16, 14).cut_top(22, 4)
        title, words = rest.cut_top(40, 8)
        yield Button(way_out, "Journey map", self._map)
        yield from round_panels.score_panel(self, score)
        yield Panel(card)
        yield heading(top, chapter)
        yield Label(title, name, 26, bold=True, align="left")
        yield Label(words, idea, 20, "muted", align="left", top=True)

    def onward_buttons(self, boxes: list[Box]) -> Iterator[Button]:
        prompt, name = self.context.controls.prompt(Action.CONFIRM), round_panels.ONWARD
        yield Button(boxes[0], "Map", self._map)
        yield Button(boxes[1], "Next puzzle", self.restart, name=name, prompt=prompt, primary=True)

    def _map(self) -> Outcome:
        return Home(doors.journey(self.context))


class JourneyScene(TourScene):
    @property
    def restart_name(self) -> str:
        return "Next" if self.attempt.round.won else "Skip"

    def story(self) -> tuple[str, str, str]:
        journey = load_journey()
        chapter = next(each for each in journey.chapters if self._stop in each.stops)
        number = journey.stops.index(self._stop) + 1
        return f"{number} · {chapter.title}", self._stop.name, self._stop.idea

    def restart(self) -> Outcome:
        if stop := load_journey().after(self._stop, self.context.store.profile.journey):
            self.begin(stop.puzzle)
            return None
        return self._map()

    @property
    def _stop(self) -> Stop:
        return next(stop for stop in load_journey().stops if stop.puzzle == self.attempt.puzzle)


def scene_for(context: Context, sitting: SavedRound) -> RoundScene | None:
    """None for a saved round that the Journey does not know."""
    if sitting.mode in GRADES:
        return TourScene(context, sitting)
    known = any(stop.puzzle == sitting.attempt.puzzle for stop in load_journey().stops)
    return JourneyScene(context, sitting) if sitting.mode == JOURNEY and known else None
