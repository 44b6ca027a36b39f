"""Lays out the Chaos Lab: the die on the left, the picture, and the chosen point on the right."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from game.lab.experiment import SPEEDS, Experiment
from game.lab.fractal import Fractal, Rule
from game.scenes import lab_files
from game.scenes.base import BUTTON_HEIGHT
from game.scenes.lab_canvas import WATCHABLE, paint_die
from game.scenes.lab_gallery import GalleryScene
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.input.events import Action, Device
from game.ui.navigation import Push
from game.ui.widgets.kinds import Art, Button, Label, Panel, Picture, Stepper, Widget, heading

if TYPE_CHECKING:
    from game.scenes.lab import LabScene

_RULES = {
    Rule.ANY: "Any point",
    Rule.NO_REPEAT: "Never the same twice",
    Rule.NOT_THE_NEXT: "Never the next one",
    Rule.NO_NEIGHBOUR: "Never a neighbour",
}
#: A ratio steps by hundredths, and also stops at these, which make exact pictures.
_RATIOS = sorted({n / 100 for n in range(101)} | {1 / 3, 2 / 3, (3 - 5**0.5) / 2, 0.5**0.5})


def widgets(scene: "LabScene") -> Iterator[Widget]:
    style = scene.context.style
    left, rest = style.page.cut_left(200, 14)
    right, middle = rest.cut_right(260, 14)
    words, picture = middle.cut_bottom(50, 6)
    scene.canvas.place(picture.inset(5), style.scale)
    yield Panel(picture)
    yield Label(words, scene.refusal or _tip(scene), 18, "warning" if scene.refusal else "muted")
    yield from _left(scene, left)
    yield from _right(scene, right)


def _left(scene: "LabScene", box: Box) -> Iterator[Widget]:
    experiment, canvas = scene.experiment, scene.canvas
    back, rest = box.cut_top(BUTTON_HEIGHT)
    card, rest = rest.cut_top(180)
    count, top = card.inset(12).cut_bottom(50, 8)
    blurred = experiment.running and experiment.speed > WATCHABLE
    last = experiment.walker.last
    yield Panel(card)
    yield Picture(
        top.centred(88, 88), Art(paint_die, (None if blurred or last is None else last + 1,))
    )
    number, unit = count.cut_top(30, 0)
    yield Label(number, _amount(experiment.total), 24, bold=True)
    yield Label(unit, "leap" if experiment.total == 1 else "leaps", 16, "muted")
    roll, run, name, speed, early, clear, zoom_name, zooms = _stack(
        rest, 48, 48, 20, 44, 44, 44, 20, 44
    )
    yield Button(roll, "Roll once", scene.roll, name="Roll")
    word, icon = ("Pause", icons.PAUSE) if experiment.running else ("Run", icons.PLAY)
    yield Button(run, word, experiment.toggle, name="Run", icon=icon, primary=True)
    yield heading(name, "Top speed", "centre")
    top_speed = experiment.top_speed
    value = "Flat out" if top_speed == SPEEDS[-1] else f"{_amount(top_speed)}/s"
    yield _stepper(speed, "", value, partial(_step_speed, experiment), "Speed")

    def flip() -> None:
        canvas.show_early = not canvas.show_early

    yield Button(
        early, "First points", flip, note="shown" if canvas.show_early else "hidden", size=18
    )
    prompt = scene.context.controls.prompt
    yield Button(clear, "Clear", experiment.clear, prompt=prompt(Action.RETRY), size=18)
    zoom = experiment.zoom
    yield heading(zoom_name, f"Zoom {zoom:,.0f}×" if zoom >= 10 else f"Zoom {zoom:.1f}×", "centre")
    out, closer, whole = zooms.columns(3, 8)
    yield Button(out, "", partial(scene.zoom, 0.5), name="Zoom out", icon=icons.MINUS)
    yield Button(closer, "", partial(scene.zoom, 2), name="Zoom in", icon=icons.PLUS)
    yield Button(whole, "", experiment.fit, name="Whole picture", icon=icons.WHOLE)
    yield Button(back, "Back", scene.back, icon=icons.LEFT, prompt=prompt(Action.BACK))


def _right(scene: "LabScene", box: Box) -> Iterator[Widget]:
    experiment, prompt = scene.experiment, scene.context.controls.prompt
    fractal, index = experiment.fractal, scene.chosen
    point, count = fractal.maps[index], len(fractal.maps)
    start, card, name, rule, history, files = _stack(box, 48, 342, 20, 44, 44, 44)
    yield Button(start, fractal.name, lambda: Push(GalleryScene(scene)), name="Open", note="change")
    yield Panel(card)
    which, ratio, angle, chance, move, more = card.inset(12).rows(6, 9)

    def editor(change: Callable[[Fractal, int, int], Fractal]) -> Callable[[int], None]:
        return lambda step: scene.edit(lambda old: change(old, index, step))

    yield _stepper(which, "Point", f"{index + 1} of {count}", scene.choose)
    yield _stepper(ratio, "Ratio", f"{point.ratio:.3f}".removesuffix("0"), editor(_step_ratio))
    yield _stepper(angle, "Turn", f"{round(point.angle)}°", editor(_step_angle))
    yield _stepper(chance, "Chance", f"{fractal.share(index):.0%}", editor(_step_share))
    word = "Put it down" if scene.carrying else "Move this point"
    yield Button(move, word, scene.toggle_carrying, name="Move", selected=scene.carrying, size=18)
    add, remove = more.columns(2, 9)
    yield Button(add, "Add", scene.add_point, icon=icons.PLUS, size=18)
    drop = partial(scene.edit, lambda old: old.without(index))
    yield Button(remove, "Remove", drop, size=18)
    yield heading(name, "The die may pick", "centre")
    yield _stepper(rule, "", _RULES[fractal.rule], editor(_step_rule), "Rule")
    undo, redo = history.columns(2, 9)
    for spot, word, press, action, stack in (
        (undo, "Undo", experiment.undo, Action.UNDO, experiment.earlier),
        (redo, "Redo", experiment.redo, Action.REDO, experiment.undone),
    ):
        yield Button(spot, word, press, prompt=prompt(action), enabled=bool(stack), size=18)
    save, picture = files.columns(2, 9)
    yield Button(save, "Save", partial(lab_files.ask_name, scene), size=18)
    yield Button(picture, "Save PNG", partial(lab_files.ask_size, scene), size=18)


def _tip(scene: "LabScene") -> str:
    experiment, controls = scene.experiment, scene.context.controls
    if scene.carrying:
        steer = "the stick or D-pad" if controls.device is Device.PAD else "the arrows"
        return f"Drag it, or move it with {steer}. {controls.prompt(Action.CONFIRM)} puts it down."
    if experiment.plot.sees_nothing:
        return "None of the fractal is in view. Zoom out, or show the whole picture."
    if all(max(row) == 1 for row in experiment.fractal.chances()):
        return "This rule leaves the die no choice. Add a point, or change the rule."
    if scene.group.focus == "First points":
        return "Rings mark the first leaps, made before the dot has settled on the fractal."
    if experiment.total < 300:
        return "The die picks a point, and the dot leaps towards it. What will many leaps draw?"
    look = {
        Device.MOUSE: "The wheel zooms, and dragging the ground pans.",
        Device.KEYBOARD: f"{controls.prompt(Action.ZOOM_IN)} zooms in. Shift and arrows pan.",
        Device.PAD: "The triggers zoom, and the right stick pans.",
    }
    return f"Move a point, or change it on the right. {look[controls.device]}"


def _stack(box: Box, *heights: float) -> list[Box]:
    boxes = []
    for height in heights:
        piece, box = box.cut_top(height, 3 if height <= 20 else 11)
        boxes.append(piece)
    return boxes


def _stepper(
    box: Box, text: str, value: str, step: Callable[[int], None], name: str = ""
) -> Stepper:
    return Stepper(
        box, text, partial(step, 1), name=name, value=value, on_step=step, value_width=150, size=18
    )


def _amount(count: float) -> str:
    for unit, size in (("billion", 1e9), ("million", 1e6)):
        if count >= size:
            return (
                f"{count / size:.3g} {unit}"
                if count < 999.5 * size
                else f"{count / size:.0f} {unit}"
            )
    return f"{count:,}"


def _step_speed(experiment: Experiment, step: int) -> None:
    experiment.top_speed = SPEEDS[(SPEEDS.index(experiment.top_speed) + step) % len(SPEEDS)]


def _step_ratio(fractal: Fractal, index: int, step: int) -> Fractal:
    point = fractal.maps[index]
    ratio = next(each for each in _RATIOS[::step] if (each - point.ratio) * step > 1e-7)
    return fractal.with_map(index, point.with_ratio(ratio))


def _step_angle(fractal: Fractal, index: int, step: int) -> Fractal:
    point = fractal.maps[index]
    return fractal.with_map(index, point.with_angle(5 * (round(point.angle / 5) + step)))


def _step_share(fractal: Fractal, index: int, step: int) -> Fractal:
    return fractal.with_share(index, (round(fractal.share(index) * 100) + step) / 100)


def _step_rule(fractal: Fractal, _: int, step: int) -> Fractal:
    rules = list(Rule)
    return fractal.with_rule(rules[(rules.index(fractal.rule) + step) % len(rules)])
