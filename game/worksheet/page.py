"""The worksheet as HTML: the rules, the puzzles, and an answer key on a page of its own."""

from collections.abc import Sequence
from html import escape

from game.geometry.anchors import move_anchors
from game.resources import asset
from game.rules.notation import digits
from game.rules.puzzle import Puzzle
from game.rules.round import Round
from game.rules.solver import solve, way_inside
from game.rules.walks import Moves
from game.words import _, ngettext, pgettext
from game.worksheet.choosing import SMALL_BOARD, board_width, check_puzzles, check_title
from game.worksheet.drawing import PATTERNS, board_svg, cells_symbol

DEFAULT_TITLE = "Leap Fractal"
#: Beyond these, things are set smaller, so that any puzzle fits on page 1 beneath the rules.
_LONG_TITLE = 50
_LONG_CODE = 200
_MANY_BOXES = 60


def worksheet(puzzles: Sequence[Puzzle], title: str = DEFAULT_TITLE) -> bytes:
    """UTF-8. `InputError` says why some puzzles or a title cannot be used."""
    check_title(title)
    check_puzzles(puzzles)
    heading = escape(" ".join(title.split()) or DEFAULT_TITLE)
    solutions = [solve(puzzle) or () for puzzle in puzzles]
    numbered = list(enumerate(zip(puzzles, solutions, strict=True), 1))
    levels = dict.fromkeys((puzzle.board, puzzle.depth) for puzzle in puzzles)
    name = pgettext("of a pupil", "Name")
    long = ' class="long"' * (len(title) > _LONG_TITLE)
    language = pgettext("the code of this language", "en")
    lines = [
        f'<!DOCTYPE html>\n<html lang="{language}">\n<head>\n<meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{heading}</title>",
        f"<style>\n{asset('worksheet.css').read_text('utf-8')}</style>\n</head>\n<body>",
        f'<svg class="shared" aria-hidden="true"><defs>{PATTERNS}',
        *(cells_symbol(*level) for level in levels),
        "</defs></svg>",
        f'<header><h1 dir="auto"{long}>{heading}</h1><p class="name">{name}</p></header>',
        f'<p class="rules">{" ".join(_rules(puzzles))}</p>\n<main>',
        *(_puzzle(number, puzzle, len(moves)) for number, (puzzle, moves) in numbered),
        "</main>",
        *_key_opening(heading),
        *(_answer(number, puzzle, moves) for number, (puzzle, moves) in numbered),
        "</tbody></table></section>\n</body>\n</html>\n",
    ]
    return "\n".join(lines).encode("utf-8", "replace")


def other_best_answer(puzzle: Puzzle, moves: Moves) -> Moves | None:
    """Another way to win in as few moves, if there is one."""
    round_ = Round.begin(puzzle)
    for index, played in enumerate(moves):
        for move in puzzle.board.numbers:
            rest = None if move == played else solve(round_.play(move))
            if rest is not None and index + 1 + len(rest) == len(moves):
                return (*moves[:index], move, *rest)
        round_ = round_.play(played)
    return None


def _rules(puzzles: Sequence[Puzzle]) -> list[str]:
    rules = [_("<b>Start at the ringed dot.</b>"), _how_to_leap(puzzles)]
    if any(puzzle.board.turns and not puzzle.board.twists for puzzle in puzzles):
        rules.append(
            _(
                "A number with a dashed ring is a <b>turning move</b>: the dot leaps halfway to "
                "the × nearest that number, then swings half a turn around the ×."
            )
        )
    if any(puzzle.board.twists for puzzle in puzzles):
        rules.append(
            _(
                "Where a number has an <b>F</b>, the quarter that the dot lands in then turns or "
                "flips about its middle, with the dot in it, just as that F has been turned or "
                "flipped."
            )
        )
    if any(post.central for puzzle in puzzles for post in move_anchors(puzzle.board)):
        rules.append(_("On the cross, 5 leaps towards the × that it is joined to."))
    rules.append(
        _("<b>Land inside the black target</b> in the fewest moves; its edge doesn't count.")
    )
    if any(len(puzzle.targets) > 1 for puzzle in puzzles):
        rules.append(_("Where there are several targets, land in all of them, in any order."))
    if any(puzzle.traps for puzzle in puzzles):
        rules.append(_("Never land in a striped trap."))
    return [*rules, _("Write your moves in the boxes.")]


def _how_to_leap(puzzles: Sequence[Puzzle]) -> str:
    moves = [move for puzzle in puzzles for move in puzzle.board.moves]
    ratios = {abs(move.ratio).denominator for move in moves}
    sides = any(len(p.board.moves) > len(p.board.outline.corners) + 1 for p in puzzles)
    if all(move.ratio < 0 for move in moves):
        return _("Pick a number.")
    if ratios == {2}:
        return _("Pick a number: the dot leaps halfway to the corner beside it.")
    if ratios == {3} and sides:
        return _(
            "Pick a number: the dot leaps two thirds of the way to the corner, "
            "or the middle of the side, beside it."
        )
    if ratios == {3}:
        return _("Pick a number: the dot leaps two thirds of the way to the corner beside it.")
    if sides:
        return _(
            "Pick a number: the dot leaps halfway (two thirds of the way on a square board) "
            "to the corner, or the middle of the side, beside it."
        )
    return _(
        "Pick a number: the dot leaps halfway (two thirds of the way on a square board) "
        "to the corner beside it."
    )


def _puzzle(number: int, puzzle: Puzzle, best: int) -> str:
    width = board_width(puzzle.board, puzzle.depth)
    score = _("Best score: {best}").format(best=best)
    crowded = len(puzzle.code) > _LONG_CODE or best > _MANY_BOXES
    return (
        f'<article class="puzzle{" large" * (width > SMALL_BOARD)}{" crowded" * crowded}">'
        f"<h2><small>{score}</small>{number}. <code>{puzzle.code}</code></h2>"
        f'{board_svg(puzzle, width)}<div class="boxes">{"<i></i>" * best}</div></article>'
    )


def _key_opening(heading: str) -> list[str]:
    title = _("Answer key: {title}").format(title=f"<bdi>{heading}</bdi>")
    method = _(
        "A target's address lists the parts that hold it, biggest first, each by the number of "
        "its move. Get the dot off the outline, then play the address backwards. "
        "To test any answer, type the code into the game, under Classroom."
    )
    columns = (_("No."), _("Code"), _("Address"), _("Best"), _("A best answer"))
    others = _("Is any other as good?")
    return [
        f'<section class="key"><h2>{title}</h2>',
        f"<p>{method}</p>",
        f"<table><thead><tr><th>{'<th>'.join(columns)}",
        f"<th>{others}</thead><tbody>",
    ]


def _answer(number: int, puzzle: Puzzle, moves: Moves) -> str:
    other = other_best_answer(puzzle, moves)
    note = _("No, this is the only one.")
    if other:
        note = _("Yes, such as {moves}.").format(moves=f"<span>{digits(other, ' ')}</span>")
        if puzzle.is_plain:
            entry = len(way_inside(puzzle.board, puzzle.board.starts[puzzle.start]))
            differ = ngettext(
                "Only the first move can differ.", "Only the first {count} moves can differ.", entry
            )
            note += f"<br>{differ.format(count=entry)}"
    spelled = digits(moves, " ")
    addresses = "<br>".join(digits(puzzle.address(cell), " ") for cell in sorted(puzzle.targets))
    return (
        f'<tr><td>{number}<td><code>{puzzle.code}</code><td class="address">{addresses}'
        f'<td>{len(moves)}<td class="moves">{spelled}<td>{note}</tr>'
    )
