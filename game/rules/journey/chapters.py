"""The Journey: chapters of named puzzles, read from assets/journey.json, and what opens them."""

import json
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from game.resources import asset
from game.rules.notation import parse_code
from game.rules.puzzle import Puzzle

#: The stars that a player has earned, by puzzle code.
Stars = Mapping[str, int]


class Stop(NamedTuple):
    name: str
    idea: str
    puzzle: Puzzle


class Chapter(NamedTuple):
    title: str
    #: It opens with this many stars from anywhere, and then all of its puzzles are open.
    needs: int
    stops: tuple[Stop, ...]


class Journey(NamedTuple):
    chapters: tuple[Chapter, ...]
    endless_needs: int

    @property
    def stops(self) -> list[Stop]:
        return [stop for chapter in self.chapters for stop in chapter.stops]

    def total(self, stars: Stars) -> int:
        return sum(stars.get(stop.puzzle.code, 0) for stop in self.stops)

    def open_stops(self, stars: Stars) -> list[Stop]:
        total = self.total(stars)
        return [stop for each in self.chapters if each.needs <= total for stop in each.stops]

    def endless_is_open(self, stars: Stars) -> bool:
        """By the last puzzle or by stars, so that not even that one blocks the way."""
        return self.stops[-1].puzzle.code in stars or self.total(stars) >= self.endless_needs

    def after(self, stop: Stop, stars: Stars) -> Stop | None:
        """The next puzzle, if it is open."""
        stops = self.open_stops(stars)
        index = stops.index(stop) + 1 if stop in stops else len(stops)
        return stops[index] if index < len(stops) else None


@cache
def load_journey() -> Journey:
    data = json.loads(asset("journey.json").read_bytes())
    chapters = tuple(
        Chapter(
            chapter["title"],
            chapter["needs"],
            tuple(Stop(p["name"], p["idea"], parse_code(p["code"])) for p in chapter["puzzles"]),
        )
        for chapter in data["chapters"]
    )
    return Journey(chapters, data["endless_needs"])
