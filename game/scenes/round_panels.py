"""Lays out the play screen: moves on the left, the board and what it says in the middle."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.rules.attempt import Attempt
from game.rules.hints import UNSOLVABLE
from game.rules.notation import counted
from game.rules.round import Result, Round
from game.scenes.base import BUTTON_HEIGHT
from game.scenes.board_scene import Zone
from game.ui.board.insets import magnifier, minimap
from game.ui.draw import icons
from game.ui.draw.layout import Box
from game.ui.draw.theme import Tone
from game.ui.input.events import Action, Device
from game.ui.widgets.kinds import Art, Button, Label, Panel, Picture, Widget, badges, heading, stars

if TYPE_CHECKING:
    from game.scenes.round_scene import RoundScene

LEFT_WIDTH = 176
RIGHT_WIDTH = 232
#: The name of the button that Enter presses after a win.
ONWARD = "onward"
BORDER = "On the edge doesn't count. The dot must land inside the target."
_TOO_SOON = "On the edge doesn't count. The dot was still on the outline when the address began."
_TIPS = {
    "Retry": "Retry starts this same puzzle again.",
    "Restart": "Restart deals a new puzzle, with a new target.",
    "Hint": "Each hint gives away a little more. With help, a win earns two stars at most.",
}


def columns(page: Box) -> tuple[Box, Box, Box]:
    left, rest = page.cut_left(LEFT_WIDTH, 16)
    right, middle = rest.cut_right(RIGHT_WIDTH, 16)
    return left, middle, right


def widgets(scene: "RoundScene") -> Iterator[Widget]:
    left, middle, right = columns(scene.context.style.page)
    bar, rest = middle.cut_bottom(BUTTON_HEIGHT, 10)
    strip, viewport = rest.cut_bottom(56, 8)
    viewport = viewport._replace(y=viewport.y - 8, h=viewport.h + 8)
    bar, strip = bar.centred(760, bar.h), strip.centred(760, strip.h)
    yield scene.view.widget(viewport)
    if scene.finished and scene.attempt.round.won:
        yield from _result(scene, strip, bar)
    else:
        yield from _message(scene, strip)
        yield from _bar(scene, bar)
    tools, right = right.cut_bottom(3 * 40 + 2 * 8)
    yield from scene.side_panels(right)
    yield from _tools(scene, tools)
    yield from _left_column(scene, left)


def score_panel(scene: "RoundScene", box: Box) -> Iterator[Widget]:
    attempt = scene.attempt
    row, numbers = box.inset(8, 10).cut_bottom(30, 0)
    best = "–" if attempt.best is None else str(attempt.best)
    yield Panel(box)
    entries: tuple[tuple[str, str, Tone], ...] = (
        ("Your score", str(attempt.round.score), "text"),
        ("Best score", best, "accent"),
    )
    for column, (name, value, tone) in zip(numbers.columns(2, 14), entries, strict=True):
        top, number = column.cut_top(22, 0)
        yield heading(top, name, "centre")
        yield Label(number, value, 56, tone, True)
    earned = scene.celebration.stars if scene.celebration else attempt.stars * scene.finished
    yield stars(row, earned)


def _left_column(scene: "RoundScene", box: Box) -> Iterator[Widget]:
    view = scene.view
    menu, rest = box.cut_top(BUTTON_HEIGHT)
    yield scene.menu_button(menu)
    spot, above = rest.cut_bottom(LEFT_WIDTH + 8)
    scene.map_box = spot if view.camera.zoomed else None
    if view.camera.zoomed:
        yield from minimap(spot, view.picture)
        rest = above
        spot, above = rest.cut_bottom(LEFT_WIDTH + 8)
    if not view.camera.zoomed or not view.in_motion:
        close_up = magnifier(spot, view)
        yield from close_up
        rest = above if close_up else rest
    yield from scene.move_list.widgets(rest, scene.attempt.round, scene.attempt.best)


def _tools(scene: "RoundScene", box: Box) -> Iterator[Widget]:
    prompt = scene.context.controls.prompt
    overlays, zooms, code = box.rows(3, 8)
    lens, names = overlays.columns(2, 8)
    for spot, name, press, action, on in (
        (lens, "Lens", scene.toggle_lens, Action.LENS, scene.view.lens),
        (names, "Names", scene.toggle_names, Action.NAMES, scene.naming),
    ):
        yield Button(spot, name, press, prompt=prompt(action), selected=on, size=18)
    find, zooms = zooms.cut_left(lens.w - 14, 8)
    yield Button(find, "Find", scene.view.find_target, prompt=prompt(Action.FIND), size=18)
    yield from scene.zoom_buttons(zooms)
    text = scene.attempt.puzzle.code
    text = text if len(text) <= 26 else "Copy this puzzle's code"
    yield Button(code, text, scene.copy_code, name="Copy code", icon=icons.COPY, size=16)


def _bar(scene: "RoundScene", box: Box) -> Iterator[Widget]:
    attempt, prompt = scene.attempt, scene.context.controls.prompt
    round_ = attempt.round
    buttons = (
        ("Undo", scene.undo, Action.UNDO, bool(round_.moves)),
        ("Redo", scene.redo, Action.REDO, bool(attempt.undone) and not round_.over),
        ("Retry", scene.retry, Action.RETRY, True),
        (scene.restart_name, scene.restart, Action.RESTART, True),
        ("Hint", scene.ask_hint, Action.HINT, True),
    )
    for spot, (name, press, action, enabled) in zip(box.columns(5, 10), buttons, strict=True):
        yield Button(spot, name, press, prompt=prompt(action), enabled=enabled)


def _message(scene: "RoundScene", box: Box) -> Iterator[Widget]:
    attempt, coach = scene.attempt, scene.coach
    words, tone = _words(scene)
    if coach.hint or scene.finished:
        yield Panel(box)
        box = box.inset(12, 3)
    if scene.finished and attempt.best is not None:
        buttons, box = _looks_back(scene, box)
        yield from buttons
    elif coach.hint and not scene.stuck:
        spot, box = box.cut_right(104, 8)
        yield Button(spot.centred(104, 40), "Show me", scene.show_me, size=18)
    if coach.address and words == (coach.hint and coach.hint.text):
        spot, box = box.cut_right(min(34 * len(coach.address), 270), 8)
        yield Picture(spot, Art(badges, (coach.address,)))
    yield Label(box, words, 18 if coach.hint else 19, tone)


def _words(scene: "RoundScene") -> tuple[str, Tone]:
    attempt, controls = scene.attempt, scene.context.controls
    round_, hint = attempt.round, scene.coach.hint
    on_border = round_.moves and not scene.view.flight.moving and round_.result is Result.BORDER
    if scene.refusal:
        return scene.refusal, "warning"
    if attempt.best is None:
        return UNSOLVABLE, "warning"
    if hint:
        return ("On the edge doesn't count. " if on_border else "") + hint.text, "text"
    if scene.finished:
        return "Trapped! Undo takes that move back.", "warning"
    if scene.stuck and not round_.over:
        return "No way to win from here. Undo, or ask for a hint.", "warning"
    if on_border:
        knows = "secret" in scene.context.store.profile.seen
        return _TOO_SOON if knows and _began_on_outline(round_) else BORDER, "warning"
    if scene.group.lit in _TIPS:
        return _TIPS[scene.group.lit], "muted"
    cycle = controls.prompt(Action.CYCLE)
    if scene.zone is Zone.CURSOR:
        return f"Steer the cursor to read each cell's address. {cycle} goes back.", "muted"
    if scene.zone is Zone.PANELS and controls.device is not Device.MOUSE:
        return f"Choose a button. {controls.prompt(Action.BACK)} goes back to the board.", "muted"
    if scene.naming and controls.device is Device.MOUSE:
        return "Point at a cell to read its address, from big part to small.", "muted"
    if scene.view.lens and not round_.moves:
        return "Lens on. Make a move, and watch where the whole board goes.", "muted"
    tip = scene.how_to_move()
    if controls.device is not Device.MOUSE:
        tip += f" {cycle} reaches the buttons."
    return f"{_goal(scene)}\n{tip}", "muted"


def _began_on_outline(round_: Round) -> bool:
    """For a dot on an edge: an address played backwards ends there only from the outline."""
    puzzle = round_.puzzle
    played = round_.moves[::-1][: puzzle.depth]
    return played in map(puzzle.address, round_.remaining)


def _goal(scene: "RoundScene") -> str:
    round_ = scene.attempt.round
    puzzle = round_.puzzle
    traps = ", and never in a striped trap" if puzzle.traps else ""
    if len(puzzle.targets) == 1:
        turns = any(move.turns for move in puzzle.board.moves)
        if turns and not (traps or round_.moves or scene.view.picture.centres):
            return "Land inside the target. Now the turning marks are hidden!"
        return f"Land the dot inside the target{traps or ', in the fewest moves'}."
    return f"Land in every target, in any order{traps}. {len(round_.remaining)} to go."


def _result(scene: "RoundScene", strip: Box, bar: Box) -> Iterator[Widget]:
    attempt, prompt = scene.attempt, scene.context.controls.prompt
    headline, words = _verdict(attempt)
    yield Panel(strip)
    spot, rest = strip.inset(14, 3).cut_left(150)
    yield Label(spot, headline, 30, "accent", True)
    buttons, rest = _looks_back(scene, rest)
    yield from buttons
    yield Label(rest, words, 18, align="left")
    onward, rest = bar.cut_right(bar.w * 0.32, 10)
    undo, retry, other = rest.columns(3, 10)
    yield Button(undo, "Undo", scene.undo, prompt=prompt(Action.UNDO))
    yield Button(retry, "Retry", scene.retry, prompt=prompt(Action.RETRY))
    yield from scene.onward_buttons([other, onward])


def _looks_back(scene: "RoundScene", box: Box) -> tuple[list[Button], Box]:
    """Replay and, unless the round was perfect, Review; and what is left of the box."""
    buttons = []
    for name, press in (("Replay", scene.replay), ("Review", scene.review)):
        if name == "Replay" or not scene.attempt.perfect:
            spot, box = box.cut_right(96, 8)
            buttons.append(Button(spot.centred(96, 40), name, press, size=18))
    return buttons, box


def _verdict(attempt: Attempt) -> tuple[str, str]:
    moves = counted(attempt.round.score, "move")
    if not attempt.perfect:
        return "You won!", f"That took {moves}. Try again for the best score of {attempt.best}."
    if attempt.helped:
        return "Well done!", "The best score, with help. On your own it earns three stars."
    return "Perfect!", f"Just {moves}. Nobody can do it in fewer."
