import itertools

import numpy as np
import pygame
import pytest

from game.settings import Settings
from game.ui.sound import score, synth
from game.ui.sound.audio import Audio
from tests.desktop import until
from tests.harness import Hands

EFFECTS = [make() for make in score.EFFECTS.values()]
EFFECTS += [score.move_note(m, lift) for m in range(1, 9) for lift in (0, score.HIGHEST_LIFT)]
EFFECTS += [score.hit(lift) for lift in range(score.HIGHEST_LIFT + 1)]
BARS = [
    score.bar(pace, n) for pace in range(len(score.TEMPOS)) for n in range(score.bar_count(pace))
]


def pitch(wave):
    return np.abs(np.fft.rfft(wave)).argmax() * synth.RATE / len(wave)


@pytest.fixture
def heard(monkeypatch):
    """The sounds that reach the mixer, by what made them."""
    keys, play = [], Audio._play
    monkeypatch.setattr(Audio, "_play", lambda self, *key: (keys.append(key), play(self, *key)))
    return keys


def test_nothing_clips_even_with_every_channel_at_its_loudest():
    loudest_effect, loudest_bar = (max(abs(w).max() for w in waves) for waves in (EFFECTS, BARS))
    assert loudest_effect * score.EFFECT_CHANNELS + loudest_bar < 1


def test_nothing_clicks():
    for wave in EFFECTS + BARS:
        assert abs(wave).max() > 0.02
        assert max(abs(wave[:3]).max(), abs(wave[-3:]).max()) < 0.001
        # A click has energy at every frequency, and these voices have none this high.
        power = np.abs(np.fft.rfft(wave)) ** 2
        assert power[len(power) * 3 // 4 :].sum() < 1e-6 * power.sum()


def test_each_move_has_its_own_note_and_a_combo_raises_it():
    pitches = [pitch(score.move_note(move)) for move in range(1, 9)]
    assert all(higher > lower * 1.1 for lower, higher in itertools.pairwise(pitches))
    assert pitch(score.move_note(1, 3)) > pitches[0]


def test_a_win_plays_the_moves_back_as_a_tune(start, heard):
    game = start(puzzle="triangle-3-b-16", mute=False)
    Hands(game, "keys").win()
    game.wait(2)
    assert [key[1] for key in heard if key[0] is score.move_note] == [1, 3, 1, 3, 2] * 2
    assert (score.EFFECTS["perfect"],) in heard


def test_music_and_effects_have_separate_volumes(start):
    game = start(puzzle="triangle-3-b-16", mute=False)
    game.context.audio.wait_until_made()
    game.set(music_volume=20, effects_volume=90)
    game.key(1)
    volumes = [pygame.mixer.Channel(n).get_sound().get_volume() for n in (0, 1)]
    assert volumes == pytest.approx([0.2, 0.9], abs=0.01)


@pytest.mark.parametrize(("driver", "mute"), [("dummy", True), ("no such device", False)])
def test_muted_or_with_no_device_the_game_is_simply_silent(start, monkeypatch, driver, mute):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    game = start(puzzle="triangle-3-b-16", mute=mute)
    Hands(game, "keys").win()
    assert game.round.won
    assert pygame.mixer.get_init() is None
    assert not game.context.toasts.shown


@pytest.mark.parametrize(("volume", "pace"), [(0, 0), (40, None), (40, 1)])
def test_music_that_is_stopped_or_changed_does_not_come_back(volume, pace):
    settings = [Settings()]
    audio = Audio(lambda: settings[-1])
    audio.start()
    try:
        audio.wait_until_made()
        channel = pygame.mixer.Channel(0)
        audio.keep_music_going()
        audio.keep_music_going()
        playing, queued = channel.get_sound(), channel.get_queue()
        assert playing and queued
        settings.append(Settings(music_volume=volume))
        audio.pace = pace

        def fade_is_over():
            audio.keep_music_going()
            return channel.get_sound() is not playing

        until(fade_is_over, "the fade")
        assert channel.get_sound() is not queued
        until(lambda: fade_is_over() and channel.get_busy() == (pace == 1), "what follows")
    finally:
        audio.close()
