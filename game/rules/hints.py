"""Hints, in stages from a question to the next move, right from any position."""

from enum import IntEnum
from typing import NamedTuple

from game.geometry.board import Address
from game.rules.notation import counted, move_name
from game.rules.round import Round
from game.rules.solver import moves_to_undo, solve, way_inside
from game.rules.walks import Moves

UNSOLVABLE = "This puzzle is unsolvable: the traps block every way through the targets."


class Stage(IntEnum):
    INSIDE = 0
    PART = 1
    NEST = 2
    BEFORE = 3
    MOVE = 4


class Hint(NamedTuple):
    text: str
    #: The nested parts to light are the beginnings of this address.
    address: Address = ()
    #: The cells that the dot must be in one move, and two moves, before it lands in the target.
    stops: tuple[Address, ...] = ()
    move: int | None = None
    #: Light the outline.
    outline: bool = False


def next_stage(round_: Round, stage: Stage | None) -> Stage:
    if stage is None:
        return Stage.PART if round_.puzzle.board.outline.holds(round_.position) else Stage.INSIDE
    return Stage(min(stage + 1, Stage.MOVE))


def hint(round_: Round, stage: Stage) -> Hint:
    """For a round that is not yet won."""
    solution = solve(round_)
    if not solution:
        back = moves_to_undo(round_)
        if back is None:
            return Hint(UNSOLVABLE)
        return Hint(f"There is no way to win from here. Undo {counted(back, 'move')}.")
    board = round_.puzzle.board
    inside = board.outline.holds(round_.position)
    address, leg = next_target(round_, solution)
    target = "The target" if len(round_.remaining) == 1 else "The best target to go for"
    if stage is Stage.INSIDE:
        if inside:
            return Hint("The dot is off the outline now, for good. Next, look at the target.")
        text = "From the outline, the dot only lands on edges. How can you get it off the outline?"
        return Hint(text, outline=True)
    if stage is Stage.PART:
        text = f"{target} is in the lit part. Which move always ends in there?"
        return Hint(text, address[:1])
    if stage is Stage.NEST:
        text = "The target's address, from big part to small:"
        return Hint(text, address)
    if stage is Stage.BEFORE:
        return _before(round_, address, leg)
    entry = len(way_inside(board, round_.position))
    why = {0: "", 1: ", to get off the outline"}.get(entry, ". Leaving the outline takes two moves")
    return Hint(f"Play {move_name(board, leg[0])} next{why}.", address, move=leg[0])


def next_target(round_: Round, solution: Moves) -> tuple[Address, Moves]:
    """The address of the first target that a solution collects, and the moves that get there."""
    puzzle = round_.puzzle
    if len(round_.remaining) == 1:
        return puzzle.address(min(round_.remaining)), solution
    targets = set(map(puzzle.address, round_.remaining))
    inside = len(way_inside(puzzle.board, round_.position))
    address, count = round_.address or (), inside
    while count == inside or address not in targets:
        address, count = (solution[count], *address)[: puzzle.depth], count + 1
    return address, solution[:count]


def _before(round_: Round, address: Address, leg: Moves) -> Hint:
    last = move_name(round_.puzzle.board, address[0])
    if len(leg) == 1:
        where = "in part A" if address[1:] else "inside the board"
        text = f"One move before the target, the dot must be {where}. It is there now!"
    elif len(address) == 1:
        text = f"The last move is {last}. Just before it, the dot can be anywhere inside the board."
    else:
        earlier = "in part B" if address[2:] else "anywhere inside the board"
        text = (
            f"The last move is {last}. Just before it, the dot must be in part A. "
            f"One move before that, {earlier}."
        )
    stops = (address[1:], address[2:])[: len(leg)]
    return Hint(text, stops=tuple(filter(None, stops)))
