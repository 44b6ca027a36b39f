"""When the next frame is due. pygame's clock counts whole milliseconds, so 144 would be 161."""

import math
import time

_USUAL_RATE = 60
_HIGHEST_RATE = 240


def frame_rate(refresh_rate: int) -> float:
    """A frame for every refresh, or for every second or third on the fastest displays."""
    if refresh_rate <= 1:  # The display's rate is not known.
        return _USUAL_RATE
    if refresh_rate % 6 == 5:  # Windows rounds 59.94 and its relatives down.
        refresh_rate += 1
    return refresh_rate / math.ceil(refresh_rate / _HIGHEST_RATE)


class Pacer:
    def __init__(self) -> None:
        self._due = self._before = time.perf_counter()

    def wait(self, rate: float) -> float:
        """Returns the seconds since the last frame began."""
        now = time.perf_counter()
        # Counted from when the last was due, so long sleeps do not add up. Lost time stays lost.
        self._due = max(self._due + 1 / rate, now)
        if self._due > now:
            time.sleep(self._due - now)
        before, self._before = self._before, time.perf_counter()
        return self._before - before
