from game.rules.journey.chapters import load_journey
from tests.harness import Hands


def test_every_puzzle_is_played_to_three_stars_and_then_the_endless_tours(start):
    game = start(size=(800, 600))
    hands, stops = Hands(game, "keys"), load_journey().stops
    hands.choose("Journey", stops[0].puzzle.code)
    for stop in stops:
        assert game.round.puzzle == stop.puzzle
        assert stop.idea in game.text
        hands.win()
        game.key("return")
    assert game.progress.journey == {stop.puzzle.code: 3 for stop in stops}
    assert "144 of 144 stars" in game.text
    hands.choose("Fiendish")
    first = game.round.puzzle
    hands.win()
    game.key("return")
    assert game.round.puzzle != first
    assert len(game.round.puzzle.targets) == 6


def test_a_locked_chapter_says_what_opens_it(game):
    game.click("Journey", "trapezoid-1-c-3", "Gentle")
    assert game.scene_name == "JourneyMapScene"
    assert "Earn 10 more stars" in game.text


def test_a_journey_round_is_continued(start):
    game = start()
    game.click("Journey", "triangle-3-b-16")
    game.key(1, 3)
    game = start()
    game.key("return", 1, 3, 2)
    assert "Three deep" in game.text
    assert game.progress.journey == {"triangle-3-b-16": 3}
    assert not game.progress.records
