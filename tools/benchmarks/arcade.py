"""The Arcade under the fastest bot: full combo, gems, sparks everywhere, every kind of wave."""

from collections.abc import Iterator

from game.geometry.dice import Dice
from game.rules.arcade.bots import SKILLS, Bot
from game.scenes.arcade.scene import ArcadeScene
from tools.benchmarks.figures import FULL_HD, Figure, Size
from tools.benchmarks.frames import Frames, heaviest
from tools.driver import driven

#: Frames in ten seconds.
_STRETCH = 600


def measure(size: Size = FULL_HD) -> Iterator[Figure]:
    with driven(size=size) as game:
        game.click("arcade")
        game.click("start")
        scene = game.app.scene
        assert isinstance(scene, ArcadeScene)
        game.frames(120)
        bot = Bot(scene.run, SKILLS["flawless"]._replace(gems=True), Dice(1))
        frames, stretches = Frames(game), []
        while scene.run.wave_number <= 16:
            if game.app.scene is not scene:
                raise SystemExit("The run was interrupted.")
            game.key(*filter(None, [bot.choose() or bot.choose()]))
            frames.add(game.frame())
            if len(frames.times) == _STRETCH:
                stretches.append(frames.timing())
                frames = Frames(game)
    yield from heaviest(stretches, "Sixteen waves: p99 of the busiest ten seconds", size)
    slowest = max([*frames.times, *(stretch.slowest for stretch in stretches)])
    yield Figure("The slowest frame of all", slowest, "ms")
