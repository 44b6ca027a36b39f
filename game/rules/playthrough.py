"""One player working through puzzles: moves, undo and help, and the stars and streaks they earn."""

from enum import Enum, auto
from typing import Protocol

from game.rules import hints
from game.rules.attempt import Attempt
from game.rules.progress import (
    CLASSIC,
    JOURNEY,
    SECRET,
    SECRET_OFFERED,
    Progress,
    Record,
    SavedRound,
)
from game.rules.puzzle import Puzzle
from game.rules.round import Result, Round
from game.rules.solver import solve

#: After this many rounds that were not perfect, the lesson about the secret is offered, once.
MISSES_BEFORE_OFFER = 3


class HasProgress(Protocol):
    @property
    def progress(self) -> Progress: ...

    @progress.setter
    def progress(self, progress: Progress) -> None: ...


class Border(Enum):
    """Why the dot is on a target's edge, as far as the player can be told."""

    CHANCE = auto()
    #: The address was played backwards, but from the outline.
    TOO_SOON = auto()


class Playthrough:
    """Every change goes into the player's progress at once."""

    def __init__(self, player: HasProgress, saved: SavedRound) -> None:
        self._player, self._saved = player, saved
        #: The hint that is showing, and how far the player has asked.
        self.hint: hints.Hint | None = None
        self.stage: hints.Stage | None = None

    @property
    def mode(self) -> str:
        return self._saved.mode

    @property
    def attempt(self) -> Attempt:
        return self._saved.attempt

    @property
    def round(self) -> Round:
        return self._saved.attempt.round

    @property
    def puzzle(self) -> Puzzle:
        return self._saved.attempt.round.puzzle

    @property
    def streak(self) -> int:
        return self._player.progress.record(self.puzzle.board.name, self.puzzle.depth).streak

    @property
    def stuck(self) -> bool:
        return bool(self.puzzle.traps) and solve(self.round) is None

    @property
    def can_undo(self) -> bool:
        return bool(self.round.moves)

    @property
    def can_redo(self) -> bool:
        return bool(self.attempt.undone) and not self.round.over

    @property
    def border(self) -> Border | None:
        """The true reason would give the secret away, so only those who know it hear it."""
        round_, puzzle = self.round, self.puzzle
        if not round_.moves or round_.result is not Result.BORDER:
            return None
        backwards = round_.moves[::-1][: puzzle.depth] in map(puzzle.address, round_.remaining)
        knows = SECRET in self._player.progress.seen
        return Border.TOO_SOON if backwards and knows else Border.CHANCE

    def take_up(self) -> None:
        """Makes this the saved round. Walking out of one that was under way ends its streak."""
        progress = self._player.progress
        old = progress.saved_round
        if old and old != self._saved and _has_record(old) and _under_way(old):
            puzzle = old.attempt.puzzle
            record = progress.record(puzzle.board.name, puzzle.depth)
            progress = progress.with_record(puzzle, record._replace(streak=0))
            progress = progress._replace(misses=progress.misses + 1)
        self._player.progress = progress._replace(saved_round=self._saved)

    def begin(self, puzzle: Puzzle) -> None:
        self._saved = SavedRound(Attempt.begin(puzzle), self.mode)
        self.hint = self.stage = None
        self.take_up()

    def move(self, move: int) -> None:
        """`InputError` if the round has all the moves that it can hold."""
        self._go_to(self.attempt.play(move))

    def undo(self) -> None:
        self._go_to(self.attempt.undo())

    def redo(self) -> None:
        self._go_to(self.attempt.redo())

    def retry(self) -> None:
        self._go_to(self.attempt.retry())

    def ask_hint(self) -> None:
        """Each goes one stage further."""
        self.take_help()
        self.stage = hints.next_stage(self.round, self.stage)
        self.hint = hints.hint(self.round, self.stage)

    def take_help(self) -> None:
        self._saved = self._saved._replace(attempt=self.attempt.with_help())
        self._player.progress = self._player.progress._replace(saved_round=self._saved)

    def offer_secret(self) -> bool:
        """Asked on going on from a win: whether to offer that lesson now. It is true only once."""
        progress = self._player.progress
        struggling = not self.attempt.perfect and progress.misses >= MISSES_BEFORE_OFFER
        due = struggling and self.mode == CLASSIC and not progress.seen & {SECRET, SECRET_OFFERED}
        if due:
            self._player.progress = progress.having_seen(SECRET_OFFERED)
        return due

    def _go_to(self, attempt: Attempt) -> None:
        if attempt is self.attempt:
            return
        progress, saved = self._player.progress, self._saved._replace(attempt=attempt)
        if attempt.round.won:
            progress, saved = _rewarded(progress, saved), saved._replace(counted=True)
        self._saved = saved
        self._player.progress = progress._replace(saved_round=saved)
        if self.stage is None or attempt.round.won:
            self.hint = self.stage = None
        else:  # The picture stays up while the player tries it, but a move is only told if asked.
            self.stage = min(self.stage, hints.Stage.BEFORE)
            self.hint = hints.hint(attempt.round, self.stage)


def _rewarded(progress: Progress, won: SavedRound) -> Progress:
    """Any win earns stars, but only a round's first counts towards a streak."""
    attempt, puzzle = won.attempt, won.attempt.puzzle
    if won.mode == JOURNEY:
        stars = max(attempt.stars, progress.journey.get(puzzle.code, 0))
        return progress._replace(journey={**progress.journey, puzzle.code: stars})
    if not _has_record(won):
        return progress
    stars, streak, best_streak = progress.record(puzzle.board.name, puzzle.depth)
    if not won.counted:
        streak = streak + 1 if attempt.extends_streak else 0
        progress = progress._replace(misses=progress.misses + (not attempt.perfect))
    record = Record(max(stars, attempt.stars), streak, max(best_streak, streak))
    return progress.with_record(puzzle, record)


def _has_record(saved: SavedRound) -> bool:
    return saved.mode == CLASSIC and saved.attempt.puzzle.is_plain


def _under_way(saved: SavedRound) -> bool:
    attempt = saved.attempt
    begun = bool(attempt.round.moves) or attempt.helped or not attempt.first_try
    return begun and not saved.counted
