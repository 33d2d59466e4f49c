"""From launch to SpringLab's first drawn frame, and to KDE Step's window appearing."""

import os
import subprocess
import time
from statistics import median


def seconds_until(stream, start, words):
    for line in stream:
        if words in line:
            return time.perf_counter() - start
    raise RuntimeError(f"never saw “{words}”")


def springlab_first_frame(programs):
    logging = {"QT_LOGGING_RULES": "qt.scenegraph.time.renderloop=true", "QT_FORCE_STDERR_LOGGING": "1"}
    start = time.perf_counter()
    with subprocess.Popen([programs / "springlab"], stderr=subprocess.PIPE, text=True, env=os.environ | logging) as app:
        seconds = seconds_until(app.stderr, start, "rendered")
        app.kill()
    return seconds


def step_window():
    watch = ["stdbuf", "-oL", "xev", "-root", "-event", "substructure"]
    with subprocess.Popen(watch, stdout=subprocess.PIPE, text=True) as events:
        time.sleep(0.3)
        start = time.perf_counter()
        with subprocess.Popen(["step"], stderr=subprocess.DEVNULL) as app:
            seconds = seconds_until(events.stdout, start, "MapNotify")
            app.kill()
        events.kill()
    return seconds


def table(programs):
    ours, theirs = zip(*[(springlab_first_frame(programs), step_window()) for _ in range(9)])
    yield "| Launch | Time |"
    yield "|---|---|"
    yield f"| SpringLab, to its first drawn frame | {median(ours):.2f} s |"
    yield f"| KDE Step, to its window, not yet drawn | {median(theirs):.2f} s |"
