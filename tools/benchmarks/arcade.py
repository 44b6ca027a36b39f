"""The Arcade under the fastest bot: full combo, sparks everywhere, every kind of wave."""

from collections.abc import Iterator

from game.geometry.dice import Dice
from game.rules.arcade.bots import SKILLS, Bot
from game.scenes.arcade import ArcadeScene
from tools.benchmarks.figures import Figure, p99
from tools.driver import driven

#: Frames in ten seconds.
_STRETCH = 600


def measure() -> Iterator[Figure]:
    with driven() as game:
        game.click("Arcade")
        game.click("Start")
        scene = game.app.scene
        assert isinstance(scene, ArcadeScene)
        game.frames(120)
        bot, frames = Bot(scene.run, SKILLS["flawless"], Dice(1)), []
        while scene.run.wave_number <= 16:
            if game.app.scene is not scene:
                raise SystemExit("The run was interrupted.")
            game.key(*filter(None, [bot.choose() or bot.choose()]))
            frames.append(game.frame())
    busiest = max(p99(frames[i : i + _STRETCH]) for i in range(0, len(frames) - _STRETCH, _STRETCH))
    yield Figure("Sixteen waves: p99 of the busiest ten seconds", busiest, "ms", at_most=6)
    yield Figure("  slowest frame of all", max(frames), "ms")
