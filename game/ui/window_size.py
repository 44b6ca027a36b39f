"""How large a window should be on a desktop."""

from game.settings import DEFAULT_WINDOW, MIN_WINDOW

Size = tuple[int, int]

#: Left for the title bar and for a taskbar or Dock, on whichever side it is.
_MARGIN = (100, 80)
#: The desktop that the default window suits. On a larger one a window takes the same share.
_USUAL_DESKTOP = (1920, 1080)


def suited(desktop: Size) -> Size:
    scale = max(1, min(desktop[0] / _USUAL_DESKTOP[0], desktop[1] / _USUAL_DESKTOP[1]))
    return fitted((round(DEFAULT_WINDOW[0] * scale), round(DEFAULT_WINDOW[1] * scale)), desktop)


def fitted(size: Size, desktop: Size) -> Size:
    """A size that a player chose may fill the desktop. The default leaves room for its frame."""
    frame = _MARGIN[1] if size == DEFAULT_WINDOW else 0
    if size[0] <= desktop[0] and size[1] + frame <= desktop[1]:
        return size
    return _within(size, desktop)


def smallest(desktop: Size) -> Size:
    return _within(MIN_WINDOW, desktop)


def _within(size: Size, desktop: Size) -> Size:
    return min(size[0], desktop[0] - _MARGIN[0]), min(size[1], desktop[1] - _MARGIN[1])
