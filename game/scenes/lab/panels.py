"""The pieces of the Chaos Lab: the die on the left, and the chosen point on the right."""

from collections.abc import Callable, Iterator
from functools import partial

from game.lab.experiment import SPEEDS, Experiment
from game.lab.fractal import Fractal, Rule
from game.scenes.lab.canvas import WATCHABLE, LabCanvas, paint_die
from game.scenes.lab.editor import Editor
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.input.events import Action, Device
from game.ui.input.seat import Seat
from game.ui.widgets.kinds import (
    Art,
    Button,
    Command,
    Label,
    Panel,
    Picture,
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
#: A ratio steps by hundredths, and also stops at these, which make exact pictures.
_RATIOS = sorted({n / 100 for n in range(101)} | {1 / 3, 2 / 3, (3 - 5**0.5) / 2, 0.5**0.5})


def die(
    box: Box, seat: Seat, experiment: Experiment, canvas: LabCanvas, roll: Callable[[], None]
) -> Iterator[Widget]:
    card, rest = box.cut_top(180)
    count, top = card.inset(12).cut_bottom(50, 8)
    blurred = experiment.running and experiment.speed > WATCHABLE
    last = experiment.walker.last
    yield Panel(card)
    yield Picture(
        top.centred(88, 88), Art(paint_die, (None if blurred or last is None else last + 1,))
    )
    number, unit = count.cut_top(30, 0)
    yield Label(number, _amount(experiment.total), 24, bold=True)
    yield Label(unit, ngettext("leap", "leaps", experiment.total), 16, "muted")
    once, run, name, speed, early, clear, zoom_name, zooms = stack(
        rest, 48, 48, 20, 44, 44, 44, 20, 44
    )
    yield Button(once, "roll", _("Roll once"), roll, repeats=True)
    word, icon = (_("Pause"), icons.PAUSE) if experiment.running else (_("Run"), icons.PLAY)
    yield Button(run, "run", word, experiment.toggle, icon=icon, primary=True)
    yield heading(name, _("Top speed"), "centre")
    top_speed = experiment.top_speed
    value = (
        _("Flat out")
        if top_speed == SPEEDS[-1]
        else _("{count}/s").format(count=_amount(top_speed))
    )
    yield _stepper(speed, "speed", "", value, partial(_step_speed, experiment))

    def flip() -> None:
        canvas.show_early = not canvas.show_early

    note = _("shown") if canvas.show_early else _("hidden")
    yield Button(early, "early", _("First points"), flip, note=note, size=18)
    yield Button(
        clear, "clear", _("Clear"), experiment.clear, prompt=seat.prompt(Action.RETRY), size=18
    )
    zoom = f"{experiment.zoom:,.{int(experiment.zoom < 10)}f}"
    yield heading(zoom_name, _("Zoom {zoom}×").format(zoom=zoom), "centre")
    out, closer, whole = zooms.columns(3, 8)
    yield Button(out, "zoom_out", "", partial(canvas.zoom, 0.5), icon=icons.MINUS, repeats=True)
    yield Button(closer, "zoom_in", "", partial(canvas.zoom, 2), icon=icons.PLUS, repeats=True)
    yield Button(whole, "whole", "", experiment.fit, icon=icons.WHOLE)


def point(
    box: Box, editor: Editor, carrying: bool, carry: Callable[[], None], add: Callable[[], None]
) -> Iterator[Widget]:
    fractal, index = editor.fractal, editor.chosen
    chosen = fractal.maps[index]
    which, ratio, angle, chance, move, more = box.inset(12).rows(6, 9)
    place = _("{point} of {count}").format(point=index + 1, count=len(fractal.maps))
    yield Panel(box)
    yield _stepper(which, "point", _("Point"), place, lambda step: editor.choose(index + step))
    for spot, key, name, value, change in (
        (ratio, "ratio", _("Ratio"), f"{chosen.ratio:.3f}".removesuffix("0"), _step_ratio),
        (angle, "turn", _("Turn"), f"{round(chosen.angle)}°", _step_angle),
        (chance, "chance", _("Chance"), f"{fractal.share(index):.0%}", _step_share),
    ):
        yield _stepper(spot, key, name, value, partial(_edit, editor, change))
    word = _("Put it down") if carrying else _("Move this point")
    yield Button(move, "move", word, carry, selected=carrying, size=18)
    left, right = more.columns(2, 9)
    yield Button(left, "add", _("Add"), add, icon=icons.PLUS, size=18, repeats=True)
    drop = partial(editor.edit, lambda old: old.without(index))
    yield Button(right, "remove", _("Remove"), drop, size=18)


def rule(title: Box, box: Box, editor: Editor) -> Iterator[Widget]:
    yield heading(title, _("The die may pick"), "centre")
    yield _stepper(
        box, "rule", "", _(_RULES[editor.fractal.rule]), partial(_edit, editor, _step_rule)
    )


def pair(box: Box, seat: Seat, *commands: Command) -> Iterator[Widget]:
    for spot, command in zip(box.columns(2, 9), commands, strict=True):
        yield command.button(spot, seat.prompt, size=18)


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


def stack(box: Box, *heights: float) -> list[Box]:
    boxes = []
    for height in heights:
        piece, box = box.cut_top(height, 3 if height <= 20 else 11)
        boxes.append(piece)
    return boxes


def _stepper(box: Box, key: str, text: str, value: str, step: Callable[[int], None]) -> Stepper:
    press = partial(step, 1)
    return Stepper(box, key, text, press, value=value, on_step=step, value_width=150, size=18)


def _amount(count: int) -> str:
    for size, words in ((1e9, _("{amount} billion")), (1e6, _("{amount} million"))):
        if count >= size:
            return words.format(
                amount=format(count / size, ".3g" if count < 999.5 * size else ".0f")
            )
    return f"{count:,}"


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
