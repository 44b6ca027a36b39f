"""The real game in a real window."""

import os
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.desktop import MISSING, Desktop, until

MAIN = Path(__file__).parents[2] / "main.py"


@pytest.fixture
def play(desktop, tmp_path):
    return lambda *flags: desktop.launch(
        [sys.executable, MAIN, "--data-dir", tmp_path / "real", *flags], cwd=tmp_path
    )


def test_a_round_is_won_in_a_full_screen_window(desktop, play):
    process = play()
    until(lambda: desktop.geometry == (0, 0, *desktop.size), "full screen")
    desktop.key("Return")
    desktop.win_by_keys()
    desktop.quit(process)


def test_clicks_land_after_f11_and_a_resize(desktop, play, start):
    play("--puzzle", "triangle-3-b-16")
    desktop.wait_for_title("0/5")
    desktop.key("F11")
    until(lambda: desktop.geometry[2:] == (1280, 720), "a window")
    desktop.run("xdotool", "getactivewindow", "windowsize", 1024, 768)
    until(lambda: desktop.geometry[2:] == (1024, 768), "the new size")

    def click(*moves):
        twin = start(size=desktop.geometry[2:], puzzle="triangle-3-b-16")
        for move in moves:
            desktop.click(*twin.pixel(twin.scene.board.view.placement.buttons[move - 1]))

    click(1, 3, 1)
    desktop.wait_for_title("3/5")
    desktop.key("alt+Return")
    until(lambda: desktop.geometry == (0, 0, *desktop.size), "full screen")
    click(3, 2)
    desktop.wait_for_title("5/5 - won")


def test_a_held_key_is_one_move_even_across_f11_and_mashing_loses_none(desktop, play):
    play("--puzzle", "triangle-9-a-5000", "--windowed")
    desktop.wait_for_title("0/11")
    desktop.run("xdotool", "keydown", "2", "sleep", 1.2, "key", "F11", "sleep", 1, "keyup", "2")
    desktop.run("xdotool", "key", "--delay", 1, *"123" * 10)
    desktop.wait_for_title("31/11")
    time.sleep(0.5)
    assert desktop.title.endswith("31/11")


def test_a_killed_game_continues_where_it_was(desktop, play):
    process = play("--puzzle", "triangle-3-b-16")
    desktop.wait_for_title("0/5")
    desktop.key(1, 3, 1)
    desktop.wait_for_title("3/5")
    time.sleep(0.5)  # The last move is no longer being made.
    process.kill()
    until(lambda: not desktop.title, "the window to go")
    play()
    desktop.key("Return", 3, 2)
    desktop.wait_for_title("5/5 - won")


def test_codes_go_through_the_real_keyboard_and_clipboard(desktop, play):
    play("--puzzle", "hexagon-3-h-4.19", "--windowed")
    desktop.wait_for_title("0/")
    desktop.key("ctrl+c")
    until(lambda: desktop.run("xclip", "-o", "-sel", "clip") == "hexagon-3-h-4.19", "the copy")
    desktop.key("ctrl+v")
    until(lambda: desktop.title == "Leap Fractal", "the place to type")
    desktop.run("xdotool", "type", ".22")
    desktop.key("Return")
    desktop.wait_for_title("hexagon-3-h-4.19.22 - 0/")


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a desktop")
def test_with_no_desktop_it_says_so(tmp_path):
    env = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and "SDL_" not in k}
    command = [sys.executable, MAIN, "--data-dir", tmp_path]
    env["XDG_RUNTIME_DIR"] = str(tmp_path)
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert "cannot open a window" in done.stderr


@pytest.mark.skipif(bool(MISSING), reason=f"needs {', '.join(MISSING)}")
@pytest.mark.parametrize(
    ("screen", "after_f11", "windowed"),
    [((1024, 600), (924, 520), (924, 520)), ((3840, 2160), (2560, 1440), (1280, 720))],
)
def test_the_window_suits_the_desktop(tmp_path, screen, after_f11, windowed):
    def wholly_in_sight(size):
        until(lambda: desktop.geometry[2:] == size, f"a window of {size}", 20)
        left, top, width, height = desktop.geometry
        return 0 <= left <= screen[0] - width and 0 < top <= screen[1] - height

    desktop, command = Desktop(screen), [sys.executable, MAIN, "--data-dir", tmp_path]
    try:
        process = desktop.launch(command)
        until(lambda: desktop.geometry == (0, 0, *screen), "full screen")
        desktop.key("F11")
        assert wholly_in_sight(after_f11)
        desktop.quit(process)
        desktop.launch([*command, "--windowed"])
        assert wholly_in_sight(windowed)
    finally:
        desktop.close()


def test_the_desktop_knows_the_window_by_our_name(desktop, play):
    play("--windowed")
    window = desktop.run("xdotool", "getactivewindow")
    assert desktop.run("xprop", "-id", window, "WM_CLASS").endswith('"leap-fractal"')
