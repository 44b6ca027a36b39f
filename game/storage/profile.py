"""One player's settings and progress, and their form on disk."""

from typing import Any, NamedTuple

from game.errors import InputError, quoted
from game.rules.attempt import Attempt
from game.rules.notation import digits, parse_code, parse_moves
from game.rules.progress import CLASSIC, MOST_LEFT, LeftRound, Progress, Record, SavedRound
from game.rules.round import MAX_MOVES
from game.settings import CHOICES, Settings
from game.storage.disk import Damaged
from game.storage.document import newer
from game.storage.fields import Fields
from game.words import _


class Profile(NamedTuple):
    #: Empty for the guest, who needs no name.
    name: str = ""
    settings: Settings = Settings()
    progress: Progress = Progress()

    @classmethod
    def read(cls, fields: Fields) -> "Profile":
        records, journey = fields.inner("records"), fields.inner("journey")
        progress = Progress(
            {key: _read_record(records.inner(key)) for key in records},
            {code: journey.count(code, most=3) for code in journey},
            frozenset(fields.each("seen", str)),
            fields.count("misses"),
            _read_round(fields.inner("round")) if fields.has("round") else None,
        )
        return cls(fields.get("name", ""), _read_settings(fields.inner("settings")), progress)

    def written(self) -> dict[str, Any]:
        remaps = {"keys": dict(self.settings.keys), "buttons": dict(self.settings.buttons)}
        progress = self.progress
        return {
            "name": self.name,
            "settings": self.settings._asdict() | remaps,
            "records": {key: record._asdict() for key, record in progress.records.items()},
            "journey": progress.journey,
            "seen": sorted(progress.seen),
            "misses": progress.misses,
            "round": progress.saved_round and _written_round(progress.saved_round),
        }

    def merged(self, base: "Profile", theirs: "Profile") -> "Profile":
        settings = Settings(*map(newer, self.settings, base.settings, theirs.settings))
        return Profile(self.name, settings, _merged(self.progress, base.progress, theirs.progress))


def _merged(mine: Progress, base: Progress, theirs: Progress) -> Progress:
    """Stars only ever grow; anything else goes to the side that changed it."""
    records = {}
    for key in {**mine.records, **theirs.records}:
        own, old, other = (side.records.get(key, Record()) for side in (mine, base, theirs))
        records[key] = Record(
            max(own.stars, other.stars),
            newer(own.streak, old.streak, other.streak),
            max(own.best_streak, other.best_streak),
        )
    journey = {
        code: max(mine.journey.get(code, 0), theirs.journey.get(code, 0))
        for code in {**mine.journey, **theirs.journey}
    }
    return Progress(
        records,
        journey,
        mine.seen | theirs.seen,
        max(mine.misses, theirs.misses),
        newer(mine.saved_round, base.saved_round, theirs.saved_round),
    )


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
        raise Damaged(_("there is no theme called {name}").format(name=quoted(value)))
    return min(choices, key=lambda choice: abs(choice - value))


def _read_round(fields: Fields) -> SavedRound:
    rows = map(Fields, fields.each("left", dict)[-MOST_LEFT:])
    left = tuple(LeftRound(*_read_attempt(row), row.count("streak")) for row in rows)
    return SavedRound(*_read_attempt(fields), left)


def _read_attempt(fields: Fields) -> tuple[Attempt, str, bool]:
    try:
        start = Attempt.begin(parse_code(fields.get("code", "")))
        moves, undone = (
            parse_moves(fields.get(key, "")[: MAX_MOVES + 1], start.puzzle.board)
            for key in ("moves", "undone")
        )
        round_ = start.round.play_all(moves)
    except InputError as error:
        raise Damaged(_("its round is wrong ({reason})").format(reason=error)) from error
    helped, first_try = fields.get("helped", False), fields.get("first_try", True)
    attempt = Attempt(round_, start.best, undone, helped, first_try)
    return attempt, fields.get("mode", CLASSIC), fields.get("counted", False)


def _written_round(saved: SavedRound) -> dict[str, Any]:
    left = [_written_attempt(each) | {"streak": each.streak} for each in saved.left]
    return _written_attempt(saved) | ({"left": left} if left else {})


def _written_attempt(saved: SavedRound | LeftRound) -> dict[str, Any]:
    attempt = saved.attempt
    return {
        "code": attempt.puzzle.code,
        "moves": digits(attempt.round.moves),
        "undone": digits(attempt.undone),
        "helped": attempt.helped,
        "first_try": attempt.first_try,
        "mode": saved.mode,
        "counted": saved.counted,
    }
