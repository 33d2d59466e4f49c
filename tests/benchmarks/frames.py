"""Frame rates of the real window, beside an empty one and plain LineSeries."""

import json
import os
import subprocess
from statistics import median

ROUNDS = int(os.environ.get("SPRINGLAB_BENCH_ROUNDS", "3"))
SECONDS = 8
BACK_ENDS = {"software": {"QT_QUICK_BACKEND": "software"}, "OpenGL": {"QSG_RHI_BACKEND": "opengl"}}
FULL, BOARD = (1920, 1080), (3840, 2160)
SCENES = [
    ("Empty window", "Empty.qml", "software", FULL),
    ("Presenting the opening scene", "present", "software", FULL),
    ("The same at 4K", "present", "software", BOARD),
    ("Inking while it plays", "present-ink", "software", FULL),
    ("The same at 4K", "present-ink", "software", BOARD),
    ("Presenting two balls", "present-two-balls", "software", FULL),
    ("The same at 4K", "present-two-balls", "software", BOARD),
    ("Dragging a block along a slope", "present-drag", "software", FULL),
    ("The same at 4K", "present-drag", "software", BOARD),
    ("Every arrow, trail, both charts", "demo", "software", FULL),
    ("Plain LineSeries, no stage", "PlainSeries.qml", "software", FULL),
    ("Empty window", "Empty.qml", "OpenGL", FULL),
    ("Every arrow, trail, both charts", "demo", "OpenGL", FULL),
    ("Two runs compared", "compare", "software", FULL),
    ("Scrubbing", "scrub", "software", FULL),
    ("Charts of the whole hour", "hour", "software", FULL),
    ("Two balls, the whole hour", "apparatus-hour", "software", FULL),
    ("Four bodies, the whole hour", "world-hour", "software", FULL),
    ("Eight bodies in contact at 4×", "world-eight", "software", FULL),
    ("Minute 1", "minute-1", "software", FULL),
    ("Minute 60", "minute-60", "software", FULL),
    ("Minute 120", "minute-120", "software", FULL),
    ("Stiffest spring at 4×", "stiffest", "software", FULL),
    ("Heaviest drag at 4×", "heaviest-drag", "software", FULL),
    ("Paused", "paused", "software", FULL),
]


def play(programs, scene, back_end, size, seconds=SECONDS):
    command = [programs / "springlab-bench", scene, str(seconds), *map(str, size)]
    if size == BOARD:  # Present fills its screen, so this needs one of its own
        command = ["xvfb-run", "-a", "-s", f"-screen 0 {size[0]}x{size[1]}x24", *command]
    return json.loads(subprocess.check_output(command, env=os.environ | BACK_ENDS[back_end]))


def table(programs):
    # Round by round, so that a slow spell of the machine falls on every scene alike.
    rounds = [[play(programs, *scene[1:]) for scene in SCENES] for _ in range(ROUNDS)]
    yield "| Scene | Back end | Frames/s | Of empty | 99th percentile | CPU a frame | Cores | Memory | Speed |"
    yield "|---|---|---|---|---|---|---|---|---|"
    for (name, scene, back_end, _), runs in zip(SCENES, zip(*rounds)):
        at = {key: median(run[key] for run in runs) for key in runs[0]}
        if scene == "Empty.qml":
            ceiling = at["rate"]
        pace = f"{at['rate']:.1f} | {at['rate'] / ceiling:.0%} | {at['p99']:.0f} ms | {at['cpuPerFrame']:.1f} ms"
        if scene == "paused":
            pace = f"{at['drawn'] / SECONDS:.1f} | | |"
        speed = "" if scene.endswith(".qml") or scene in ("scrub", "paused", "present-drag") else f"{at['speed']:.2f}×"
        yield f"| {name} | {back_end} | {pace} | {at['cores']:.3f} | {at['megabytes']:.0f} MB | {speed} |"
