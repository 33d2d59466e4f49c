"""bench.py BIN_FOLDER [frames] [ready] [launch] [solver]: prints the benchmark's tables as Markdown."""

import os
import sys
import tempfile
from pathlib import Path

import frames
import launch
import ready
import solver

programs = Path(sys.argv[1])
parts = {"frames": frames, "ready": ready, "launch": launch, "solver": solver}
with tempfile.TemporaryDirectory() as home:
    os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home, XDG_RUNTIME_DIR=home, LC_ALL="C.UTF-8")
    for name in sys.argv[2:] or parts:
        for line in parts[name].table(programs):
            print(line, flush=True)
        print()
