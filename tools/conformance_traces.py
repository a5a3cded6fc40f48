"""Holds `skulk compare` to recorded Quake matches: to a divergence that is worked out here by other means, to the
figures that are known for them, and to their own counts of deaths and points."""

import csv
import math
from collections import defaultdict
from pathlib import Path
from statistics import median

from refereeing import answer

# A file, a role, and the seconds from which and before which its rows count.
Side = tuple[str, str, float, float]
FIRST_HALF: Side = ("dm4-2-humans", "human", 0, 300)
SECOND_HALF: Side = ("dm4-2-humans", "human", 300, 1e6)
# With the divergence to two places, where it is known.
PAIRS: list[tuple[Side, Side, float | None]] = [
    (FIRST_HALF, SECOND_HALF, 0.07), (("dm4-1-human-4-bots", "bot", 0, 1e6), SECOND_HALF, 0.20),
    (("dm2-8-humans", "human", 0, 1e6), ("dm2-1-human-3-bots", "bot", 0, 1e6), None)]
TOLERANCE = 0.001  # Bits. The two differ in what the last row of a life weighs.


def read_rows(path: Path) -> list[dict[str, str]]:
    with path.open(newline="") as file:
        return list(csv.DictReader(file))


def shares(traces: Path, side: Side) -> dict[tuple[int, int], float]:
    name, role, start, end = side
    tracks = defaultdict(list)
    for row in read_rows(traces / f"{name}.csv"):
        if row["role"] == role and start <= float(row["time"]) < end:
            tracks[row["agent"]].append(row)
    seconds: dict[tuple[int, int], float] = defaultdict(float)
    for rows in tracks.values():
        steps = [float(later["time"]) - float(row["time"]) for row, later in zip(rows, rows[1:])]
        usual = median(steps)
        for row, step in zip(rows, [*steps, usual]):
            cell = math.floor(float(row["x"]) / 2), math.floor(float(row["y"]) / 2)
            seconds[cell] += step if step < 2 * usual else usual
    total = sum(seconds.values())
    return {cell: amount / total for cell, amount in seconds.items()}


def entropy(parts: list[float]) -> float:
    return -sum(part * math.log2(part) for part in parts)


def check_pair(program: Path, traces: Path, sides: tuple[Side, Side], known: float | None) -> list[str]:
    first, second = (shares(traces, side) for side in sides)
    mixed = [(first.get(cell, 0) + second.get(cell, 0)) / 2 for cell in first | second]
    expected = entropy(mixed) - (entropy(list(first.values())) + entropy(list(second.values()))) / 2
    flags = [word for letter, (name, *filters) in zip("ab", sides)
             for flag, value in zip(["trace", "role", "from", "to"], [traces / f"{name}.csv", *filters])
             for word in (f"--{letter}-{flag}", value)]
    ours = answer(program, "compare", *flags, "--json")["divergence"]
    title = " against ".join(f"{name} ({role}, from {start} s)" for name, role, start, _ in sides)
    print(f"{title}: {ours:.4f}, and {expected:.4f} here")
    wrong = abs(ours - expected) > TOLERANCE or (known is not None and abs(ours - known) > 0.005 + TOLERANCE)
    return [f"{title}: the divergence is {ours}, not {expected} or {known}"] if wrong else []


def check_counts(program: Path, events: Path) -> list[str]:
    trace = events.with_name(events.name.replace(".events", ""))
    ours = answer(program, "compare", trace, trace, "--json")
    rows = read_rows(events)
    deaths = sum(row["event"] == "death" for row in rows)
    points = sum(max(0, int(row["value"])) for row in rows if row["event"] == "score")
    kills = ours["a"]["kills"]
    print(f"{trace.name}: {ours['a']['deaths']} of {deaths} deaths, {kills} kills for {points} points, {ours['up']} up")
    # A blast that also kills its owner or a team-mate leaves the score as it was, so kills may exceed points.
    right = ours["a"]["deaths"] == deaths and points <= kills <= 1.05 * points and ours["up"] == "z"
    return [] if right else [f"{trace.name}: the deaths, the kills or the way up are wrong"]


def check_traces(program: Path, traces: Path) -> list[str]:
    print()
    faults = [fault for first, second, known in PAIRS for fault in check_pair(program, traces, (first, second), known)]
    return faults + [fault for events in sorted(traces.glob("*.events.csv")) for fault in check_counts(program, events)]
