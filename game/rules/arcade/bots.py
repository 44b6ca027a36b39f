"""Players made of code, at human speeds. They tune the Arcade, and play it behind the title."""

from collections import deque
from typing import NamedTuple

from game.geometry.dice import Dice
from game.rules.arcade.run import Run
from game.rules.clock import ticks
from game.rules.hints import next_target
from game.rules.solver import solve, way_inside
from game.rules.walks import Moves


class Skill(NamedTuple):
    #: Seconds to notice a target, to read each level of its address, and between presses.
    notice: float
    read: float
    press: float
    #: The share of presses that hit a move at random, and of shortcuts that are spotted.
    slips: float
    shortcuts: float


SKILLS = {
    "masher": Skill(0, 0, 0.17, 1, 0),
    "careful": Skill(1.0, 0.9, 0.6, 0.03, 0),
    "skilled": Skill(0.5, 0.4, 0.28, 0.03, 0.5),
    "flawless": Skill(0.25, 0.15, 0.14, 0, 1),
}


class Bot:
    def __init__(self, run: Run, skill: Skill, dice: Dice) -> None:
        self._run, self._skill, self._dice = run, skill, dice
        self._plan: deque[int] = deque()
        self._deal = run.deal
        self._wait = 0

    def choose(self) -> int | None:
        """Asked once a tick: the move to press now, if any."""
        run, skill, dice = self._run, self._skill, self._dice
        if run.over:
            return None
        if not self._plan or self._deal != run.deal:
            self._plan, self._deal = deque(self._think()), run.deal
            thought = skill.notice + skill.read * run.round.puzzle.depth + skill.press
            self._wait = ticks(thought * (0.8 + 0.4 * dice.fraction()))
        self._wait -= 1
        if self._wait > 0:
            return None
        self._wait = ticks(skill.press)
        if dice.fraction() < skill.slips:
            self._plan.clear()
            return dice.choice(run.round.puzzle.board.numbers)
        return self._plan.popleft()

    def _think(self) -> Moves:
        round_ = self._run.round
        address, best = next_target(round_, solve(round_) or ())
        if round_.puzzle.traps or self._dice.fraction() < self._skill.shortcuts:
            return best
        return way_inside(round_.puzzle.board, round_.position) + address[::-1]


def play_out(seed: int, skill: Skill) -> Run:
    run = Run(seed)
    bot = Bot(run, skill, Dice(seed))
    while not run.over:
        run.advance()
        if move := bot.choose():
            run.press(move)
    return run
