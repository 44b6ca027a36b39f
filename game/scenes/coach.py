"""Keeps track of which hint a player has asked for, and turns it into light on the board."""

from game.geometry.board import Address
from game.rules.hints import Hint, Stage, hint, next_stage
from game.rules.round import Round
from game.ui.board.picture import Lit


class Coach:
    def __init__(self) -> None:
        self.stage: Stage | None = None
        self.hint: Hint | None = None

    def ask(self, round_: Round) -> None:
        self.stage = next_stage(round_, self.stage)
        self.hint = hint(round_, self.stage)

    def follow(self, round_: Round) -> None:
        """The picture stays up while the player tries it, but a next move is only told if asked."""
        if self.stage is None or round_.won:
            self.stage = self.hint = None
        else:
            self.stage = min(self.stage, Stage.BEFORE)
            self.hint = hint(round_, self.stage)

    @property
    def address(self) -> Address:
        """The address to spell out. The first stage only asks about it."""
        return self.hint.address if self.hint and self.stage is Stage.NEST else ()

    @property
    def lit(self) -> tuple[Lit, ...]:
        if self.hint is None:
            return ()
        if self.hint.outline:
            return (Lit(()),)
        if self.stage is Stage.PART and self.hint.address:
            return (Lit(self.hint.address),)
        stops = zip(self.hint.stops, "AB", strict=False)
        return nested(self.hint.address) + tuple(Lit(stop, letter=name) for stop, name in stops)


def nested(address: Address) -> tuple[Lit, ...]:
    """Each part that holds a cell, from big to small, in its move's colour."""
    return tuple(Lit(address[:depth], move) for depth, move in enumerate(address, 1))
