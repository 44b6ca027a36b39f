"""The pieces of the Chaos Lab: the die on the left, and the chosen point on the right."""

from collections.abc import Callable, Iterator
from functools import partial

from game.lab.experiment import SPEEDS, Experiment
from game.lab.fractal import Fractal, Rule
from game.scenes.lab import glyphs
from game.scenes.lab.canvas import WATCHABLE, LabCanvas, paint_die
from game.scenes.lab.editor import Editor
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.draw.painter import Painter
from game.ui.input.events import Action, Device
from game.ui.input.seat import Seat
from game.ui.widgets.kinds import (
    Art,
    Button,
    Command,
    Label,
    Look,
    Picture,
    RoundButton,
    Stepper,
    Widget,
    heading,
)
from game.words import N_, _, ngettext

_RULES = {
    Rule.ANY: N_("Any point"),
    Rule.NO_REPEAT: N_("Never the same twice"),
    Rule.NOT_THE_NEXT: N_("Never the next one"),
    Rule.NO_NEIGHBOUR: N_("Never a neighbour"),
}
_ROUND = 44
#: A ratio steps by hundredths, and also stops at these, which make exact pictures.
_RATIOS = sorted({n / 100 for n in range(101)} | {1 / 3, 2 / 3, (3 - 5**0.5) / 2, 0.5**0.5})


class Name(Button):
    """The fractal's name as a headline, with its note below."""

    def paint(self, p: Painter, look: Look) -> None:
        colour = self.paint_frame(p, look)
        note, name = self.box.inset(18, 5).cut_bottom(20, 0)
        arrow, note = note.cut_left(12, 4)
        p.text(self.text, name, 26, colour, "display", "left")
        p.icon(icons.RIGHT, arrow.centre, 16, p.theme.accent)
        p.text(self.note, note, 16, p.theme.accent, True, "left")


def die(
    box: Box, seat: Seat, experiment: Experiment, canvas: LabCanvas, roll: Callable[[], None]
) -> Iterator[Widget]:
    zooms, rest = box.cut_bottom(_ROUND, 6)
    zoom_name, rest = rest.cut_bottom(20, 10)
    face, number, unit, run, once, clear, early, name, speed = stack(
        rest.inset(0, 8),
        (84, 8),
        (42, 0),
        (22, 16),
        (58, 16),
        *[(_ROUND, 12)] * 3,
        (22, 0),
        (40, 0),
    )
    blurred = experiment.running and experiment.speed > WATCHABLE
    last = experiment.walker.last
    shown = None if blurred or last is None else last + 1
    yield Picture(face.cut_left(face.h)[0], Art(paint_die, (shown,)))
    figure, leaps = _count(experiment.total)
    yield Label(number, figure, 32, bold="display", align="left")
    yield heading(unit, leaps)
    word, icon = (_("Pause"), icons.PAUSE) if experiment.running else (_("Run"), icons.PLAY)
    run = run.cut_left(170)[0]
    yield Button(run, "run", word, experiment.toggle, icon=icon, primary=True, size=24)
    yield RoundButton(once, "roll", _("Roll once"), roll, icon=glyphs.DIE, size=18, repeats=True)
    key = seat.prompt(Action.RETRY)
    yield RoundButton(
        clear, "clear", _("Clear"), experiment.clear, icon=icons.RETRY, prompt=key, size=18
    )

    def flip() -> None:
        canvas.show_early = not canvas.show_early

    note = _("shown") if canvas.show_early else _("hidden")
    yield RoundButton(early, "early", _("First points"), flip, icon=glyphs.RING, note=note, size=18)
    yield heading(name, _("Top speed"))
    top_speed = experiment.top_speed
    value = (
        _("Flat out")
        if top_speed == SPEEDS[-1]
        else _("{count}/s").format(count=_amount(top_speed))
    )
    speed = speed._replace(x=speed.x - 10)
    yield _stepper(speed, "speed", "", value, partial(_step_speed, experiment))
    zoom = f"{experiment.zoom:,.{int(experiment.zoom < 10)}f}"
    yield heading(zoom_name, _("Zoom {zoom}×").format(zoom=zoom))
    out, closer, whole = zooms.cut_left(3 * _ROUND + 24)[0].columns(3)
    for spot, key, icon, factor in (
        (out, "zoom_out", icons.MINUS, 0.5),
        (closer, "zoom_in", icons.PLUS, 2),
    ):
        yield RoundButton(spot, key, "", partial(canvas.zoom, factor), icon=icon, repeats=True)
    yield RoundButton(whole, "whole", "", experiment.fit, icon=icons.WHOLE)


def point(
    box: Box, editor: Editor, carrying: bool, carry: Callable[[], None], add: Callable[[], None]
) -> Iterator[Widget]:
    fractal, index = editor.fractal, editor.chosen
    chosen = fractal.maps[index]
    which, ratio, angle, chance, move, more = stack(
        box, *[(40, 2)] * 3, (40, 12), *[(_ROUND, 12)] * 2
    )
    place = _("{point} of {count}").format(point=index + 1, count=len(fractal.maps))
    yield _stepper(which, "point", _("Point"), place, lambda step: editor.choose(index + step))
    for spot, key, name, value, change in (
        (ratio, "ratio", _("Ratio"), f"{chosen.ratio:.3f}".removesuffix("0"), _step_ratio),
        (angle, "turn", _("Turn"), f"{round(chosen.angle)}°", _step_angle),
        (chance, "chance", _("Chance"), f"{fractal.share(index):.0%}", _step_share),
    ):
        yield _stepper(spot, key, name, value, partial(_edit, editor, change))
    word = _("Put it down") if carrying else _("Move this point")
    move = _indented(move)
    yield RoundButton(move, "move", word, carry, icon=glyphs.MOVE, selected=carrying, size=18)
    left, right = _indented(more).cut_left(100, 4)
    yield RoundButton(left, "add", _("Add"), add, icon=icons.PLUS, size=18, repeats=True)
    drop = partial(editor.edit, lambda old: old.without(index))
    yield RoundButton(right, "remove", _("Remove"), drop, icon=icons.MINUS, size=18)


def rule(box: Box, editor: Editor) -> Iterator[Widget]:
    title, box = box.cut_top(22, 0)
    yield heading(_indented(title), _("The die may pick"))
    yield _stepper(
        box, "rule", "", _(_RULES[editor.fractal.rule]), partial(_edit, editor, _step_rule)
    )


def keeping(
    box: Box, seat: Seat, undo: Command, redo: Command, save: Command, export: Command
) -> Iterator[Widget]:
    history, saving = _indented(box).cut_bottom(2 * _ROUND + 12)[0].cut_right(_ROUND, 4)
    spots = (*saving.rows(2), *history.rows(2))
    looks = (glyphs.SAVE, glyphs.PICTURE, icons.UNDO, icons.REDO)
    for spot, command, icon in zip(spots, (save, export, undo, redo), looks, strict=True):
        yield command.button(spot, seat.prompt, RoundButton, icon=icon, size=18)


def tip(experiment: Experiment, seat: Seat, carrying: bool, focus: str | None) -> str:
    if carrying:
        words = _("Drag it, or move it with the arrows. {key} puts it down.")
        if seat.device is Device.PAD:
            words = _("Drag it, or move it with the stick or D-pad. {key} puts it down.")
        return words.format(key=seat.prompt(Action.CONFIRM))
    if experiment.plot.sees_nothing:
        return _("None of the fractal is in view. Zoom out, or show the whole picture.")
    fractal = experiment.fractal
    if all(max(row) == 1 for row in fractal.chances):
        return _("This rule leaves the die no choice. Add a point, or change the rule.")
    if len(fractal.reachable) < len(fractal.maps):
        words = ngettext(
            "From point 1, this rule lets the die reach only {some} of the {count} point.",
            "From point 1, this rule lets the die reach only {some} of the {count} points.",
            len(fractal.maps),
        )
        return words.format(some=len(fractal.reachable), count=len(fractal.maps))
    if focus == "early":
        return _("Rings mark the first leaps, made before the dot has settled on the fractal.")
    if experiment.total < 300:
        return _("The die picks a point, and the dot leaps towards it. What will many leaps draw?")
    look = {
        Device.MOUSE: _("The wheel zooms, and dragging the ground pans."),
        Device.KEYBOARD: _("{key} zooms in. Shift and arrows pan."),
        Device.PAD: _("The triggers zoom, and the right stick pans."),
    }[seat.device].format(key=seat.prompt(Action.ZOOM_IN))
    return _("Move a point, or change it on the right.") + " " + look


def stack(box: Box, *rows: tuple[float, float]) -> list[Box]:
    """Each row is a height, and the gap below it."""
    boxes = []
    for height, gap in rows:
        piece, box = box.cut_top(height, gap)
        boxes.append(piece)
    return boxes


def _indented(box: Box) -> Box:
    """In line with the steppers' words."""
    return box.cut_left(16, 0)[1]


def _stepper(box: Box, key: str, text: str, value: str, step: Callable[[int], None]) -> Stepper:
    press = partial(step, 1)
    return Stepper(
        box, key, text, press, value=value, on_step=step, value_width=150, size=18, quiet=True
    )


def _count(total: int) -> tuple[str, str]:
    """The figure, and the words below it."""
    for size, words in ((1e9, _("billion leaps")), (1e6, _("million leaps"))):
        if total >= size:
            return format(total / size, ".3g" if total < 999.5 * size else ".0f"), words
    return f"{total:,}", ngettext("leap", "leaps", total)


def _amount(speed: int) -> str:
    return _("{amount} million").format(amount=speed // 10**6) if speed >= 10**6 else f"{speed:,}"


def _edit(editor: Editor, change: Callable[[Fractal, int, int], Fractal], step: int) -> None:
    editor.edit(lambda old: change(old, editor.chosen, step))


def _step_speed(experiment: Experiment, step: int) -> None:
    experiment.top_speed = SPEEDS[(SPEEDS.index(experiment.top_speed) + step) % len(SPEEDS)]


def _step_ratio(fractal: Fractal, index: int, step: int) -> Fractal:
    each = fractal.maps[index]
    ratio = next(stop for stop in _RATIOS[::step] if (stop - each.ratio) * step > 1e-7)
    return fractal.with_map(index, each.with_ratio(ratio))


def _step_angle(fractal: Fractal, index: int, step: int) -> Fractal:
    each = fractal.maps[index]
    return fractal.with_map(index, each.with_angle(5 * (round(each.angle / 5) + step)))


def _step_share(fractal: Fractal, index: int, step: int) -> Fractal:
    return fractal.with_share(index, (round(fractal.share(index) * 100) + step) / 100)


def _step_rule(fractal: Fractal, index: int, step: int) -> Fractal:
    rules = list(Rule)
    return fractal.with_rule(rules[(rules.index(fractal.rule) + step) % len(rules)])
