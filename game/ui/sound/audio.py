"""Plays the effects and the music. With no sound device, or muted, it does nothing."""

import logging
import threading
from collections.abc import Callable, Hashable

import numpy as np
import pygame

from game.settings import Settings
from game.ui.input.events import MOVE_ACTIONS
from game.ui.sound import score, synth

CALM = 0


def _silence() -> np.ndarray:
    return np.zeros(synth.RATE // 50)


class Audio:
    def __init__(self, settings: Callable[[], Settings]) -> None:
        #: An index into `score.TEMPOS`, or None for no music.
        self.pace: int | None = CALM
        #: A board's name.
        self.world = "triangle"
        #: From 0 to 4: how much the Arcade's music adds to its beat.
        self.layers = 0
        self._settings = settings
        self._on = False
        self._made: dict[Hashable, pygame.mixer.Sound] = {}
        self._maker: threading.Thread | None = None
        self._playing_pace: int | None = None
        self._bar = 0

    def start(self) -> None:
        """Opens the device, and makes the sounds in the background."""
        try:
            pygame.mixer.init(synth.RATE, -16, 1, 512, allowedchanges=0)
        except (pygame.error, NotImplementedError) as error:
            logging.getLogger(__name__).info("Playing without sound: %s", error)
            return
        pygame.mixer.set_num_channels(1 + score.EFFECT_CHANNELS)
        self._on = True
        self._maker = threading.Thread(target=self._make_ahead, name="sounds")
        self._maker.start()

    def wait_until_made(self) -> None:
        if self._maker:
            self._maker.join()

    def close(self) -> None:
        was_on, self._on = self._on, False
        self.wait_until_made()
        if was_on:
            pygame.mixer.quit()

    def play(self, effect: str, pan: float = 0.0) -> None:
        self._play(score.EFFECTS[effect])

    def note(self, move: int, lift: int = 0, pan: float = 0.0) -> None:
        self._play(score.move_note, move, min(lift, score.HIGHEST_LIFT))

    def hit(self, lift: int = 0, pan: float = 0.0) -> None:
        self._play(score.hit, min(lift, score.HIGHEST_LIFT))

    def keep_music_going(self) -> None:
        if not self._on:
            return
        channel, volume = pygame.mixer.Channel(0), self._settings().music_volume / 100
        pace = self.pace if volume else None
        was, self._playing_pace = self._playing_pace, pace
        if was is not None and (pace is None or (pace == CALM) != (was == CALM)):
            channel.queue(self._sound(_silence))  # Whatever is queued plays when a fade ends.
            channel.fadeout(300)
        if pace is None:
            return
        # Queued as the bar before it starts, so the next follows without a gap.
        sound = self._made.get((score.bar, pace, self._bar % score.bar_count(pace)))
        if sound and channel.get_queue() is None:
            sound.set_volume(volume)
            channel.queue(sound)
            self._bar += 1
        for sound in filter(None, (channel.get_sound(), channel.get_queue())):
            sound.set_volume(volume)

    def _play(self, make: Callable[..., np.ndarray], *args: int) -> None:
        volume = self._settings().effects_volume / 100
        if self._on and volume:
            sound = self._sound(make, *args)
            sound.set_volume(volume)
            # To cut a sound off would click, so with every channel busy this one is left out.
            channels = map(pygame.mixer.Channel, range(1, 1 + score.EFFECT_CHANNELS))
            if free := next((channel for channel in channels if not channel.get_busy()), None):
                free.play(sound)

    def _sound(self, make: Callable[..., np.ndarray], *args: int) -> pygame.mixer.Sound:
        key = (make, *args)
        if key not in self._made:
            self._made[key] = pygame.mixer.Sound(buffer=synth.samples(make(*args)))
        return self._made[key]

    def _make_ahead(self) -> None:
        for make in score.EFFECTS.values():
            self._sound(make)
        for pace in range(len(score.TEMPOS)):
            for number in range(score.bar_count(pace)):
                if self._on:
                    self._sound(score.bar, pace, number)
        for lift in range(score.HIGHEST_LIFT + 1):
            if self._on:
                self._sound(score.hit, lift)
                for move in MOVE_ACTIONS.values():
                    self._sound(score.move_note, move, lift)
