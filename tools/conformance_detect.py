"""Holds `skulk detect` to recorded matches, and measures how like the people in them Skulk's own bots turn."""

import csv
import math
import tempfile
from bisect import bisect
from collections import Counter
from pathlib import Path
from statistics import correlation, mean
from typing import Any

from refereeing import answer

LEAST_AUC = 0.95
ROOFTOPS = Path(__file__).resolve().parent.parent / "levels" / "rooftops.json"
RATE_EDGES = [5, 10, 20, 40, 80, 160, 320, 480, 640]  # Degrees a second.
STEP = 0.1  # Seconds.


def degraded(trace: Path, folder: Path) -> Path:
    """A copy with every other row of each agent, and headings rounded to 256 directions."""
    copy = folder / trace.name
    seen: Counter[str] = Counter()
    with trace.open(encoding="utf-8", newline="") as source, copy.open("w", encoding="utf-8", newline="") as target:
        rows = csv.DictReader(source)
        writer = csv.DictWriter(target, rows.fieldnames or [])
        writer.writeheader()
        for row in rows:
            seen[row["agent"]] += 1
            if seen[row["agent"]] % 2:
                writer.writerow(row | {"heading": round(float(row["heading"]) * 256 / 360) * 360 / 256})
    return copy


def check_crossed(program: Path, traces: Path, folder: Path) -> list[str]:
    faults = []
    print("\ntrained on, judged        AUC  windows right: people, bots")
    for taught, tested in [("dm2", "dm4"), ("dm4", "dm2")]:
        training, judged = ([path for path in sorted(traces.glob(f"{level}-*.csv")) if ".events" not in path.name]
                            for level in [taught, tested])
        for name, paths in [(tested, judged), (f"{tested} degraded", [degraded(path, folder) for path in judged])]:
            ours = answer(program, "detect", *paths, "--train", *training, "--json")
            people, bots = ([window["bot_probability"] for agent in ours["agents"] for window in agent["windows"]
                             if window["label"] == label] for label in ["human", "bot"])
            area = mean((bot > person) + (bot == person) / 2 for bot in bots for person in people)
            print(f"{taught + ', ' + name:<22}{area:7.3f}  {sum(said < 0.5 for said in people)} of {len(people)}, "
                  f"{sum(said > 0.5 for said in bots)} of {len(bots)}")
            if area < LEAST_AUC or abs(area - ours["auc"]) > 1e-5:
                faults.append(f"trained on {taught}, the AUC on {name} is {area:.4f}; the program says {ours['auc']}")
    return faults


def turn_rates(trace: Path) -> list[list[float]]:
    """Degrees a second over each STEP, in runs that no death or teleport breaks. It shares no code with the program."""
    runs: list[list[float]] = []
    states: dict[str, tuple[float, list[float], float, list[float]]] = {}
    with trace.open(encoding="utf-8", newline="") as source:
        for row in csv.DictReader(source):
            time, place, heading = float(row["time"]), [float(row[axis]) for axis in "xyz"], float(row["heading"])
            then, was, faced, headings = states.get(row["agent"], (-1.0, place, heading, []))
            if 0 < time - then < STEP and math.dist(was, place) < 3:
                heading = faced + math.remainder(heading - faced, 360)
                mark = math.floor(time / STEP)
                if mark > math.floor(then / STEP):
                    headings.append(faced + (heading - faced) * (mark * STEP - then) / (time - then))
            else:
                headings = []
                runs.append(headings)
            states[row["agent"]] = (time, place, heading, headings)
    return [[(after - before) / STEP for before, after in zip(run, run[1:])] for run in runs]


def rate_shares(runs: list[list[float]]) -> list[float]:
    counts = Counter(bisect(RATE_EDGES, abs(rate)) for run in runs for rate in run)
    return [counts[band] / counts.total() for band in range(len(RATE_EDGES) + 1)]


def divergence(first: list[float], second: list[float]) -> float:
    """Jensen-Shannon, in bits."""
    return sum(own * math.log2(2 * own / (one + other)) / 2
               for one, other in zip(first, second) for own in (one, other) if own > 0)


def describe(name: str, runs: list[list[float]], people: list[float], ours: Any) -> tuple[float, float]:
    """Prints a row. Gives its divergence from the people's turn rates, and its share of steady turning."""
    windows = [window for agent in ours["agents"] for window in agent["windows"]]
    means = {feature: mean(window["features"][feature] for window in windows if window["features"][feature] is not None)
             for feature in windows[0]["features"]}
    lagged = [correlation([rate for run in runs for rate in run[:-lag]], [rate for run in runs for rate in run[lag:]])
              for lag in [2, 3]]
    apart = divergence(rate_shares(runs), people)
    print(f"{name:<18}", *(f"{value:7.3f}" for value in [mean(window["bot_probability"] for window in windows),
                                                         *means.values(), apart, *lagged]), end=" ")
    return apart, means["steady_turning"]


def check_own_bots(program: Path, data: Path, folder: Path) -> list[str]:
    traces = data / "traces"
    duel, teams = traces / "dm4-2-humans.csv", traces / "dm2-8-humans.csv"
    recorded = [teams, traces / "dm2-1-human-3-bots.csv", traces / "dm4-1-human-4-bots.csv"]
    people = rate_shares(turn_rates(teams))
    print("\nplayers; bot probability; the five features; divergence of turn rates from dm2's people; correlation at "
          "0.2 and 0.3 s; AUC when trained on another match of the same bots")
    describe("people on dm4", turn_rates(duel), people, answer(program, "detect", duel, "--train", *recorded, "--json"))
    print()
    faults = []
    levels: dict[str, list[object]] = {"rooftops": [ROOFTOPS],
                                       "dm4": [data / "meshes" / "dm4.obj", "--up", "z", "--scale", 0.03125]}
    for level, words in levels.items():
        results = []
        for turning in ["plain", "hand"]:
            flags = ["--no-human-turning"] if turning == "plain" else []
            judged, known = folder / "judged.csv", folder / "known.csv"
            for seed, trace in enumerate([judged, known], 1):
                answer(program, "arena", *words, *flags, "--seed", seed, "--trace", trace, "--json")
            results.append(describe(f"{level}, {turning}", turn_rates(judged), people,
                                    answer(program, "detect", judged, "--train", *recorded, "--json")))
            print(f"{answer(program, 'detect', judged, duel, '--train', known, teams, '--json')['auc']:7.3f}")
        if not all(hand < plain for plain, hand in zip(*results)):
            faults.append(f"on {level}, the hand turns no more like people than plain turning does")
    return faults


def check_detect(program: Path, data: Path) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        return check_crossed(program, data / "traces", Path(folder)) + check_own_bots(program, data, Path(folder))
