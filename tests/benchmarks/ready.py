"""Every ready scene in Present, at 1920×1080 and at 4K: the middle one and the worst."""

import subprocess
from statistics import median

from frames import BOARD, FULL, play

SECONDS = 3


def table(programs):
    listing = subprocess.check_output([programs / "springlab-cli", "presets"], text=True)
    ids = [line.split()[0] for line in listing.splitlines()]
    yield "| Screen | Median frames/s | Fewest | Median cores | Most |"
    yield "|---|---|---|---|---|"
    for size in FULL, BOARD:
        runs = {each: play(programs, f"present-{each}", "software", size, SECONDS) for each in ids}
        slowest = min(ids, key=lambda each: runs[each]["rate"])
        dearest = max(ids, key=lambda each: runs[each]["cores"])
        rate, cores = (median(run[key] for run in runs.values()) for key in ("rate", "cores"))
        yield (
            f"| {size[0]}×{size[1]} | {rate:.1f} | {runs[slowest]['rate']:.1f} (`{slowest}`)"
            f" | {cores:.2f} | {runs[dearest]['cores']:.2f} (`{dearest}`) |"
        )
