"""Energy error against CPU time on the default set-up, beside SciPy; and how the command line scales."""

import io
import json
import math
import resource
import subprocess
import time
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
from scipy.integrate import solve_ivp

MASS, GRAVITY, STIFFNESS, REST_LENGTH, DRAG = 10, 9.8, 100, 2, 0.1


def motion(_, state):
    x, y, vx, vy, _ = state
    pull = STIFFNESS * (1 - REST_LENGTH / math.hypot(x, y))
    return [vx, vy, (-pull * x - DRAG * vx) / MASS, (-pull * y - DRAG * vy) / MASS - GRAVITY,
            DRAG * (vx * vx + vy * vy)]


def ledger_error(states):
    x, y, vx, vy, heat = states
    kinetic = MASS / 2 * (vx**2 + vy**2)
    total = kinetic + MASS * GRAVITY * y + STIFFNESS / 2 * (np.hypot(x, y) - REST_LENGTH) ** 2 + heat
    return abs(total).max() / kinetic.max()


def children_seconds():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run_scipy(method, tolerance):
    start = time.process_time()
    states = solve_ivp(motion, (0, 600), [REST_LENGTH, 0, 0, 0, 0], method, np.arange(601.0),
                       rtol=tolerance, atol=tolerance).y
    return time.process_time() - start, ledger_error(states)


def run_springlab(programs, solver, step):
    start = children_seconds()
    csv = subprocess.check_output([programs / "springlab-cli", "simulate", "--duration", "600", "--every", "1",
                                   "--set", f"solver={solver}", "--set", f"timeStep={step}"])
    seconds = children_seconds() - start
    return seconds, ledger_error(np.loadtxt(io.BytesIO(csv), delimiter=",", skiprows=1, usecols=(1, 2, 3, 4, 19)).T)


def run_long(programs, duration, every):
    command = ["/usr/bin/time", "-f", "%M", programs / "springlab-cli", "simulate", "--duration", duration, "--every", every]
    start = children_seconds()
    kilobytes = subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True).stderr
    return children_seconds() - start, int(kilobytes) * 1024 / 1e6


def run_scenario(programs, *scenario):
    """The CPU time, and the time of the last row."""
    start = children_seconds()
    rows = subprocess.run([programs / "springlab-cli", "simulate", *scenario, "--duration", "600", "--every", "1"],
                          capture_output=True, check=False).stdout.splitlines()
    return children_seconds() - start, float(rows[-1].split(b",")[0])


def first_bodies(count, folder):
    world = json.loads((Path(__file__).parent / "world-eight.json").read_text())
    world["bodies"] = world["bodies"][:count]
    file = folder / f"{count}.json"
    file.write_text(json.dumps(world))
    return file


def medians(runs):
    """Round by round, so that a slow spell of the machine falls on every run alike."""
    rounds = [[run() for run in runs] for _ in range(7)]
    return [[median(column) for column in zip(*results)] for results in zip(*rounds)]


def table(programs):
    yield "| Solver | Step or tolerance | CPU time | Ledger error |"
    yield "|---|---|---|---|"
    rows = [("`accurate`", "adaptive", partial(run_springlab, programs, "accurate", 0.01))]
    for solver in ("rk4", "verlet", "semi-implicit-euler", "euler"):
        for step in (0.001, 0.0001) if solver == "euler" else (0.01, 0.001):
            rows.append((f"`{solver}`", f"{step} s", partial(run_springlab, programs, solver, step)))
    for method, tolerance in (("DOP853", 1e-12), ("RK45", 1e-6)):
        rows.append((f"SciPy {method}", f"{tolerance:g}", partial(run_scipy, method, tolerance)))
    for (name, setting, _), (seconds, error) in zip(rows, medians([run for *_, run in rows])):
        yield f"| {name} | {setting} | {1000 * seconds:.0f} ms | {error:.0e} |"
    yield ""
    yield "| `--duration` | `--every` | CPU time | Memory |"
    yield "|---|---|---|---|"
    sizes = (("600", "0.01"), ("6000", "0.01"), ("600", "0.001"))
    for (duration, every), (seconds, megabytes) in zip(sizes, medians([partial(run_long, programs, *size) for size in sizes])):
        yield f"| {duration} | {every} | {seconds:.2f} s | {megabytes:.0f} MB |"
    yield ""
    data = Path(__file__).parent.parent / "data"
    yield "| Apparatus or world | CPU time | Times the opening scene |"
    yield "|---|---|---|"
    files = sorted(data.glob("apparatus/*.json")) + sorted(data.glob("world/*.json"))
    (opening, _), *costs = medians([partial(run_scenario, programs)] + [partial(run_scenario, programs, file) for file in files])
    for file, (seconds, reached) in zip(files, costs):
        halt = "" if reached == 600 else f", to its halt at {reached:.0f} s"
        yield f"| `{file.stem}`{halt} | {1000 * seconds:.0f} ms | {seconds / opening:.0f} |"
    yield ""
    yield "| Bodies in contact | CPU time | Times two bodies |"
    yield "|---|---|---|"
    with TemporaryDirectory() as folder:
        counts = (2, 4, 8)
        costs = medians([partial(run_scenario, programs, first_bodies(count, Path(folder))) for count in counts])
    for count, (seconds, _) in zip(counts, costs):
        yield f"| {count} | {1000 * seconds:.0f} ms | {seconds / costs[0][0]:.1f} |"
