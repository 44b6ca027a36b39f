"""A measurement beside its target, and the clocks and gauges that take them."""

import os
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

Size = tuple[int, int]
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
ONE_FRAME = 16.7


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    @property
    def met(self) -> bool:
        return (self.at_most is None or self.value <= self.at_most) and (
            self.at_least is None or self.value >= self.at_least
        )


def report(passes: Sequence[Figure]) -> bool:
    """Prints the median and range of a figure's passes. Returns whether the median is on target."""
    values = [figure.value for figure in passes]
    middle, target = passes[0]._replace(value=median(values)), ""
    if middle.at_most is not None:
        target = f"at most {middle.at_most:g}"
    elif middle.at_least is not None:
        target = f"at least {middle.at_least:g}"
    verdict = "" if not target else "ok" if middle.met else "MISS"
    spread = f"{min(values):.2f} to {max(values):.2f}" if len(passes) > 1 else ""
    line = f"  {middle.name:<56}{middle.value:8.2f} {middle.unit:<4}{target:<14}{verdict:<6}"
    print((line + spread).rstrip(), flush=True)
    return middle.met


def milliseconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return (perf_counter() - start) * 1000


def p99(values: Sequence[float]) -> float:
    return sorted(values)[int(len(values) * 0.99)]


def megabytes() -> float:
    """This process's resident memory."""
    if sys.platform == "linux":
        pages = int(Path("/proc/self/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
    if sys.platform == "win32":
        command = ["powershell", "-Command", f"(Get-Process -Id {os.getpid()}).WorkingSet64"]
        return int(subprocess.check_output(command)) / 1e6
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])) * 1024 / 1e6
