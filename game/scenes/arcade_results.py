"""The end of an Arcade run: its figures, initials for the top ten, and "again"."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from string import ascii_uppercase, digits

from game.rules.arcade.run import Mode, Run
from game.rules.clock import TICKS_A_SECOND, ticks
from game.scenes import doors
from game.scenes.base import Page
from game.scenes.context import Context
from game.storage.machine import TABLE_SIZE, Score
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.draw.theme import Tone
from game.ui.input.events import Action, Event, PointerDown, Press, Typed
from game.ui.navigation import Home, Outcome, Replace, Screen
from game.ui.widgets.kinds import Button, Label, Panel, Widget, heading

_LETTERS = ascii_uppercase + digits + "-"
_SLOTS = ("Initial 1", "Initial 2", "Initial 3")
#: The last presses of a run must not choose anything here.
_GUARD = ticks(0.4)


class ArcadeResultsScene(Page):
    """A place in the top ten is saved at once, and again as its initials change."""

    def __init__(self, context: Context, run: Run, mode: Mode, again: Callable[[], Screen]) -> None:
        super().__init__(context)
        self.title = mode.value
        self._run, self._again = run, again
        self._age = 0
        store = context.store
        named = "".join(letter for letter in store.profile.name.upper() if letter in _LETTERS)
        latest = max(store.machine.top_ten, key=lambda score: score.when, default=None)
        initials = (named or (latest.initials if latest else "AAA")).ljust(3, "-")[:3]
        daily = mode is Mode.DAILY
        self.score = Score(initials, run.points, run.wave_number, context.now().isoformat(), daily)
        if run.points and mode is not Mode.PRACTICE:
            store.machine = store.machine.with_score(self.score)
        self._placed = self.score in store.machine.top_ten
        self.group.focus = _SLOTS[0] if self._placed else "Again"

    def enter(self) -> None:
        super().enter()
        self.context.controls.set_typing(self._placed)

    def leave(self) -> None:
        super().leave()
        self.context.controls.set_typing(False)

    def back(self) -> Outcome:
        return Home(doors.arcade(self.context))

    def update(self) -> Outcome:
        self._age += 1
        return None

    def body(self, box: Box) -> Iterator[Widget]:
        run, table = self._run, self.context.store.machine.top_ten
        left, right = box.centred(1080, 560).columns(2, 24)
        buttons, card = left.cut_bottom(68, 16)
        done, again = buttons.cut_right(150)
        points, rest = card.inset(20, 16).cut_top(96, 4)
        figures, rest = rest.cut_top(70, 14)
        yield Panel(card)
        yield Label(points, f"{run.points:,}", 76, "accent", True)
        minutes, seconds = divmod(run.tick // TICKS_A_SECOND, 60)
        facts = {"Hits": run.hits, "Best combo": run.best_combo, "Shortcuts": run.shortcuts}
        for spot, (name, value) in zip(
            figures.columns(4, 16),
            (facts | {"Time": f"{minutes}:{seconds:02}"}).items(),
            strict=True,
        ):
            top, number = spot.cut_top(22, 0)
            yield heading(top, name, "centre")
            yield Label(number, str(value), 32, bold=True)
        if self.score in table:
            words, slots = rest.cut_top(36, 8)
            yield Label(words, f"Number {table.index(self.score) + 1}! Enter your initials.", 22)
            yield from self._initials(slots.centred(300, 200))
        else:
            tip = "Clean hits build the combo, and the combo multiplies your points."
            yield Label(rest, tip, 22, "muted")
        prompt = self.context.controls.prompt(Action.CONFIRM) * (self.group.focus == "Again")
        yield Button(
            again, "Again", self._go_again, icon=icons.PLAY, prompt=prompt, primary=True, size=26
        )
        yield Button(done, "Done", self.back, size=22)
        yield from top_ten(right, table, self.score)

    def handle(self, event: Event) -> Outcome:
        if self._age < _GUARD and isinstance(event, Press | PointerDown | Typed):
            return None
        slot = _SLOTS.index(self.group.focus) if self.group.focus in _SLOTS else None
        if isinstance(event, Typed) and slot is not None and event.text.upper() in list(_LETTERS):
            self._set(slot, event.text.upper())
            self._focus(slot + 1)
        elif not isinstance(event, Press):
            return super().handle(event)
        elif event.action in (Action.RETRY, Action.RESTART):
            return self._go_again()
        elif event.action is Action.ERASE:
            self._focus(max(0, (len(_SLOTS) if slot is None else slot) - 1))
        elif slot is not None and event.action in (Action.UP, Action.DOWN):
            self._spin(slot, 1 if event.action is Action.UP else -1)
        elif slot is not None and event.action in (Action.LEFT, Action.RIGHT):
            self._focus(max(0, slot + (1 if event.action is Action.RIGHT else -1)))
        else:
            return super().handle(event)
        return None

    def _initials(self, box: Box) -> Iterator[Widget]:
        for slot, column in enumerate(box.columns(len(_SLOTS), 14)):
            up, rest = column.cut_top(42, 10)
            down, letter = rest.cut_bottom(42, 10)
            for spot, icon, step in ((up, icons.UP, 1), (down, icons.DOWN, -1)):
                spin = partial(self._spin, slot, step)
                yield Button(spot, "", spin, name=f"{_SLOTS[slot]} {step:+}", icon=icon)
            yield Button(letter, "", partial(self._focus, slot + 1), name=_SLOTS[slot])
            yield Label(letter.inset(6), self.score.initials[slot], 54, bold=True)

    def _focus(self, slot: int) -> None:
        self.group.focus = _SLOTS[slot] if slot < len(_SLOTS) else "Again"

    def _spin(self, slot: int, step: int) -> None:
        self.context.audio.play("tick")
        self._set(slot, _LETTERS[(_LETTERS.find(self.score.initials[slot]) + step) % len(_LETTERS)])

    def _set(self, slot: int, letter: str) -> None:
        old, store = self.score.initials, self.context.store
        self.score = self.score._replace(initials=old[:slot] + letter + old[slot + 1 :])
        store.machine = store.machine.with_score(self.score)

    def _go_again(self) -> Outcome:
        return Replace(self._again())


def top_ten(box: Box, scores: Sequence[Score], lit: Score | None = None) -> Iterator[Widget]:
    top, rest = box.inset(24, 18).cut_top(26, 8)
    yield Panel(box)
    yield heading(top, "Top ten", "centre")
    for index, row in enumerate(rest.rows(TABLE_SIZE, 0)):
        place, row = row.cut_left(34, 20)
        yield Label(place, str(index + 1), 20, "muted", align="right")
        if index >= len(scores):
            yield Label(row, "· · ·", 20, "muted", align="left")
            continue
        score = scores[index]
        tone: Tone = "accent" if score == lit else "text"
        name, row = row.cut_left(90)
        points, about = row.cut_right(130)
        yield Label(name, score.initials, 24, tone, True, "left")
        yield Label(
            about, f"wave {score.wave}{' · daily' * score.daily}", 17, "muted", align="left"
        )
        yield Label(points, f"{score.points:,}", 24, tone, True, "right")
