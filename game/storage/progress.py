"""What beginning, playing and winning a round does to a player's stars and streaks."""

from game.rules.attempt import Attempt
from game.storage.profile import CLASSIC, Profile, Record, SavedRound

JOURNEY = "journey"


def begun(profile: Profile, attempt: Attempt, mode: str) -> Profile:
    """A new round. Walking out of one that was under way ends that level's streak."""
    if (old := profile.sitting) and _has_record(old) and not old.counted and _under_way(old):
        puzzle = old.attempt.puzzle
        record = profile.record(puzzle.board.name, puzzle.depth)
        profile = profile.with_record(puzzle, record._replace(streak=0))
        profile = profile._replace(misses=profile.misses + 1)
    return profile._replace(sitting=SavedRound(attempt, mode))


def played(profile: Profile, sitting: SavedRound) -> Profile:
    """The round has changed. Only its first win counts towards a streak; any win earns stars."""
    attempt, puzzle = sitting.attempt, sitting.attempt.puzzle
    if not attempt.round.won:
        return profile._replace(sitting=sitting)
    if sitting.mode == JOURNEY:
        stars = max(attempt.stars, profile.journey.get(puzzle.code, 0))
        profile = profile._replace(journey={**profile.journey, puzzle.code: stars})
    elif _has_record(sitting):
        stars, streak, best_streak = profile.record(puzzle.board.name, puzzle.depth)
        if not sitting.counted:
            streak = streak + 1 if attempt.extends_streak else 0
            profile = profile._replace(misses=profile.misses + (not attempt.perfect))
        record = Record(max(stars, attempt.stars), streak, max(best_streak, streak))
        profile = profile.with_record(puzzle, record)
    return profile._replace(sitting=sitting._replace(counted=True))


def _has_record(sitting: SavedRound) -> bool:
    return sitting.mode == CLASSIC and sitting.attempt.puzzle.is_plain


def _under_way(sitting: SavedRound) -> bool:
    attempt = sitting.attempt
    return bool(attempt.round.moves) or attempt.helped or not attempt.first_try
