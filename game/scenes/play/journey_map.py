"""The Journey's map: one path that winds through six chapters to the endless tours."""

from cmath import pi, rect
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import sin

from game.rules.journey.chapters import load_journey
from game.rules.journey.endless import GRADES, endless_tour
from game.rules.progress import JOURNEY
from game.scenes import routes
from game.scenes.common.context import Context
from game.scenes.common.scene import Page
from game.ui.board.picture import BoardPicture, paint_small_puzzle
from game.ui.draw import icons, sprites
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.draw.theme import Tone, mix
from game.ui.navigation import Outcome, Push
from game.ui.widgets.kinds import (
    Art,
    Button,
    Label,
    Look,
    Picture,
    Widget,
    goes,
    heading,
    stars,
)
from game.words import _, ngettext


@dataclass(unsafe_hash=True, repr=False)
class Waypoint(Button):
    earned: int = 0
    chapter: int = 1

    def paint(self, p: Painter, look: Look) -> None:
        theme, (row, top) = p.theme, self.box.cut_bottom(16, 2)
        centre, radius, colour = top.centre, top.h / 2, theme.move(self.chapter)
        if look.focused:
            p.disc(centre, radius + 4.5, theme.focus, 2.6)
        radius *= 1 if self.enabled else 0.7
        p.disc(centre, radius, colour if self.enabled else theme.raised)
        if self.enabled and not self.earned:
            p.disc(centre, radius - 2.5, theme.raised if look.focused else theme.panel)
        if self.enabled:
            ink = theme.on_move if self.earned else theme.text
            p.text(self.text, Box.around(centre, radius * 1.6, 26), 19, ink, True)
            p.stars(row.centred(50, 15), self.earned)
        else:
            p.icon(icons.LOCK, centre, 15, theme.muted)


class JourneyMapScene(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context, _("Journey"))
        self._journey = load_journey()
        self._shown = self._journey.stops[0]

    def enter(self) -> None:
        earned = self.context.store.progress.journey
        stops = self._journey.open_stops(earned)
        self._shown = next((stop for stop in stops if stop.puzzle.code not in earned), stops[-1])
        self.group.focus = self._shown.puzzle.code

    def body(self, box: Box) -> Iterator[Widget]:
        journey, earned = self._journey, self.context.store.progress.journey
        total = journey.total(earned)
        side, land = box.cut_right(290, 20)
        names, land = land.cut_left(170, 8)
        count, rows = len(journey.chapters), []
        for index, row in enumerate(land.inset(22, 0).rows(count, 0)):
            spots = [
                cell.centre + 9j * sin(i * 1.25 + index)
                for i, cell in enumerate(row.columns(len(journey.chapters[index].stops), 0))
            ]
            rows.append(tuple(spots[::-1] if index % 2 else spots))
        yield Picture(land, Art(_paint_path, (tuple(rows),)))
        number = 0
        for index, (chapter, name) in enumerate(
            zip(journey.chapters, names.rows(count, 0), strict=True)
        ):
            is_open = total >= chapter.needs
            title, note = name.centred(name.w, 64).cut_top(32, 0)
            tone: Tone = "text" if is_open else "muted"
            yield Label(title, _(chapter.title), 20, tone, "display", "left")
            got = sum(earned.get(stop.puzzle.code, 0) for stop in chapter.stops)
            words = _tally(got, len(chapter.stops))
            if not is_open:
                words = ngettext("Opens at {count} star", "Opens at {count} stars", chapter.needs)
                words = words.format(count=chapter.needs)
            yield Label(note, words, 15, "muted", align="left", top=True)
            for stop, spot in zip(chapter.stops, rows[index], strict=True):
                number += 1
                yield Waypoint(
                    Box.around(spot, 56, 64),
                    stop.puzzle.code,
                    str(number),
                    goes(Push(routes.Play(stop.puzzle, JOURNEY))),
                    enabled=is_open,
                    earned=earned.get(stop.puzzle.code, 0),
                    chapter=index + 1,
                )
        endless, card = side.cut_bottom(128)
        yield from self._card(card, total)
        yield from self._endless(endless)
        tally = self.context.style.page.cut_top(48)[0].cut_right(290)[0]
        yield Label(tally, _tally(total, number), 24, "accent", "display")

    def _card(self, box: Box, total: int) -> Iterator[Widget]:
        journey = self._journey
        self._shown = next(
            (s for s in journey.stops if s.puzzle.code == self.group.focus), self._shown
        )
        stop, puzzle = self._shown, self._shown.puzzle
        needs = next(chapter.needs for chapter in journey.chapters if stop in chapter.stops)
        name, rest = box.inset(16).cut_top(34, 8)
        row, rest = rest.cut_bottom(28, 6)
        idea, picture = rest.cut_bottom(84, 10)
        scenery = BoardPicture(puzzle.board, puzzle.depth, puzzle.targets, puzzle.traps)
        yield Label(name, _(stop.name), 28, bold="display")
        yield Picture(picture, Art(paint_small_puzzle, (scenery,)))
        locked = ngettext(
            "Earn {count} more star to open this chapter.",
            "Earn {count} more stars to open this chapter.",
            max(1, needs - total),
        )
        words = _(stop.idea) if total >= needs else locked.format(count=needs - total)
        yield Label(idea, words, 18, "muted")
        yield stars(row, self.context.store.progress.journey.get(puzzle.code, 0))

    def _endless(self, box: Box) -> Iterator[Widget]:
        is_open = self._journey.endless_is_open(self.context.store.progress.journey)
        top, rest = box.inset(12, 10).cut_top(22, 0)
        note, row = rest.cut_top(38, 4)
        yield heading(top, _("Endless tours"), "centre")
        needs = self._journey.endless_needs
        locked = ngettext(
            "Open after the last puzzle, or at {count} star.",
            "Open after the last puzzle, or at {count} stars.",
            needs,
        )
        words = _("A new one every time.") if is_open else locked.format(count=needs)
        yield Label(note, words, 15, "muted")
        for spot, (key, grade) in zip(row.columns(len(GRADES), 8), GRADES.items(), strict=True):
            yield Button(
                spot, key, _(grade.title), partial(self._tour, key), size=17, enabled=is_open
            )

    def _tour(self, grade: str) -> Outcome:
        puzzle = endless_tour(GRADES[grade], self.context.dice)
        return Push(routes.Play(puzzle, grade, dealt=True))


def _tally(earned: int, puzzles: int) -> str:
    words = ngettext("{earned} of {count} star", "{earned} of {count} stars", 3 * puzzles)
    return words.format(earned=earned, count=3 * puzzles)


def _paint_path(p: Painter, box: Box, rows: tuple[tuple[complex, ...], ...]) -> None:
    for index, row in enumerate(rows):
        points = list(row)
        if index + 1 < len(rows):  # A bend, down to the next chapter.
            top, bottom = row[-1], rows[index + 1][0]
            outward = -1 if index % 2 else 1
            for step in range(13):
                round_ = rect((bottom - top).imag / 2, pi * (step / 12 - 0.5))
                points.append((top + bottom) / 2 + complex(round_.real * outward, round_.imag))
        colour = mix(p.theme.ground, p.theme.move(index + 1), 0.5)
        sprites.lines(p.surface, [(z - 9j) * p.scale for z in points], colour, 3 * p.scale)
