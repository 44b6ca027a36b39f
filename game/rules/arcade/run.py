"""A run against the clock. It counts whole ticks, so the same presses always score the same."""

from collections.abc import Iterable
from datetime import date
from enum import Enum, auto
from typing import NamedTuple

from game.geometry.dice import Dice
from game.rules.arcade.waves import DEALS_A_WAVE, Wave, make_deal, suits, wave_of
from game.rules.clock import ticks
from game.rules.puzzle import Puzzle
from game.rules.round import Round
from game.rules.solver import solve, way_inside
from game.rules.tours import tour_table

START_TIME = ticks(45)
MOST_TIME = ticks(60)
SURPLUS_COST = ticks(0.6)
MISHAP_COST = ticks(4)
#: On a new board the clock waits this long, or for the first move.
BREATHER = ticks(1.5)
MOST_MULTIPLIER = 8
POINTS_A_LEVEL = 50
SHORTCUT_POINTS = 100
#: A hit's time, for each level of depth. It fades away evenly, so that every run ends.
_TIME_A_LEVEL = ticks(1.65)
_FADED_BY = ticks(450)
_LEAST_TIME = ticks(0.1)


class Mode(Enum):
    USUAL = auto()
    DAILY = auto()
    #: The clock runs at half speed, and the score stays out of the top ten.
    PRACTICE = auto()


class Kind(Enum):
    HIT = auto()
    CLEAN_HIT = auto()
    SHORTCUT = auto()
    SURPLUS = auto()
    TRAP = auto()
    DEAD_END = auto()
    WAVE = auto()


class PressOutcome(NamedTuple):
    """What a press led to, and the points and ticks that it won or lost."""

    kind: Kind
    points: int = 0
    time: int = 0


class Run:
    def __init__(self, seed: int, mode: Mode = Mode.USUAL) -> None:
        self.seed, self.mode = seed, mode
        self.tick = 0
        self.time_left = START_TIME
        self.points = self.hits = self.combo = self.best_combo = self.shortcuts = 0
        self.deal = 0
        #: Each press, with its tick. With the seed, that is the whole run.
        self.recording: list[tuple[int, int]] = []
        self._breather = self._real_ticks = 0
        self.round = self._leg_start = Round.begin(make_deal(seed, 0, ()))
        #: The round as the last press left it, before any new deal.
        self.landing = self.round
        self.upcoming = self._preview()
        self._allowed = self._allowances()

    @classmethod
    def dealt(cls, mode: Mode, today: date, dice: Dice) -> "Run":
        return cls(daily_seed(today) if mode is Mode.DAILY else dice.below(10**9), mode)

    @classmethod
    def replayed(cls, seed: int, recording: Iterable[tuple[int, int]]) -> "Run":
        run = cls(seed)
        for tick, move in recording:
            while run.tick < tick and not run.over:
                run.advance()
            run.press(move)
        return run

    @property
    def over(self) -> bool:
        return self.time_left <= 0

    @property
    def may_rank(self) -> bool:
        """Whether it can have a place in the top ten."""
        return self.points > 0 and self.mode is not Mode.PRACTICE

    @property
    def wave(self) -> Wave:
        return wave_of(self.deal)

    @property
    def wave_number(self) -> int:
        return self.deal // DEALS_A_WAVE + 1

    @property
    def multiplier(self) -> int:
        return min(1 + self.combo // 2, MOST_MULTIPLIER)

    @property
    def spare_moves(self) -> int:
        """How many more moves a clean hit may take."""
        return max(self._allowed.values()) - (self.round.score - self._leg_start.score)

    def wait(self) -> None:
        """One tick of real time."""
        self._real_ticks += 1
        if self.mode is not Mode.PRACTICE or self._real_ticks % 2:
            self.advance()

    def advance(self) -> None:
        """One tick of the run's own clock."""
        self.tick += 1
        if self._breather:
            self._breather -= 1
        elif not self.over:
            self.time_left -= 1

    def press(self, move: int) -> list[PressOutcome]:
        if self.over:
            return []
        before = self.round
        self.round = self.landing = before.play(move)
        self.recording.append((self.tick, move))
        self._breather = 0
        outcomes = []
        if collected := before.remaining - self.round.remaining:
            outcomes.append(self._hit(min(collected)))
        elif self.spare_moves < 0 and not self.round.trapped:
            outcomes.append(self._lose(Kind.SURPLUS, SURPLUS_COST))
        if self.round.puzzle.traps and solve(self.round) is None:
            outcomes.append(
                self._lose(Kind.TRAP if self.round.trapped else Kind.DEAD_END, MISHAP_COST)
            )
        elif not self.round.won:
            if collected:
                self._begin_leg()
            return outcomes
        self._next_deal()
        return [*outcomes, PressOutcome(Kind.WAVE)] if self.deal % DEALS_A_WAVE == 0 else outcomes

    def _hit(self, target: int) -> PressOutcome:
        puzzle, taken = self.round.puzzle, self.round.score - self._leg_start.score
        time = max(_TIME_A_LEVEL * puzzle.depth * (_FADED_BY - self.tick) // _FADED_BY, _LEAST_TIME)
        self.hits += 1
        if taken > self._allowed[target]:
            self.combo, kind = 0, Kind.HIT
            time = max(time - SURPLUS_COST, _LEAST_TIME)
        else:
            self.combo, kind = self.combo + 1, Kind.CLEAN_HIT
        points = POINTS_A_LEVEL * puzzle.depth
        if taken < puzzle.depth:
            kind, self.shortcuts = Kind.SHORTCUT, self.shortcuts + 1
            points += SHORTCUT_POINTS * (puzzle.depth - taken)
        points *= self.multiplier
        self.points += points
        self.best_combo = max(self.best_combo, self.combo)
        self.time_left = min(self.time_left + time, MOST_TIME)
        return PressOutcome(kind, points, time)

    def _lose(self, kind: Kind, time: int) -> PressOutcome:
        self.combo, self.time_left = 0, max(0, self.time_left - time)
        return PressOutcome(kind, time=-time)

    def _next_deal(self) -> None:
        self.deal += 1
        puzzle, position = self.upcoming, self.round.position
        if puzzle.board is self.round.puzzle.board:
            self.round = Round.begin(puzzle, position)
            here = [self.round.address or ()]
            if not suits(puzzle, here):  # After a mishap the dot is not where it was expected.
                self.round = Round.begin(make_deal(self.seed, self.deal, here), position)
        else:
            self.round, self._breather = Round.begin(puzzle), BREATHER
        self.upcoming = self._preview()
        self._begin_leg()

    def _begin_leg(self) -> None:
        self._leg_start = self.round
        self._allowed = self._allowances()

    def _preview(self) -> Puzzle:
        puzzle = self.round.puzzle
        same_board = wave_of(self.deal + 1).board is puzzle.board
        ends = [puzzle.address(cell) for cell in sorted(puzzle.targets)] if same_board else []
        return make_deal(self.seed, self.deal + 1, ends)

    def _allowances(self) -> dict[int, int]:
        """For each target, what the plain method needs; or more, where traps force a way round."""
        puzzle = self.round.puzzle
        entry = len(way_inside(puzzle.board, self.round.position))
        here, walks = self.round.address or (), tour_table(puzzle).walks
        return {
            target: entry + max(puzzle.depth, walks.length(here, target) or 0)
            for target in self.round.remaining
        }


def daily_seed(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day
