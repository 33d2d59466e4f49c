"""Runs clang-tidy on files in batches: tidy.py BUILD_DIR FILE...

Nearly all of clang-tidy's time goes into Qt's and Boost's headers, so each layer is checked as one
translation unit that includes its files.
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def batch_of(file):
    """physics, app, or one folder of tests."""
    parts = file.relative_to(ROOT).parts
    return "-".join(parts[:2]) if parts[0] == "tests" else parts[0]


def search_flags(command):
    """The include paths and definitions of a compile command."""
    words = iter(shlex.split(command))
    for word in words:
        if word == "-isystem":
            yield word + next(words)
        elif word.startswith(("-I", "-D")):
            yield word


def flags_by_source(build):
    flags = {}
    for entry in json.loads((build / "compile_commands.json").read_text(encoding="utf-8")):
        sources = [Path(entry["file"])]
        if sources[0].parent.name == "Unity":
            sources = map(Path, re.findall(r'#include "(.+)"', sources[0].read_text(encoding="utf-8")))
        for source in sources:
            flags[source.resolve()] = list(search_flags(entry["command"]))
    return flags


def tidy(unit, files, flags):
    lines = []
    for number, file in enumerate(files):
        # Each program in a batch has a main() of its own.
        lines += [f"#define main(...) main{number}(__VA_ARGS__)", f'#include "{file}"', "#undef main"]
    unit.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return subprocess.run(
        ["clang-tidy", "--quiet", f"--config-file={ROOT / '.clang-tidy'}",
         f"--header-filter=^{re.escape(str(ROOT))}/(physics|app|tests)/", str(unit),
         "--", "-std=c++20", "-fPIC", "-Wno-macro-redefined", *flags],
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)


def main(build, *names):
    known = flags_by_source(Path(build))
    batches = defaultdict(list)
    for file in (Path(name).resolve() for name in names):
        batches[batch_of(file)].append(file)

    def check(batch):
        # A source that this build leaves out, such as a fuzzer, borrows the flags of the others.
        own = [flags for source, flags in known.items()
               if source.is_relative_to(ROOT) and batch_of(source) == batch]
        flags = dict.fromkeys(flag for flags in own or known.values() for flag in flags)
        return tidy(Path(folder) / f"{batch}.cpp", batches[batch], flags)

    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        largest_first = sorted(batches, key=lambda batch: -len(batches[batch]))
        failures = [result for result in pool.map(check, largest_first) if result.returncode != 0]
    for failure in failures:
        print(failure.stdout)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
