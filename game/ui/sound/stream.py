"""Mixes the music half a beat at a time, so that none of it has to be kept."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.ui.sound import score, synth
from game.ui.sound.bands import Band
from game.ui.sound.score import CALM, Note
from game.ui.sound.synth import RATE, Voice

#: The music is never louder than this.
CEILING = 0.24
#: In seconds: the longest note with its echoes, a change of music, and the longest note kept.
_RING, _CHANGE, _SHORT = 4, 0.6, 0.35
#: In beats.
_ECHO = 0.75

_DRUMS = {
    "kick": lambda: synth.glide(-10, -36, 0.14),
    "snare": lambda: synth.mixed([(0, synth.hiss(38, 0.16)), (0, synth.glide(-3, -9, 0.07) / 2)]),
    "hat": lambda: synth.hiss(58, 0.05),
    "open hat": lambda: synth.hiss(56, 0.13),
}


class Cue(NamedTuple):
    """What is to be played."""

    band: Band
    pace: int = CALM
    layers: int = 0
    volume: float = 1


class Stream:
    def __init__(self) -> None:
        self._cue: Cue | None = None
        self._sixteenth = 0
        #: Left and right, from now on: what is still to come of the notes that have begun.
        self._ahead = np.zeros((2, _RING * RATE), np.float32)

    def next(self, cue: Cue | None) -> np.ndarray | None:
        """The next piece, as rows of left and right. With no cue it fades, and then is None."""
        was, self._cue = self._cue, cue
        if cue is None:
            if was is None:
                return None
            piece = self._take(RATE // 5)
            self._ahead[:] = 0
            return _finished(piece, was.volume, 0)
        restyled = was is None or (was.pace == CALM) != (cue.pace == CALM)
        if restyled or (was and was.band != cue.band):
            fade = synth.ramp(round(_CHANGE * RATE))[::-1]
            self._ahead[:, : len(fade)] *= fade
            self._ahead[:, len(fade) :] = 0
            # The Arcade keeps its beat from one world to the next. All else starts a new verse.
            if restyled or cue.pace == CALM:
                self._sixteenth += -self._sixteenth % score.VERSE
        beat = 60 / score.TEMPOS[cue.pace]
        # Half a beat, as a change has to wait for the piece playing and the piece queued.
        apart = round(beat / 4 * RATE)
        calm, arcade = cue.band.levels
        # Quicker notes overlap more, which would be louder.
        level = calm if cue.pace == CALM else arcade * (score.TEMPOS[1] * beat / 60) ** 0.3
        for index in range(2):
            for note in score.notes(cue.band, cue.pace, cue.layers, self._sixteenth + index):
                self._add(note, index * apart, beat, level)
        self._sixteenth += 2
        return _finished(self._take(2 * apart), (was or cue).volume, cue.volume)

    def _add(self, note: Note, start: int, beat: float, level: float) -> None:
        seconds = note.beats * beat
        wave = (_kept if seconds <= _SHORT else _wave)(note.voice, note.pitch, seconds)
        taps = [(note.late, 1.0, note.pan)]
        if note.echo:
            far = -1 if note.pan > 0 else 1
            taps += [(note.late + n * _ECHO, note.echo**n, far * (3 - 2 * n)) for n in (1, 2)]
        for late, share, pan in taps:
            at = start + round(late * beat * RATE)
            gains = np.array(synth.sides(pan), np.float32) * (note.level * level * share)
            self._ahead[:, at : at + len(wave)] += gains[:, None] * wave

    def _take(self, length: int) -> np.ndarray:
        piece = self._ahead[:, :length].copy()
        for side in self._ahead:
            side[:-length] = side[length:]
        self._ahead[:, -length:] = 0
        return piece


def _wave(voice: Voice | str, pitch: int, seconds: float) -> np.ndarray:
    return _DRUMS[voice]() if isinstance(voice, str) else synth.tone(voice, pitch, seconds)


_kept = lru_cache(maxsize=32)(_wave)


def _finished(piece: np.ndarray, first_volume: float, volume: float) -> np.ndarray:
    # A soft limit, which leaves all but the highest peaks as they are.
    piece /= (1 + np.square(np.square(np.square(piece / CEILING) + 1e-4))) ** 0.125
    if first_volume == volume:
        piece *= volume
    else:
        piece *= first_volume + (volume - first_volume) * synth.ramp(piece.shape[1])
    return piece.T
