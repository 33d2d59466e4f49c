"""Times ten simulated minutes of the default set-up in springlab-cli and in SciPy's DOP853.

    python3 scripts/compare-scipy.py [PATH_OF_SPRINGLAB_CLI]

The program's time includes starting it and writing CSV; SciPy's is the call to solve_ivp alone.
"""

import io
import math
import subprocess
import sys
import time

import numpy as np
from scipy.integrate import solve_ivp

MASS, GRAVITY, STIFFNESS, REST_LENGTH, DRAG = 10, 9.8, 100, 2, 0.1


def motion(_, state):
    x, y, vx, vy, _ = state
    pull = STIFFNESS * (1 - REST_LENGTH / math.hypot(x, y))
    return [vx, vy, (-pull * x - DRAG * vx) / MASS, (-pull * y - DRAG * vy) / MASS - GRAVITY,
            DRAG * (vx * vx + vy * vy)]


def scipy_states():
    return solve_ivp(motion, (0, 600), [REST_LENGTH, 0, 0, 0, 0], "DOP853", np.arange(601.0),
                     rtol=1e-12, atol=1e-12).y


def springlab_states():
    program = sys.argv[1] if len(sys.argv) > 1 else "build/bin/springlab-cli"
    csv = subprocess.check_output([program, "simulate", "--duration", "600", "--every", "1"])
    return np.loadtxt(io.BytesIO(csv), delimiter=",", skiprows=1, usecols=(1, 2, 3, 4, 19)).T


for name, solve in (("SciPy", scipy_states), ("SpringLab", springlab_states)):
    seconds = math.inf
    for _ in range(7):
        start = time.perf_counter()
        x, y, vx, vy, heat = solve()
        seconds = min(seconds, time.perf_counter() - start)
    kinetic = MASS / 2 * (vx**2 + vy**2)
    total = kinetic + MASS * GRAVITY * y + STIFFNESS / 2 * (np.hypot(x, y) - REST_LENGTH) ** 2 + heat
    print(f"{name:10} {seconds:.3f} s, ledger error {abs(total).max() / kinetic.max():.1e}")
