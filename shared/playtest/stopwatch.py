"""Presses keys in the game that has the X11 desktop, and times what the screen and the sound card make of them.

Usage: stopwatch.py latency TRIALS X Y STEP... | stall STEP...
A step is +KEY (press), -KEY (release), X,Y (click there), or seconds to wait. Those that end in ! are timed.
For `latency`, it must change the 24 pixels square at X, Y, and make a sound louder than those before it.
`stall` gives the longest wait for a frame in the second after each. Either prints one line of JSON.
"""

import array
import json
import math
import os
import random
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from typing import TypeVar

from Xlib import XK, X, display
from Xlib.ext import damage, xtest

SIDE = 24
# Of 255, in the mean of the square.
VISIBLE = 6
HERTZ = 60
RATE = 44100
# With music playing, this many silent samples in a row are a gap.
GAP = bytes(4 * 32)

Result = TypeVar("Result")
Corner = tuple[int, int]


class Screen:
    def __init__(self) -> None:
        self.server = display.Display()
        self.root = self.server.screen().root
        self.server.damage_query_version()
        self.root.damage_create(damage.DamageReportRawRectangles)

    def work(self, step: str) -> None:
        if "," in step:
            x, y = map(int, step.split(","))
            xtest.fake_input(self.server, X.MotionNotify, x=x, y=y)
            xtest.fake_input(self.server, X.ButtonPress, 1)
            xtest.fake_input(self.server, X.ButtonRelease, 1)
        elif step[0] in "+-":
            key = self.server.keysym_to_keycode(XK.string_to_keysym(step[1:]))
            xtest.fake_input(self.server, X.KeyPress if step[0] == "+" else X.KeyRelease, key)
        else:
            time.sleep(float(step))
        self.server.flush()

    def square(self, corner: Corner) -> bytes:
        return bytes(self.root.get_image(*corner, SIDE, SIDE, X.ZPixmap, 0xFFFFFF).data)

    def next_frame(self) -> float:
        """A frame may come in bands, of which the last reaches the bottom."""
        while True:
            area = getattr(self.server.next_event(), "area", None)
            if area and area.y + area.height >= self.server.screen().height_in_pixels:
                return time.monotonic()

    def frames_after(self, step: str, is_last: Callable[[float], bool]) -> list[float]:
        """The time of the step, and that of each frame after it."""
        self.server.sync()
        while self.server.pending_events():
            self.server.next_event()
        self.work(step)
        times = [time.monotonic(), self.next_frame()]
        while not is_last(times[-1] - times[0]):
            times.append(self.next_frame())
        return times

    def answer(self, step: str, corner: Corner) -> list[float]:
        # At any point of a frame.
        time.sleep(random.uniform(0, 0.05))
        before = self.square(corner)

        def shows(seconds: float) -> bool:
            if seconds > 2:
                sys.exit(f"{step} changed nothing at {corner}")
            return statistics.fmean(abs(old - new) for old, new in zip(before, self.square(corner))) > VISIBLE

        return self.frames_after(step, shows)

    def play(self, steps: Sequence[str], timed: Callable[[str], Result]) -> list[Result]:
        """Gives what `timed` makes of each step that is marked."""
        results = []
        for step in steps:
            if step.endswith("!"):
                results.append(timed(step[:-1]))
            else:
                self.work(step)
        return results


class Ear(threading.Thread):
    def __init__(self) -> None:
        super().__init__(daemon=True)
        command = f"parec --device=out.monitor --format=float32le --channels=1 --rate={RATE} --latency-msec=4"
        self.recorder = subprocess.Popen(command.split(), stdout=subprocess.PIPE)
        self.blocks: list[tuple[float, bytes]] = []
        self.start()

    def run(self) -> None:
        assert self.recorder.stdout
        while block := os.read(self.recorder.stdout.fileno(), 1 << 16):
            self.blocks.append((time.monotonic(), block))

    def between(self, start: float, end: float) -> Iterator[tuple[float, float]]:
        """A card hands over a block as it starts to play it."""
        for arrival, block in self.blocks:
            if start <= arrival < end:
                yield from ((arrival + at / RATE, abs(sample)) for at, sample in enumerate(array.array("f", block)))

    def onset(self, start: float) -> float:
        loud = 1.5 * max(level for _, level in self.between(start - 0.2, start))
        return next((when for when, level in self.between(start, start + 0.5) if level > loud), float("inf"))

    def gaps(self) -> int:
        return sum(1 for sound in b"".join(block for _, block in self.blocks).split(GAP)[1:] if any(sound))


def latency(trials: str, x: str, y: str, *steps: str) -> dict[str, float]:
    screen, ear = Screen(), Ear()
    try:
        # Until the recorder has started.
        time.sleep(1)
        answers = screen.play(steps * int(trials), lambda step: screen.answer(step, (int(x), int(y))))
    finally:
        ear.recorder.terminate()
    return {
        # Xvfb has no vsync. Where frames outrun a screen, those of the screen count.
        "frames": statistics.median(
            min(len(times) - 1, math.ceil((times[-1] - times[0]) * HERTZ)) for times in answers
        ),
        "picture_ms": 1000 * statistics.median(times[-1] - times[0] for times in answers),
        # The event is in the tick that runs once the frame before its own has been shown.
        "sound_ms": 1000 * statistics.median(ear.onset(times[0]) - times[-2] for times in answers),
        "gaps": ear.gaps(),
    }


def stall(*steps: str) -> list[float]:
    screen = Screen()
    runs = screen.play(steps, lambda step: screen.frames_after(step, lambda seconds: seconds > 1))
    return [1000 * max(after - before for before, after in zip(times, times[1:])) for times in runs]


commands: dict[str, Callable[..., object]] = {"latency": latency, "stall": stall}
print(json.dumps(commands[sys.argv[1]](*sys.argv[2:])))
