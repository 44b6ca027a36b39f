"""The settings, on three tabs. Every change shows, and is saved, at once."""

from collections.abc import Callable, Iterator
from functools import partial

from game.geometry.catalogue import BOARDS
from game.scenes.base import BUTTON_HEIGHT, Page
from game.scenes.context import Context
from game.scenes.remap import RemapScene
from game.settings import Settings, stepped
from game.ui.board import live
from game.ui.board.flight import Leap
from game.ui.board.picture import BoardPicture, paint_board, paint_dot
from game.ui.board.placement import place
from game.ui.board.plane import plane_of
from game.ui.board.view import DOT_RADIUS
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.input.events import Device
from game.ui.navigation import Push
from game.ui.widgets.kinds import Art, Button, Label, Panel, Picture, Stepper, Widget

#: Each tab's settings: the field, its name on the screen, and what it is for.
_TABS = {
    "Look": (
        ("theme", "Theme", "Paper is for projectors and bright rooms."),
        ("text_size", "Text size", "Words grow as far as their place allows."),
        ("dot_size", "Dot size", "A small dot makes edges easier to judge."),
        ("speed", "Animation speed", "How fast the dot leaps. It never holds you up."),
        ("reduced_motion", "Reduced motion", "No sliding, confetti or moving backgrounds."),
        ("preview", "Move preview", "Shows where the dot will land as you aim."),
        ("always_show_centres", "Always show centres", "Turning centres, on Hard and Master too."),
    ),
    "Sound and screen": (
        ("effects_volume", "Effects", "Each move has its own note."),
        ("music_volume", "Music", "Nothing in the game needs sound."),
    ),
    "Controls": (
        ("rumble", "Rumble", "The gamepad shakes on a win, an edge or a trap."),
        ("dead_zone", "Stick dead zone", "Raise it if the focus drifts by itself."),
    ),
}
_THEME_NAMES = {"night": "Night", "paper": "Paper", "contrast": "High contrast"}
_NOTES = {name: note for rows in _TABS.values() for _, name, note in rows} | {
    "Screen": "F11 does this too, at any time.",
    "Display": "Which monitor or projector the game is on.",
    "Change keys": "Give any action another key.",
    "Change pad buttons": "Give any action another button.",
}


class SettingsScene(Page):
    title = "Settings"

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tab = next(iter(_TABS))

    def body(self, box: Box) -> Iterator[Widget]:
        tabs, rest = box.centred(1120, 600).cut_top(BUTTON_HEIGHT, 18)
        for spot, name in zip(tabs.columns(len(_TABS)), _TABS, strict=True):
            yield Button(spot, name, partial(self._open, name), selected=name == self._tab)
        sample, column = rest.cut_right(400, 18)
        rows = iter(column.rows(7, 10))
        settings = self.context.settings()
        for field, name, _ in _TABS[self._tab]:
            step = partial(self._step, field)
            wrap = partial(self._step, field, 1, wrap=True)
            yield Stepper(next(rows), name, wrap, value=_shown(settings, field), on_step=step)
        if self._tab == "Sound and screen":
            yield from self._screen_rows(rows)
        elif self._tab == "Controls":
            for name, device in (
                ("Change keys", Device.KEYBOARD),
                ("Change pad buttons", Device.PAD),
            ):
                yield Button(next(rows), name, partial(self._remap, device))
        note, picture = sample.inset(18).cut_bottom(76)
        yield Panel(sample)
        yield Picture(picture, Art(_paint_sample, (settings.dot_size, settings.preview)))
        yield Label(note, _NOTES.get(self.group.focus or "", ""), 20, "muted")

    def _screen_rows(self, rows: Iterator[Box]) -> Iterator[Widget]:
        display = self.context.display
        choices: tuple[tuple[str, str, Callable[[int], None], bool], ...] = (
            ("Screen", "Full screen" if display.full_screen else "Window", self._flip_screen, True),
            ("Display", f"{display.number + 1} of {display.count}", self._move, display.count > 1),
        )
        for name, value, step, enabled in choices:
            press = partial(step, 1)
            yield Stepper(next(rows), name, press, value=value, on_step=step, enabled=enabled)

    def _open(self, tab: str) -> None:
        self._tab = tab

    def _remap(self, device: Device) -> Push:
        return Push(RemapScene(self.context, device))

    def _step(self, field: str, step: int, wrap: bool = False) -> None:
        context = self.context
        context.set_settings(stepped(context.settings(), field, step, wrap or field == "theme"))
        if field == "effects_volume":
            context.audio.note(1)
        elif field == "rumble":
            context.controls.rumble(0.5, 0.2)

    def _flip_screen(self, _: int) -> None:
        self.context.set_full_screen(not self.context.display.full_screen)

    def _move(self, step: int) -> None:
        display, store = self.context.display, self.context.store
        display.move_to(display.number + step)
        store.machine = store.machine._replace(display=display.number)


def _shown(settings: Settings, field: str) -> str:
    value = getattr(settings, field)
    if isinstance(value, bool):
        return "On" if value else "Off"
    return _THEME_NAMES.get(value) or (f"{value}%" if value else "Off")


def _paint_sample(p: Painter, box: Box, dot_size: int, preview: bool) -> None:
    board = BOARDS["trapezoid"]
    plane, (frame, buttons, size) = plane_of(board), place(board, box, 34)
    paint_board(p, box, BoardPicture(board, 2, frozenset({6}), frozenset({8}), centres=True), frame)
    leap = Leap(plane.corners[2], 1)
    dot = plane.leap(*leap)
    live.draw_trail(p, plane, frame, [leap])
    if preview:
        live.draw_preview(p, box, plane, frame, Leap(dot, 2), with_centre=True)
    p.surface.fblits(live.mark_sprites(p, box, [frame.to(leap.start)], 4))
    paint_dot(p, frame.to(dot), DOT_RADIUS * dot_size / 100)
    for move, spot in enumerate(buttons, 1):
        p.badge(move, spot, size)
