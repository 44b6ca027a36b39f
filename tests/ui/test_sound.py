import itertools
import threading
import time

import numpy as np
import pygame
import pytest

from game.geometry.catalogue import BOARDS
from game.settings import Settings
from game.ui.sound import effects, score, synth
from game.ui.sound.audio import Audio
from game.ui.sound.bands import BANDS, SCALE
from game.ui.sound.melody import verse
from game.ui.sound.score import CALM, LAYERS, TEMPOS
from game.ui.sound.stream import CEILING, Cue, Stream
from tests.desktop import until
from tests.harness import Hands
from tools.measure_sound import WORLDS, first_repeat, loudness, rendered

TRIANGLE, HEXAGON = BANDS["triangle"], BANDS["hexagon"]
FASTEST = len(TEMPOS) - 1
each_world = pytest.mark.parametrize("band", WORLDS, ids=WORLDS.get)


def pitch(wave):
    """In semitones above middle C."""
    hertz = np.abs(np.fft.rfft(wave, 2**17)).argmax() * synth.RATE / 2**17
    return round(12 * np.log2(hertz / synth.hertz(0)))


def played(cues):
    stream = Stream()
    return np.concatenate([stream.next(cue) for cue in cues])


def clicks(wave):
    """A click has energy at every frequency, and these voices have none above 16.5 kHz."""
    padded = np.pad(wave, 512)
    frames = np.lib.stride_tricks.sliding_window_view(padded, 512)[::128] * np.hanning(512)
    return np.abs(np.fft.rfft(frames)[:, 192:]).max() > 0.002


@pytest.fixture
def settings():
    return [Settings(effects_volume=100, music_volume=100)]


@pytest.fixture
def audio(settings):
    audio = Audio(lambda: settings[-1])
    audio.start()
    audio.wait_until_made()
    yield audio
    audio.close()


@pytest.fixture
def heard(monkeypatch):
    """The effects that are asked for."""
    asked, play = [], Audio._play
    monkeypatch.setattr(Audio, "_play", lambda *args: (asked.append(args[1]), play(*args)))
    return asked


@pytest.fixture
def started(monkeypatch):
    """The samples of every sound that reaches the mixer. None ends until the test does."""
    sounds, make = [], pygame.mixer.Sound

    def keep(buffer):
        sounds.append(np.array(buffer) / 32767)
        return make(buffer=bytes(buffer) + bytes(60 * 4 * synth.RATE))

    monkeypatch.setattr(pygame.mixer, "Sound", keep)
    return sounds


def test_every_board_has_a_world_with_its_own_key_and_instruments():
    assert set(BANDS) == {*BOARDS, "twist"}
    assert BANDS["trapezoid"] is BANDS["parallelogram"]
    assert len({band.key for band in WORLDS}) == 5
    assert len({band.lead for band in WORLDS}) == 6


def test_nothing_clips_even_with_every_channel_at_its_loudest(audio, started):
    for name in reversed(effects.EFFECTS):
        audio.play(name)
    assert len(started) >= 5
    assert sum(abs(samples).max() for samples in started) + CEILING < 1
    too_loud = TRIANGLE._replace(levels=(9, 9))
    assert 0.9 * CEILING < abs(rendered(Cue(too_loud, FASTEST, LAYERS), 2)).max() < CEILING + 1e-6


def test_the_check_for_clicks_finds_a_small_one():
    wave = effects.wave(effects.note(1), 0)
    wave[5000:] *= 0.8
    assert clicks(wave)


@each_world
def test_no_effect_clicks(band):
    for effect in effects.ALL:
        wave = effects.wave(effect, band.key)
        assert 0.02 < abs(wave).max() < effects.LOUDEST + 1e-6
        assert max(abs(wave[:3]).max(), abs(wave[-3:]).max()) < 0.001, effect
        assert not clicks(wave), effect


@each_world
def test_no_change_in_the_music_clicks_or_leaves_a_gap(band):
    other = HEXAGON if band is TRIANGLE else TRIANGLE
    cues = [Cue(band), Cue(band, volume=0.3), Cue(other), Cue(band), Cue(band, 1), Cue(band, 3, 4)]
    cues += [Cue(other, 3, 4), Cue(band, FASTEST, 4), Cue(band, FASTEST), Cue(band)]
    sound = played([cue for cue in cues for _ in range(7)] + [None])
    assert not any(map(clicks, sound.T))
    tenth = synth.RATE // 10
    peaks = [
        abs(sound[at : at + 2 * tenth]).max() for at in range(0, len(sound) - 3 * tenth, tenth)
    ]
    assert min(peaks) > 0.01


@each_world
def test_each_move_has_its_own_note_in_the_key_and_a_combo_raises_it(band):
    def pitches(lift):
        waves = (effects.wave(effects.note(move, lift), band.key) for move in range(1, 9))
        return [pitch(wave) - band.key for wave in waves]

    assert pitches(0) == [0, 4, 7, 9, 12, 14, 16, 19]
    assert all(lifted > plain for plain, lifted in zip(pitches(0), pitches(3), strict=True))
    assert {note % 12 for note in pitches(3) + pitches(99)} == set(SCALE)


def test_notes_are_panned_and_follow_the_world(audio, started):
    audio.note(1, pan=-1)
    audio.world = "hexagon"
    audio.note(1, pan=0.5)
    assert [pitch(samples[:, 0]) for samples in started] == [TRIANGLE.key, HEXAGON.key]
    (left, far_right), (far_left, right) = (abs(samples).max(axis=0) for samples in started)
    assert left == right > far_left > far_right > 0


@each_world
def test_tunes_keep_to_the_scale_and_rest_and_come_home(band):
    for number in range(50):
        _, chords, tune = verse(band, number)
        notes = [note for note, _ in tune.values()]
        assert {note % 12 for note in notes} <= set(SCALE)
        assert notes[-1] % 12 == chords[-1][0]
        assert sum(length for _, length in tune.values()) <= 56
        assert all(tune[at][0] % 12 in chords[at // 8] for at in tune if at % 4 == 0)


@each_world
def test_no_four_bars_come_again_within_three_minutes(band):
    # Every tempo plays the same notes, so the fastest is the first to repeat.
    for pace, layers in ((CALM, 0), (FASTEST, 0), (FASTEST, LAYERS)):
        assert first_repeat(band, pace, layers, most=180) == 180


def test_the_measures_give_known_answers(monkeypatch):
    sine = 0.1 * np.sin(2 * np.pi * 997 * np.arange(2 * synth.RATE) / synth.RATE)
    assert loudness(np.stack([sine, sine], axis=1)) == pytest.approx(-20, abs=0.1)
    monkeypatch.setattr(score, "notes", lambda band, pace, layers, step: [step % (16 * 6)])
    assert first_repeat(TRIANGLE, CALM, 0) == 6 * 4 * 60 / TEMPOS[CALM]


@each_world
def test_the_arcade_is_as_loud_as_the_calm_music_and_both_are_stereo(band):
    calm, arcade = rendered(Cue(band), 23), rendered(Cue(band, 3), 11)
    assert loudness(arcade) == pytest.approx(loudness(calm), abs=1)
    for left, right in (calm.T, arcade.T):
        assert 0.5 < np.corrcoef(left, right)[0, 1] < 0.995


def test_each_layer_adds_to_every_half_beat():
    for fewer, more in itertools.pairwise(range(LAYERS + 1)):
        for step in range(0, score.VERSE, 2):
            assert {*score.notes(TRIANGLE, 1, fewer, step)} < {
                *score.notes(TRIANGLE, 1, more, step)
            }


def test_layers_come_with_the_next_piece_and_go_when_the_combo_breaks():
    bare, full = Cue(TRIANGLE, 1), Cue(TRIANGLE, 1, LAYERS)
    added = played([bare] * 3 + [full] * 3 + [bare] * 10) - played([bare] * 16)
    assert len(added) / 16 / synth.RATE == pytest.approx(30 / TEMPOS[1], abs=1e-4)
    peaks = abs(added).reshape(16, -1).max(axis=1)
    assert peaks[:3].max() == 0
    assert peaks[3:6].min() > 0.03
    assert peaks[8:].max() < 0.01


def test_all_that_is_kept_is_small_and_no_frame_makes_any_of_it(audio, monkeypatch):
    threads, times = set(), synth._times
    monkeypatch.setattr(synth, "_times", lambda s: threads.add(threading.get_ident()) or times(s))
    size = sum(samples.nbytes for samples, _ in audio._made.values())
    for audio.world in BANDS:
        audio.keep_music_going()
        audio.note(8, 99)
        audio.hit(99)
        audio.play("dive")
    until(lambda: threads, "the music")
    assert threading.get_ident() not in threads
    assert sum(samples.nbytes for samples, _ in audio._made.values()) == size < 11e6


def test_an_unknown_effect_is_named():
    with pytest.raises(ValueError, match="kazoo"):
        Audio(Settings).play("kazoo")


def test_a_win_plays_back_the_moves_that_chose_the_target(start, heard):
    game = start(puzzle="triangle-3-b-16", mute=False)
    Hands(game, "keys").win()
    game.wait(2)
    tune = [effects.note(move) for move in (1, 3, 1, 3, 2)]
    assert [effect for effect in heard if effect[0] == "note"] == tune + tune[2:]
    assert ("perfect", 0) in heard


def test_music_and_effects_have_separate_volumes(settings, audio, started):
    settings.append(Settings(music_volume=20, effects_volume=90))
    audio.note(1)
    audio.keep_music_going()
    until(lambda: len(started) > 1, "the music")
    full = effects.wave(effects.note(1), 0), Stream().next(Cue(TRIANGLE))
    volumes = [abs(got).max() / abs(wave).max() for got, wave in zip(started, full, strict=False)]
    assert volumes == pytest.approx([0.9, 0.2], abs=0.01)


@pytest.mark.parametrize(("driver", "mute"), [("dummy", True), ("no such device", False)])
def test_muted_or_with_no_device_the_game_is_simply_silent(start, monkeypatch, driver, mute):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    game = start(puzzle="triangle-3-b-16", mute=mute)
    Hands(game, "keys").win()
    assert game.round.won
    assert pygame.mixer.get_init() is None
    assert not game.context.toasts.shown


@pytest.mark.parametrize(("volume", "pace"), [(0, 0), (40, None), (40, 1)])
def test_music_that_is_stopped_or_changed_does_not_come_back(settings, audio, volume, pace):
    channel = pygame.mixer.Channel(0)

    def piece():
        """How long the one that is playing is, which tells its tempo."""
        audio.keep_music_going()
        sound = channel.get_sound()
        return round(sound.get_length(), 3) if sound else None

    until(lambda: piece() == pytest.approx(30 / TEMPOS[CALM], abs=0.001), "the calm music")
    settings.append(Settings(music_volume=volume))
    audio.pace = pace
    follows = round(30 / TEMPOS[1], 3) if pace == 1 else None
    until(lambda: piece() == follows, "what follows")
    for _ in range(10):
        time.sleep(0.05)
        assert piece() in (follows, None)
