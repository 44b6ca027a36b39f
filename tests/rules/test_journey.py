from dataclasses import replace

import pytest

from game.geometry.dice import Dice
from game.rules import solve
from game.rules.journey.chapters import load_journey
from game.rules.journey.endless import GRADES, endless_tour, obvious_score

JOURNEY = load_journey()


def test_there_are_six_chapters_of_distinct_named_puzzles():
    assert len(JOURNEY.chapters) == 6
    for values in zip(*JOURNEY.stops, strict=True):
        assert len(set(values)) == len(values) >= 48
    last = JOURNEY.stops[-1].puzzle
    assert len(last.targets) == last.board.cell_count(last.depth)


def test_in_every_trap_puzzle_the_traps_raise_the_best_score():
    puzzles = [stop.puzzle for stop in JOURNEY.stops if stop.puzzle.traps]
    assert len(puzzles) >= 8
    for puzzle in puzzles:
        assert len(solve(puzzle)) > len(solve(replace(puzzle, traps=frozenset()))), puzzle.code


def test_in_most_tours_the_obvious_way_is_not_the_best():
    tours = [stop.puzzle for stop in JOURNEY.stops if len(stop.puzzle.targets) > 1]
    assert sum(obvious_score(each) != len(solve(each)) for each in tours) >= 0.8 * len(tours)


def test_two_stars_each_and_a_puzzle_skipped_in_every_chapter_opens_everything():
    stars = {}
    for chapter in JOURNEY.chapters:
        assert set(chapter.stops) <= set(JOURNEY.open_stops(stars))
        assert not JOURNEY.endless_is_open(stars)
        stars |= {stop.puzzle.code: 2 for stop in chapter.stops[:-1]}
    assert JOURNEY.endless_is_open(stars)
    assert JOURNEY.open_stops({}) == list(JOURNEY.chapters[0].stops)


@pytest.mark.parametrize("grade", GRADES.values())
def test_endless_tours_are_solvable_and_varied(grade):
    dice = Dice(5)
    tours = {endless_tour(grade, dice) for _ in range(40)}
    assert len(tours) >= 36
    assert all(solve(tour) and len(tour.targets) == grade.targets for tour in tours)
