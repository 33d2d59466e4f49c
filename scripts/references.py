"""Solves the reference cases of tests/data with SciPy, sharing nothing with the C++ code.

    references.py [--write FOLDER]

It needs SciPy (Debian's python3-scipy). It prints how far each stored CSV is from the new solution, and fails if
that is more than rounding and the solver's error explain. --write puts the new CSVs in FOLDER/reference and
FOLDER/apparatus.

Each apparatus is solved in its own coordinates (an angle, a distance along a rail), in stretches of smooth motion
that end at events. It knows only the apparatus that the cases use.
"""

import argparse
import json
import sys
from pathlib import Path

import numpy as np
from scipy.integrate import solve_ivp

DATA = Path(__file__).resolve().parent.parent / "tests" / "data"


class Case:
    """A scenario, and the rows of its motion so far."""

    def __init__(self, path, times):
        self.keys = keys = json.loads(path.read_text(encoding="utf-8"))
        self.m, self.g, self.k = keys["mass"], keys["gravity"], keys["stiffness"]
        self.rest, self.drag, self.law = keys["restLength"], keys["drag"], keys["springLaw"]
        self.position = np.array(keys["position"], float)
        self.velocity = np.array(keys.get("velocity", [0, 0]), float)
        self.times, self.rows, self.now = times, [], 0.0

    def done(self):
        return len(self.rows) == len(self.times)

    def tension(self, length, stretched):
        """The law of one side of the natural length, carried smoothly past it."""
        when_short = {"hooke": 1, "cord": 0, "always-pull": -1, "push-only": 1}[self.law]
        when_long = 0 if self.law == "push-only" else 1
        return (when_long if stretched else when_short) * self.k * (length - self.rest)

    def follow(self, rates, state, row, events=(), until=np.inf):
        """Goes on until one of `events` falls through zero, and gives that event and the state there."""
        def solve(start, state, end, events=None):
            result = solve_ivp(rates, (start, end), state, "DOP853", events=events,
                               rtol=2.3e-14, atol=1e-15, max_step=0.005)
            if not result.success:
                raise RuntimeError(result.message)
            return result

        for event in events:
            event.terminal, event.direction = True, -1
        while not self.done():
            # Each row ends a step, since interpolation is less exact than the steps.
            due = self.times[len(self.rows)]
            if (end := min(due, until)) > self.now:
                result = solve(self.now, state, end, list(events))
                self.now, state = result.t[-1], result.y[:, -1]
                if result.status == 1:
                    return next(event for event, at in zip(events, result.t_events) if at.size), state
            if self.now >= until:
                break
            self.rows.append({"t": due, **row(due, state)})
        return None, state

    def ball(self, position, velocity, heat=0.0, **more):
        return {"x": position[0], "y": position[1], "vx": velocity[0], "vy": velocity[1],
                "kinetic": self.m * np.dot(velocity, velocity) / 2, "heat": heat, **more}


def on_a_spring(case):
    """State: position, velocity, heat, and the work of a shaken anchor."""
    drive = case.keys.get("anchor", {})
    amplitude, omega = np.array(drive.get("amplitude", [0, 0])), 2 * np.pi * drive.get("frequency", 0)

    def link(t, s):
        return s[:2] - amplitude * np.sin(omega * t)

    def rates(t, s):
        length, v = np.hypot(*link(t, s)), s[2:4]
        spring = -case.tension(length, stretched) * link(t, s) / length
        damping = case.drag + case.keys.get("quadraticDrag", 0) * np.hypot(*v)
        return [*v, *((spring - damping * v) / case.m - [0, case.g]), damping * v @ v,
                spring @ amplitude * omega * np.cos(omega * t)]

    def kink(t, s):
        return (np.hypot(*link(t, s)) - case.rest) * (1 if stretched else -1)

    def row(t, s):
        x, y = amplitude * np.sin(omega * t)
        return case.ball(s[:2], s[2:4], s[4], outside_work=s[5], anchor_x=x, anchor_y=y)

    state = np.array([*case.position, *case.velocity, 0, 0])
    stretched = np.hypot(*case.position) > case.rest
    if "thread" in case.keys:  # it holds the ball still until it is cut
        along = case.keys["thread"]["to"] - case.position
        pull = -np.array(rates(0, state)[2:4])
        assert np.allclose(pull / np.hypot(*pull), along / np.hypot(*along), atol=1e-12, rtol=0)
        case.follow(lambda t, s: 0 * s, state, row, until=case.keys["edits"][0]["time"])
    while not case.done():
        _, state = case.follow(rates, state, row, [] if case.law == "hooke" else [kink])
        stretched = not stretched


def game_loop(case):
    """Once a frame: the velocity first, and then the position from the new velocity."""
    position, velocity, step, frames = case.position, case.velocity, case.keys["timeStep"], 0
    for time in case.times:
        for _ in range(frames, frames := round(time / step)):
            length = np.hypot(*position)
            force = -case.tension(length, length > case.rest) * position / length - case.drag * velocity
            velocity = velocity + step * (force / case.m - [0, case.g])
            position = position + step * velocity
        case.rows.append({"t": time, **case.ball(position, velocity)})


def on_a_string(case):
    """Taut, the state is the angle from straight down, its rate and the heat. Slack, the ball flies."""
    length, damping = case.rest, case.drag / case.m

    def axes(angle):
        return np.array([np.sin(angle), -np.cos(angle)]), np.array([np.cos(angle), np.sin(angle)])

    def swinging(_, s):
        return [s[1], -case.g / length * np.sin(s[0]) - damping * s[1], case.drag * (length * s[1]) ** 2]

    def flying(_, s):
        return [*s[2:4], *(-damping * s[2:4] - [0, case.g]), case.drag * s[2:4] @ s[2:4]]

    def tension(_, s):
        return length * s[1] ** 2 + case.g * np.cos(s[0])

    def slack(t, s):  # it opens as the cube of the time, so at first it is lost in rounding
        return length - np.hypot(*s[:2]) if t > left + 1e-3 else 1

    def cartesian(s):
        outward, across = axes(s[0])
        return np.array([*(length * outward), *(length * s[1] * across), s[2]])

    def row(_, s):
        return case.ball(s[:2], s[2:4], s[4])

    flight = np.array([*case.position, *case.velocity, 0])
    while not case.done():
        angle = np.arctan2(flight[0], -flight[1])
        outward, across = axes(angle)
        jerk = case.m * (flight[2:4] @ outward) ** 2 / 2
        swing = [angle, flight[2:4] @ across / length, flight[4] + jerk]
        if tension(0, swing) > 0:
            _, swing = case.follow(swinging, swing, lambda t, s: row(t, cartesian(s)), [tension])
        left = case.now
        _, flight = case.follow(flying, cartesian(swing), row, [slack])


def on_a_rail(case):
    """State: the distance along the rail, its rate and the heat."""
    rail = case.keys["rail"]
    sliding = rail.get("friction", 0)
    angle = np.radians(rail["angle"])
    along, across = np.array([np.cos(angle), np.sin(angle)]), np.array([-np.sin(angle), np.cos(angle)])

    def place(s):
        return case.position + s[0] * along

    def load(s):
        length = np.hypot(*place(s))
        return -case.tension(length, stretched) * place(s) / length - [0, case.m * case.g]

    def rates(_, s):
        resistance = way * sliding * abs(load(s) @ across) + case.drag * s[1]
        return [s[1], (load(s) @ along - resistance) / case.m, resistance * s[1]]

    def kink(_, s):
        return (np.hypot(*place(s)) - case.rest) * (1 if stretched else -1)

    def stop(_, s):
        return way * s[1]

    def row(_, s):
        return case.ball(place(s), s[1] * along, s[2])

    events = ([] if case.law == "hooke" else [kink]) + ([stop] if sliding else [])
    state = np.array([0, case.velocity @ along, 0])
    stretched = np.hypot(*case.position) > case.rest
    while not case.done():
        way = np.sign(state[1] or load(state) @ along)
        grip = rail.get("staticFriction", sliding) * abs(load(state) @ across)
        stuck = state[1] == 0 and abs(load(state) @ along) <= grip
        event, state = case.follow((lambda t, s: 0 * s) if stuck else rates, state, row, [] if stuck else events)
        if event is kink:
            stretched = not stretched
        elif event is stop:
            state[1] = 0


def off_a_wall(case):
    """Two balls on a smooth level rail. State: their x and their rates. The second starts against the wall."""
    other = case.keys["anchor"]["mass"]

    def push(_, s):
        return case.k * (case.rest - (s[0] - s[1]))

    def gap(t, s):
        return s[1] - case.keys["wall"] if t > left + 1e-3 else 1

    def row(_, s):
        return {"x": s[0], "anchor_x": s[1], "kinetic": (case.m * s[2] ** 2 + other * s[3] ** 2) / 2}

    _, state = case.follow(lambda t, s: [s[2], 0, push(t, s) / case.m, 0], [case.position[0], 0, 0, 0], row, [push])
    left = case.now
    returned, _ = case.follow(lambda t, s: [s[2], s[3], push(t, s) / case.m, -push(t, s) / other], state, row, [gap])
    assert not returned


def model_for(keys):
    if keys.get("solver") == "semi-implicit-euler":
        return game_loop
    if "wall" in keys:
        return off_a_wall
    if "rail" in keys:
        return on_a_rail
    return on_a_string if keys["springLaw"] == "string" else on_a_spring


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--write", type=Path, metavar="FOLDER")
    options = parser.parse_args()
    agree = True
    # The bound is on a position in m, and on any other number over the larger of itself and 1.
    for folder, form, bound in ("reference", "%.12g", 5.5e-12), ("apparatus", "%.11f", 1e-9):
        for path in sorted((DATA / folder).glob("*.csv")):
            # The stored file says which columns and times are wanted.
            header = path.read_text(encoding="utf-8").splitlines()[0]
            stored = np.loadtxt(path, delimiter=",", skiprows=1)
            names, units = zip(*(heading[:-1].split(" (") for heading in header.split(",")))
            case = Case(path.with_suffix(".json"), stored[:, 0])
            model_for(case.keys)(case)
            table = np.array([[row.get(name, 0) for name in names] for row in case.rows])
            places = np.array(units) == "m"
            error = abs(table - stored)
            place, rest = error[:, places].max(), (error / np.maximum(abs(stored), 1))[:, ~places].max()
            print(f"{folder + '/' + path.stem:32} {place:.1e} m; "
                  f"the rest {error[:, ~places].max():.1e}, or {rest:.1e} of its size")
            agree &= place <= bound and rest <= 2 * bound
            if options.write:
                (options.write / folder).mkdir(parents=True, exist_ok=True)
                np.savetxt(options.write / folder / path.name, table, form, ",", header=header, comments="")
    return 0 if agree else 1


if __name__ == "__main__":
    sys.exit(main())
