"""What the play screen says."""

from typing import NamedTuple

from game.geometry.board import Address
from game.rules.attempt import Attempt
from game.rules.hints import UNSOLVABLE, Stage
from game.rules.playthrough import Border, Playthrough
from game.rules.progress import CLASSIC, SECRET
from game.rules.round import Round
from game.scenes import routes
from game.scenes.common.board_controller import BoardController, Zone
from game.scenes.common.board_parts import how_to_leap
from game.ui.draw.theme import Tone
from game.ui.input.events import Action, Device
from game.ui.input.seat import Seat
from game.ui.navigation import Pop, Replace
from game.ui.widgets.kinds import Command, goes
from game.words import N_, _, ngettext

_BORDERS = {
    Border.CHANCE: N_("On the edge doesn't count. The dot must land inside the target."),
    Border.TOO_SOON: N_(
        "On the edge doesn't count. The dot was still on the outline when the address began."
    ),
}
#: By the id of the button that has the ring.
_TIPS = {
    "retry": N_("Retry starts this same puzzle again."),
    "restart": N_("Restart deals a new puzzle, with a new target."),
    "hint": N_("Each hint gives away a little more. With help, a win earns two stars at most."),
}


class Message(NamedTuple):
    words: str
    tone: Tone = "muted"
    #: Spelled out in badges after the words.
    address: Address = ()


def message(
    play: Playthrough, seat: Seat, board: BoardController, refusal: str, lit: str | None
) -> Message:
    landed = not board.view.flight.moving
    border = play.border if landed else None
    if refusal:
        return Message(refusal, "warning")
    if play.attempt.best is None:
        return Message(_(UNSOLVABLE), "warning")
    if hint := play.hint:
        words = f"""{_("On the edge doesn't count.")} {hint.text}""" if border else hint.text
        return Message(words, "text", hint.address if play.stage is Stage.NEST else ())
    if play.round.over and landed:
        return Message(_("Trapped! Undo takes that move back."), "warning")
    if play.stuck and not play.round.over:
        return Message(_("No way to win from here. Undo, or ask for a hint."), "warning")
    if border:
        return Message(_(_BORDERS[border]), "warning")
    if play.just_left_a_round:
        return Message(_("Here is a new puzzle. Undo goes back to the round that you left."))
    if lit in _TIPS and (lit != "restart" or play.mode == CLASSIC):
        return Message(_(_TIPS[lit]))
    return Message(_how_to(play.round, seat, board))


def verdict(attempt: Attempt) -> tuple[str, str]:
    """A headline, and a line about the win."""
    score = attempt.round.score
    if not attempt.perfect:
        words = ngettext(
            "That took {count} move. Try again for the best score of {best}.",
            "That took {count} moves. Try again for the best score of {best}.",
            score,
        )
        return _("You won!"), words.format(count=score, best=attempt.best)
    if attempt.helped:
        return _("Well done!"), _("The best score, with help. On your own it earns three stars.")
    words = ngettext(
        "Just {count} move. Nobody can do it in fewer.",
        "Just {count} moves. Nobody can do it in fewer.",
        score,
    )
    return _("Perfect!"), words.format(count=score)


def secret_offer() -> routes.Question:
    choices = (
        Command("yes", _("Help me work it out"), goes(Replace(routes.Lesson(SECRET)))),
        Command("no", _("I'll find it myself"), Pop),
    )
    words = _(
        "One method gets the best score every time. A short lesson can lead you to it. "
        "It is also under Learn."
    )
    return routes.Question(_("There is a secret"), choices, words)


def _how_to(round_: Round, seat: Seat, board: BoardController) -> str:
    cycle, by_mouse = seat.prompt(Action.CYCLE), seat.device is Device.MOUSE
    if board.zone is Zone.CURSOR:
        return _("Steer the cursor to read each cell's address. {key} goes back.").format(key=cycle)
    if board.zone is Zone.PANELS and not by_mouse:
        key = seat.prompt(Action.BACK)
        return _("Choose a button. {key} goes back to the board.").format(key=key)
    if board.naming and by_mouse:
        return _("Point at a cell to read its address, from big part to small.")
    if board.view.lens and not round_.moves:
        return _("Lens on. Make a move, and watch where the whole board goes.")
    tip = how_to_leap(seat, round_.puzzle.board)
    if not by_mouse:
        tip += " " + _("{key} reaches the buttons.").format(key=cycle)
    return f"{_goal(round_, board.view.picture.centres)}\n{tip}"


def _goal(round_: Round, centres_shown: bool) -> str:
    puzzle, left = round_.puzzle, len(round_.remaining)
    if len(puzzle.targets) > 1:
        words = _("Land in every target, in any order.")
        if puzzle.traps:
            words = _("Land in every target, in any order, and never in a striped trap.")
        return words + " " + ngettext("{count} to go.", "{count} to go.", left).format(count=left)
    if puzzle.traps:
        return _("Land the dot inside the target, and never in a striped trap.")
    if any(move.turns for move in puzzle.board.moves) and not (round_.moves or centres_shown):
        return _("Land inside the target. Now the turning marks are hidden!")
    return _("Land the dot inside the target, in the fewest moves.")
