"""The end of an Arcade run: its figures, initials for the top ten, and "again"."""

from collections.abc import Iterator
from functools import partial

from game.rules.arcade.run import Mode, Run
from game.rules.clock import TICKS_A_SECOND, ticks
from game.scenes import routes
from game.scenes.arcade.top_ten import LETTERS, top_ten
from game.scenes.common.context import Context
from game.scenes.common.scene import Page
from game.storage.machine import Score
from game.storage.names import initials_of
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.input.events import Action, Device, Event, PointerDown, Press, Typed
from game.ui.navigation import Home, Outcome, Replace
from game.ui.widgets.kinds import Button, Label, Panel, Widget, heading
from game.words import N_, _

_TITLES = {Mode.USUAL: N_("Arcade"), Mode.DAILY: N_("Daily run"), Mode.PRACTICE: N_("Practice")}
_SLOTS = ("initial_1", "initial_2", "initial_3")
#: The last presses of a run must not choose anything here.
_GUARD = ticks(0.4)


class ArcadeResultsScene(Page):
    """A place in the top ten is saved again whenever its initials change."""

    badges_focus = True

    def __init__(self, context: Context, run: Run, score: Score) -> None:
        super().__init__(context, _(_TITLES[run.mode]))
        self.score, self._run = score, run
        self._age = 0
        self._placed = self.score in context.store.machine.top_ten
        self.group.focus = _SLOTS[0] if self._placed else "again"

    def enter(self) -> None:
        self.context.controls.set_typing(self._placed)

    def leave(self) -> None:
        super().leave()
        self.context.controls.set_typing(False)

    def back(self) -> Outcome:
        return Home(routes.ArcadeMenu())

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
        facts = (
            (_("Hits"), run.hits),
            (_("Best combo"), run.best_combo),
            (_("Shortcuts"), run.shortcuts),
            (_("Time"), f"{minutes}:{seconds:02}"),
        )
        for spot, (name, value) in zip(figures.columns(4, 16), facts, strict=True):
            top, number = spot.cut_top(22, 0)
            yield heading(top, name, "centre")
            yield Label(number, str(value), 32, bold=True)
        if self.score in table:
            words, slots = rest.cut_top(36, 8)
            place = table.index(self.score) + 1
            yield Label(words, _("Number {place}! Enter your initials.").format(place=place), 22)
            yield from self._initials(slots.centred(300, 200))
        else:
            tip = _("Clean hits build the combo, and the combo multiplies your points.")
            yield Label(rest, tip, 22, "muted")
        yield Button(
            again,
            "again",
            _("Again"),
            self._go_again,
            icon=icons.PLAY,
            primary=True,
            size=26,
        )
        yield Button(done, "done", _("Done"), self.back, size=22)
        yield from top_ten(right, table, self.score)

    def handle(self, event: Event) -> Outcome:
        if self._age < _GUARD and isinstance(event, Press | PointerDown | Typed):
            return None
        slot = _SLOTS.index(self.group.focus) if self.group.focus in _SLOTS else None
        if (
            isinstance(event, Typed)
            and slot is not None
            and (letter := initials_of(event.text)[:1])
        ):
            self._set(slot, letter)
            self._focus(slot + 1)
        elif not isinstance(event, Press):
            return super().handle(event)
        elif event.action in (Action.RETRY, Action.RESTART):
            return self._go_again()
        elif event.action is Action.ERASE or (self._east(event) and slot != 0):
            self._focus(max(0, (len(_SLOTS) if slot is None else slot) - 1))
        elif slot is not None and event.action in (Action.UP, Action.DOWN):
            self._spin(slot, 1 if event.action is Action.UP else -1)
        elif slot is not None and event.action in (Action.LEFT, Action.RIGHT):
            self._focus(max(0, slot + (1 if event.action is Action.RIGHT else -1)))
        else:
            return super().handle(event)
        return None

    def _east(self, press: Press) -> bool:
        """A pad has no Backspace, so its Back steps through the letters before it leaves."""
        return self._placed and press.action is Action.BACK and press.source.device is Device.PAD

    def _initials(self, box: Box) -> Iterator[Widget]:
        for slot, column in enumerate(box.columns(len(_SLOTS), 14)):
            up, rest = column.cut_top(42, 10)
            down, letter = rest.cut_bottom(42, 10)
            for spot, icon, step in ((up, icons.UP, 1), (down, icons.DOWN, -1)):
                spin = partial(self._spin, slot, step)
                yield Button(spot, f"{_SLOTS[slot]} {step:+}", "", spin, icon=icon, repeats=True)
            yield Button(letter, _SLOTS[slot], "", partial(self._focus, slot + 1))
            yield Label(letter.inset(6), self.score.initials[slot], 54, bold=True)

    def _focus(self, slot: int) -> None:
        self.group.focus = _SLOTS[slot] if slot < len(_SLOTS) else "again"

    def _spin(self, slot: int, step: int) -> None:
        self.context.audio.play("tick")
        self._set(slot, LETTERS[(LETTERS.find(self.score.initials[slot]) + step) % len(LETTERS)])

    def _set(self, slot: int, letter: str) -> None:
        old, store = self.score.initials, self.context.store
        self.score = self.score._replace(initials=old[:slot] + letter + old[slot + 1 :])
        store.machine = store.machine.with_score(self.score)

    def _go_again(self) -> Outcome:
        return Replace(routes.Arcade(self._run.mode, again=True))
