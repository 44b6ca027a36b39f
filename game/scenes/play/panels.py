"""The pieces of the play screen, each made from values and callbacks."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.scenes.common.board_controller import BoardController
from game.scenes.common.board_parts import LEFT_WIDTH
from game.scenes.play.messages import Message
from game.ui.board.insets import magnifier, minimap
from game.ui.board.view import BoardView
from game.ui.draw import icons
from game.ui.draw.layout import BUTTON_HEIGHT, Box
from game.ui.draw.theme import Tone
from game.ui.input.events import Action
from game.ui.input.seat import Seat
from game.ui.widgets.kinds import (
    Art,
    Button,
    Command,
    Label,
    Panel,
    Picture,
    Widget,
    badges,
    heading,
    stars,
)
from game.words import _

TOOLS_HEIGHT = 3 * 40 + 2 * 8


def middle_rows(middle: Box) -> tuple[Box, Box, Box]:
    """For the board, for what it says, and for the row of buttons."""
    buttons, rest = middle.cut_bottom(BUTTON_HEIGHT, 10)
    strip, viewport = rest.cut_bottom(56, 8)
    viewport = viewport._replace(y=viewport.y - 8, h=viewport.h + 8)
    return viewport, strip.centred(760, strip.h), buttons.centred(760, buttons.h)


def scores(box: Box, score: int, best: int | None, earned: int) -> Iterator[Widget]:
    row, numbers = box.inset(8, 10).cut_bottom(30, 0)
    entries: tuple[tuple[str, str, Tone], ...] = (
        (_("Your score"), str(score), "text"),
        (_("Best score"), "–" if best is None else str(best), "accent"),
    )
    yield Panel(box)
    for column, (name, value, tone) in zip(numbers.columns(2, 14), entries, strict=True):
        top, number = column.cut_top(22, 0)
        yield heading(top, name, "centre")
        yield Label(number, value, 56, tone, True)
    yield stars(row, earned)


def insets(box: Box, view: BoardView) -> tuple[list[Widget], Box | None, Box]:
    """The minimap and the close-up where they are needed, the minimap's box, and what is left."""
    widgets, map_box = [], None
    if view.camera.zoomed:
        map_box, box = box.cut_bottom(LEFT_WIDTH + 8)
        widgets += minimap(map_box, view.picture)
    spot, above = box.cut_bottom(LEFT_WIDTH + 8)
    close_up = [] if view.camera.zoomed and view.in_motion else magnifier(spot, view)
    return widgets + close_up, map_box, above if close_up else box


def tools(
    box: Box, seat: Seat, board: BoardController, copy_code: Callable[[], None]
) -> Iterator[Widget]:
    view, camera = board.view, board.view.camera
    overlays, zooms, last = box.rows(3, 8)
    lens, names = overlays.columns(2, 8)
    find, zooms = zooms.cut_left(lens.w - 14, 8)
    for spot, command, on in (
        (lens, Command("lens", _("Lens"), board.toggle_lens, Action.LENS), view.lens),
        (names, Command("names", _("Names"), board.toggle_names, Action.NAMES), board.naming),
        (find, Command("find", _("Find"), view.find_target, Action.FIND), False),
    ):
        yield command.button(spot, seat.prompt, selected=on, size=18)
    out, closer, whole = zooms.columns(3, 8)
    zoomed, room = camera.goal.scale > 1, camera.goal.scale < camera.closest
    yield Button(
        out, "zoom_out", "", partial(view.zoom, 0.5), icon=icons.MINUS, enabled=zoomed, repeats=True
    )
    yield Button(
        closer, "zoom_in", "", partial(view.zoom, 2), icon=icons.PLUS, enabled=room, repeats=True
    )
    yield Button(whole, "whole", "", camera.show_whole, icon=icons.WHOLE, enabled=zoomed)
    code = view.round.puzzle.code
    text = code if len(code) <= 26 else _("Copy this puzzle's code")
    yield Button(last, "copy_code", text, copy_code, icon=icons.COPY, size=16)


def bar(box: Box, seat: Seat, commands: Sequence[Command]) -> Iterator[Widget]:
    for spot, command in zip(box.columns(len(commands), 10), commands, strict=True):
        yield command.button(spot, seat.prompt)


def won_bar(box: Box, seat: Seat, commands: Sequence[Command], onward: Command) -> Iterator[Widget]:
    spot, rest = box.cut_right(box.w * 0.32, 10)
    yield from bar(rest, seat, commands)
    yield onward.button(spot, seat.prompt, primary=True)


def message(box: Box, said: Message, framed: bool, offers: Sequence[Command]) -> Iterator[Widget]:
    if framed:
        yield Panel(box)
        box = box.inset(12, 3)
    buttons, box = _offers(box, offers)
    yield from buttons
    if said.address:
        spot, box = box.cut_right(min(34 * len(said.address), 270), 8)
        yield Picture(spot, Art(badges, (said.address,)))
    yield Label(box, said.words, 18 if said.tone == "text" else 19, said.tone)


def result(box: Box, headline: str, words: str, offers: Sequence[Command]) -> Iterator[Widget]:
    spot, rest = box.inset(14, 3).cut_left(132)
    buttons, rest = _offers(rest, offers)
    yield Panel(box)
    yield Label(spot, headline, 30, "accent", True)
    yield from buttons
    yield Label(rest, words, 18, align="left")


def _offers(box: Box, offers: Sequence[Command]) -> tuple[list[Button], Box]:
    """Small buttons from the right, and what is left of the box."""
    buttons = []
    for offer in offers:
        spot, box = box.cut_right(112, 8)
        buttons.append(offer.button(spot.centred(112, 40), size=18))
    return buttons, box
