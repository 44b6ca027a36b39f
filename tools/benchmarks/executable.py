"""The folder build: its size, and its first frame against the source's."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from tools.benchmarks.figures import Figure
from tools.benchmarks.startup import FROM_SOURCE, first_frames
from tools.bootstrap import ROOT

_PROGRAMS = {
    "win32": "leap-fractal/leap-fractal.exe",
    "darwin": "Leap Fractal.app/Contents/MacOS/leap-fractal",
}


def measure() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        dist = Path(folder)
        command = [sys.executable, str(ROOT / "tools" / "build.py"), "--dist", folder]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            raise SystemExit(done.stderr)
        (archive,) = dist.glob("*.zip")
        yield Figure("The zip", archive.stat().st_size / 1e6, "MB", at_most=45)
        program = dist / _PROGRAMS.get(sys.platform, "leap-fractal/leap-fractal")
        source, built = first_frames(FROM_SOURCE, [program])
    yield Figure("The folder build's first frame", built, "ms")
    yield Figure("  over the source's", built / source, "x", at_most=1.25)
