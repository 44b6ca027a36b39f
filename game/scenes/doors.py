"""How one scene opens another.

Each door imports its scene when it is first used. So scenes can lead to one another in circles,
and the first frame does not wait for screens that may never be opened.
"""

from typing import TYPE_CHECKING

from game.geometry.board import Board
from game.geometry.catalogue import GAMES
from game.rules.attempt import Attempt
from game.rules.dealing import deal
from game.rules.puzzle import Puzzle
from game.rules.round import Round
from game.scenes.context import Context
from game.storage import progress
from game.storage.profile import CLASSIC, SavedRound
from game.ui.navigation import Screen

if TYPE_CHECKING:
    from game.scenes.attract import Attract
    from game.scenes.round_scene import RoundScene


def last_level(context: Context) -> tuple[Board, int]:
    """The board and depth of the last classic round, or the very first level."""
    sitting = context.store.profile.sitting
    if sitting and sitting.mode == CLASSIC:
        return sitting.attempt.puzzle.board, sitting.attempt.puzzle.depth
    return GAMES[0][0], GAMES[0][0].levels[0]


def resume(context: Context) -> Screen:
    """The round in progress, or else a new one like the last."""
    sitting = context.store.profile.sitting
    if sitting and not sitting.attempt.round.won:
        return _seated(context, sitting)
    last = sitting.attempt.puzzle if sitting else None
    return puzzle(context, deal(*last_level(context), context.dice, last))


def puzzle(context: Context, chosen: Puzzle, mode: str = CLASSIC) -> Screen:
    attempt = Attempt.begin(chosen)
    context.store.profile = progress.begun(context.store.profile, attempt, mode)
    return _seated(context, SavedRound(attempt, mode))


def _seated(context: Context, sitting: SavedRound) -> Screen:
    if sitting.mode != CLASSIC:
        from game.scenes.journey_play import scene_for

        if scene := scene_for(context, sitting):
            return scene
    from game.scenes.play import PlayScene

    return PlayScene(context, sitting._replace(mode=CLASSIC))


def pause(scene: "RoundScene") -> Screen:
    from game.scenes.pause import pause_round

    return pause_round(scene)


def level_select(context: Context) -> Screen:
    from game.scenes.level_select import LevelSelectScene

    return LevelSelectScene(context)


def how_to_play(context: Context) -> Screen:
    from game.scenes.how_to_play import HowToPlayScene

    return HowToPlayScene(context)


def settings(context: Context) -> Screen:
    from game.scenes.settings import SettingsScene

    return SettingsScene(context)


def players(context: Context) -> Screen:
    from game.scenes.players import PlayersScene

    return PlayersScene(context)


def learn(context: Context) -> Screen:
    from game.scenes.learn import LearnScene

    return LearnScene(context)


def lesson(context: Context, name: str) -> Screen:
    from game.scenes.lesson import LessonScene

    return LessonScene(context, name)


def secret_offer(context: Context) -> Screen:
    from game.scenes.learn import offer_secret

    return offer_secret(context)


def solution(context: Context, round_: Round) -> Screen:
    from game.scenes.replay import SolutionScene

    return SolutionScene(context, round_)


def review(context: Context, round_: Round) -> Screen:
    from game.scenes.replay import ReviewScene

    return ReviewScene(context, round_)


def replay(context: Context, round_: Round) -> Screen:
    from game.scenes.replay import ReplayScene

    return ReplayScene(context, round_)


def journey(context: Context) -> Screen:
    from game.scenes.journey_map import JourneyMapScene

    return JourneyMapScene(context)


def arcade(context: Context) -> Screen:
    from game.scenes.arcade_menu import ArcadeMenuScene

    return ArcadeMenuScene(context)


def attract(context: Context) -> "Attract":
    from game.scenes.attract import Attract

    return Attract(context)


def lab(context: Context) -> Screen:
    from game.scenes.lab import LabScene

    return LabScene(context)


def classroom(context: Context) -> Screen:
    from game.scenes.classroom import ClassroomScene

    return ClassroomScene(context)


def code_entry(context: Context, paste: bool = False) -> Screen:
    from game.scenes.classroom import ask_for_code

    return ask_for_code(context, paste)
