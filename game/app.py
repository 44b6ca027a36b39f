"""The fixed-timestep loop and the stack of scenes."""

import gc
import os
import sys
import time
from math import inf

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.memory import keep_scratch_memory
from game.rules.clock import TICK
from game.rules.notation import parse_code
from game.scenes import doors
from game.scenes.context import Context
from game.scenes.title import TitleScene
from game.settings import Launch
from game.storage.folders import data_folder
from game.ui.canvas import Canvas
from game.ui.display import NAME, NoDisplay
from game.ui.draw.painter import Painter
from game.ui.input.events import Action, Event, PointerDown, Press
from game.ui.navigation import Home, Outcome, Pop, Push, Quit, Replace, Screen
from game.ui.widgets.kinds import Widget

#: After a longer stall than this the game does not try to catch up.
LONGEST_FRAME = 0.25
#: How often a still screen looks for input.
IDLE_RATE = 60
#: While something moves, panels are painted only this many seconds into a frame. The rest wait.
PANEL_TIME = 0.0006

_NEEDS_REDRAW = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)


class App:
    def __init__(self, launch: Launch) -> None:
        keep_scratch_memory()
        self.context = Context(launch)
        self.scenes: list[Screen] = [TitleScene(self.context)]
        self.running = True
        self._launch = launch
        self.canvas = Canvas(self.context.display.surface, self.context.style)
        self._unspent = 0.0
        self._redraw = self._whole_picture = True
        self._was_moving = False
        self._toast = ""
        self._since_drawn = 0.0
        self._listed: list[Widget] = []
        #: Where the window no longer shows the canvas.
        self._spoilt: list[pygame.Rect] = []
        if launch.puzzle:
            self.scenes.append(doors.puzzle(self.context, parse_code(launch.puzzle)))
        self.scene.enter()

    @property
    def scene(self) -> Screen:
        return self.scenes[-1]

    def run(self) -> None:
        self.frame(0)
        if self._launch.first_frame_only:
            print(f"first frame at {time.time():.6f}", flush=True)
            return
        self.start_devices()
        self.loop()

    def loop(self) -> None:
        clock, before = pygame.Clock(), time.perf_counter()
        while self.running:
            clock.tick(self.context.display.refresh_rate if self.scene.animating else IDLE_RATE)
            now = time.perf_counter()
            self.frame(now - before)
            before = now

    def start_devices(self) -> None:
        """These can be slow, so they wait until there is something on the screen."""
        self.context.display.set_icon()
        self.context.controls.pads.start()
        if not self._launch.mute:
            self.context.audio.start()
        gc.freeze()  # Or a collection walks all of numpy and pygame, and takes two frames.
        gc.set_threshold(20_000)  # Play makes next to no cycles, so collections are only pauses.

    def frame(self, seconds: float) -> None:
        if self.step(seconds):
            self.context.display.window.flip()

    def step(self, seconds: float) -> bool:
        """All of a frame but the flip. Returns whether there is a new picture to show."""
        context, started = self.context, time.perf_counter()
        context.store.flush()
        self._unspent += min(seconds, LONGEST_FRAME)
        self._since_drawn += seconds
        while self._unspent >= TICK - 1e-9:
            self._unspent -= TICK
            self._tick()
        context.audio.keep_music_going()
        context.toasts.update(min(seconds, LONGEST_FRAME))
        events = pygame.event.get()
        self._follow_window()
        for event in events:
            if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
                self.running = False
            elif event.type in _NEEDS_REDRAW:
                self.redraw_all()
            scale = context.style.scale / context.display.density
            for meaning in context.controls.translate(event, scale):
                self._dispatch(meaning)
        return self._draw(started)

    def redraw_all(self) -> None:
        self._redraw = self._whole_picture = True
        self._spoilt = [self.context.display.surface.get_rect()]

    def close(self) -> None:
        self.scene.leave()
        self.context.store.close()
        self.context.audio.close()
        self.context.controls.pads.close()

    def _tick(self) -> None:
        if repeat := self.context.controls.update(TICK):
            self._dispatch(repeat)
        # The frame in which something comes to rest must be drawn too.
        self._redraw |= self.scene.animating and not self.scene.frame_limit
        self.go(self.scene.update())

    def _dispatch(self, event: Event) -> None:
        self._redraw = True
        if isinstance(event, Press) and event.action is Action.FULL_SCREEN:
            self.context.set_full_screen(not self.context.display.full_screen)
            self.scene.stale = True
            return
        if isinstance(event, Press | PointerDown):
            self.context.store.flush()  # So that at most one move is ever unsaved.
        scene = self.scene
        scene.refresh()
        outcome = scene.handle(event)
        scene.stale = True
        self.go(outcome)

    def go(self, outcome: Outcome) -> None:
        if outcome is None:
            return
        if isinstance(outcome, Quit):
            self.running = False
            return
        self.scene.leave()
        match outcome:
            case Push(scene):
                self.scenes.append(scene)
            case Replace(scene):
                self.scenes[-1] = scene
            case Pop(scene):
                self.scenes.pop()
                self.scenes[-1] = scene or self.scene
            case Home(scene):
                self.scenes[1:] = [scene] if scene else []
        self.context.controls.forget_held()
        self.scene.enter()
        self.scene.refresh()  # So that it knows what is under the pointer before it is drawn.
        self.redraw_all()

    def _follow_window(self) -> None:
        context = self.context
        if context.display.follow_size():
            self.redraw_all()
        if context.style != self.canvas.style:
            self.canvas = Canvas(context.display.surface, context.style)
            self.scene.stale = self._redraw = True

    def _draw(self, started: float) -> bool:
        context, scene = self.context, self.scene
        due = self._since_drawn * (scene.frame_limit or 1000) >= 0.9
        told = self._toast != context.toasts.shown
        waiting = self._redraw or scene.stale or self.canvas.behind
        if not (waiting or told or (scene.animating and due)):
            return False
        self._follow_window()
        self._redraw, self._toast, self._since_drawn = False, context.toasts.shown, 0
        before = time.perf_counter()
        scene.prepare()
        started += time.perf_counter() - before  # That work keeps to a budget of its own.
        scene.refresh()
        if scene.group.widgets is not self._listed:
            self._listed = scene.group.widgets
            self.canvas.want(scene.group.looks())
        context.display.set_caption(scene.caption)
        painter = Painter(context.display.surface, self.canvas.style)
        whole = painter.surface.get_rect()
        hurried = (scene.animating or self._was_moving) and not self._whole_picture
        self._spoilt += self.canvas.paint(started + PANEL_TIME if hurried else inf)
        self._whole_picture, self._was_moving = False, scene.animating
        self.canvas.restore(painter.surface, self._spoilt)
        scene.draw(painter, max(0.0, self._unspent))
        context.toasts.draw(painter)
        self._spoilt = [whole] if self._toast else [*map(painter.rect, scene.drawn_over)]
        return True


def play(launch: Launch) -> int:
    """Runs the game until it is quit, and returns the exit status."""
    app = None
    try:
        app = App(launch)
        app.run()
    except NoDisplay as error:
        print(f"{NAME} cannot open a window: {error}.", file=sys.stderr)
        return 1
    except Exception as error:  # noqa: BLE001 - the last resort: it is logged and shown.
        _apologise(error, launch, app)
        return 1
    finally:
        if app:
            app.close()
        pygame.quit()
    return 0


def _apologise(error: Exception, launch: Launch, app: App | None) -> None:
    from game.storage.crash_log import report_crash

    message = report_crash(error, launch.data_dir or data_folder())
    print(message, file=sys.stderr)
    try:
        if app:
            app.context.store.close()
            app.context.display.window.hide()  # Or a full screen could cover the message.
        pygame.display.message_box(NAME, message, message_type="error")
    except pygame.error as failure:
        print(f"No message box could be shown: {failure}", file=sys.stderr)
