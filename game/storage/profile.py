"""One player's settings and progress, and their form on disk."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from game.errors import InputError, quoted
from game.rules.attempt import Attempt
from game.rules.notation import digits, parse_code, parse_moves
from game.rules.puzzle import Puzzle
from game.rules.round import MAX_MOVES
from game.settings import CHOICES, Settings
from game.storage.disk import Damaged
from game.storage.document import newer
from game.storage.fields import Fields

CLASSIC = "classic"
#: What the player with no name is called.
GUEST = "Guest"


class Record(NamedTuple):
    """How a player has done on one board at one depth."""

    stars: int = 0
    streak: int = 0
    best_streak: int = 0


class SavedRound(NamedTuple):
    """The round in progress."""

    attempt: Attempt
    #: "classic", "journey", or the grade of an endless tour.
    mode: str = CLASSIC
    #: It has been won once, so the streak has already heard of it.
    counted: bool = False


class Profile(NamedTuple):
    #: Empty for the guest, who needs no name.
    name: str = ""
    settings: Settings = Settings()
    #: By board and depth, as in "triangle-3".
    records: Mapping[str, Record] = {}
    #: Stars, by puzzle code.
    journey: Mapping[str, int] = {}
    #: The lessons that have been finished, and the offers that have been made.
    seen: frozenset[str] = frozenset()
    #: Classic rounds that were not perfect.
    misses: int = 0
    sitting: SavedRound | None = None

    @classmethod
    def read(cls, fields: Fields) -> "Profile":
        records, journey = fields.inner("records"), fields.inner("journey")
        return cls(
            fields.get("name", ""),
            _read_settings(fields.inner("settings")),
            {key: _read_record(records.inner(key)) for key in records},
            {code: journey.count(code, most=3) for code in journey},
            frozenset(fields.each("seen", str)),
            fields.count("misses"),
            _read_sitting(fields.inner("round")) if fields.has("round") else None,
        )

    def written(self) -> dict[str, Any]:
        remaps = {"keys": dict(self.settings.keys), "buttons": dict(self.settings.buttons)}
        return {
            "name": self.name,
            "settings": self.settings._asdict() | remaps,
            "records": {key: record._asdict() for key, record in self.records.items()},
            "journey": self.journey,
            "seen": sorted(self.seen),
            "misses": self.misses,
            "round": self.sitting and _written_sitting(self.sitting),
        }

    def merged(self, base: "Profile", theirs: "Profile") -> "Profile":
        """Stars only ever grow; anything else goes to the side that changed it."""
        records = {}
        for key in {**self.records, **theirs.records}:
            mine, old, other = (side.records.get(key, Record()) for side in (self, base, theirs))
            records[key] = Record(
                max(mine.stars, other.stars),
                newer(mine.streak, old.streak, other.streak),
                max(mine.best_streak, other.best_streak),
            )
        journey = {
            code: max(self.journey.get(code, 0), theirs.journey.get(code, 0))
            for code in {**self.journey, **theirs.journey}
        }
        return Profile(
            self.name,
            Settings(*map(newer, self.settings, base.settings, theirs.settings)),
            records,
            journey,
            self.seen | theirs.seen,
            max(self.misses, theirs.misses),
            newer(self.sitting, base.sitting, theirs.sitting),
        )

    def record(self, board: str, depth: int) -> Record:
        return self.records.get(f"{board}-{depth}", Record())

    def with_record(self, puzzle: Puzzle, record: Record) -> "Profile":
        key = f"{puzzle.board.name}-{puzzle.depth}"
        return self._replace(records={**self.records, key: record})

    def having_seen(self, what: str) -> "Profile":
        return self._replace(seen=self.seen | {what})


def _read_record(fields: Fields) -> Record:
    return Record(
        fields.count("stars", most=3), fields.count("streak"), fields.count("best_streak")
    )


def _read_settings(fields: Fields) -> Settings:
    values: dict[str, Any] = {}
    for name, default in Settings()._asdict().items():
        if isinstance(default, tuple):
            remaps = fields.inner(name)
            values[name] = tuple((action, remaps.get(action, "")) for action in remaps)
        else:
            values[name] = _nearest_choice(name, fields.get(name, default))
    return Settings(**values)


def _nearest_choice(name: str, value: Any) -> Any:
    """A volume typed in as 55 is no reason to give up a file."""
    choices: tuple[Any, ...] = CHOICES.get(name, (value,))
    if value in choices:
        return value
    if isinstance(value, str):
        raise Damaged(f"there is no {name} called {quoted(value)}")
    return min(choices, key=lambda choice: abs(choice - value))


def _read_sitting(fields: Fields) -> SavedRound:
    try:
        start = Attempt.begin(parse_code(fields.get("code", "")))
        moves, undone = (
            parse_moves(fields.get(key, "")[: MAX_MOVES + 1], start.puzzle.board)
            for key in ("moves", "undone")
        )
        round_ = start.round.play_all(moves)
    except InputError as error:
        raise Damaged(f"its round is wrong ({error})") from error
    helped, first_try = fields.get("helped", False), fields.get("first_try", True)
    attempt = Attempt(round_, start.best, undone, helped, first_try)
    return SavedRound(attempt, fields.get("mode", CLASSIC), fields.get("counted", False))


def _written_sitting(sitting: SavedRound) -> dict[str, Any]:
    attempt = sitting.attempt
    return {
        "code": attempt.puzzle.code,
        "moves": digits(attempt.round.moves),
        "undone": digits(attempt.undone),
        "helped": attempt.helped,
        "first_try": attempt.first_try,
        "mode": sitting.mode,
        "counted": sitting.counted,
    }
