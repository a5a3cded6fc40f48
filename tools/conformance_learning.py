"""Bots that are taught by one half of a match between people, against the half that they were not shown."""

import csv
import tempfile
from collections.abc import Iterator
from pathlib import Path

from conformance_arena import QUAKE_SCALE
from refereeing import answer

# The level, the match, the half that teaches, and whether the targets are judged.
LESSONS = [("dm4", "dm4-2-humans", 0, True), ("dm4", "dm4-2-humans", 1, False), ("dm2", "dm2-8-humans", 0, False)]
BOT_COUNTS = [2, 4, 8]
SEATS_PLAYED = 8  # Bots times matches of three minutes, which is over 20 minutes alive.
MOST_DIVERGENCE = 0.14
MOST_OF_UNTAUGHT = 0.75


def write_halves(trace: Path, folder: Path) -> list[Path]:
    """Parts a trace and its events at the middle of its time."""
    halves = [folder / "first.csv", folder / "second.csv"]
    middle = None
    for suffix in [".csv", ".events.csv"]:
        with trace.with_suffix(suffix).open(encoding="utf-8", newline="") as file:
            header, *rows = csv.reader(file)
        column = header.index("time")
        middle = middle or max(float(row[column]) for row in rows) / 2
        for later, half in enumerate(halves):
            with half.with_suffix(suffix).open("w", encoding="utf-8", newline="") as file:
                csv.writer(file).writerows([header, *(row for row in rows if (float(row[column]) >= middle) == later)])
    return halves


def divergence(program: Path, level: Path, bots: int, people: Path, *flags: object) -> float:
    played = people.with_name("played.csv")
    answer(program, "arena", level, "--up", "z", "--scale", QUAKE_SCALE, "--bots", bots,
           "--rounds", SEATS_PLAYED // bots, *flags, "--trace", played, "--json")
    return float(answer(program, "compare", played, people, "--json")["divergence"])


def missed_learning_targets(taught: float, untaught: float) -> Iterator[str]:
    if not taught <= MOST_DIVERGENCE:
        yield f"their divergence is {taught:.3f}, above {MOST_DIVERGENCE}"
    if not taught <= MOST_OF_UNTAUGHT * untaught:
        yield f"their divergence of {taught:.3f} is not a quarter below the {untaught:.3f} of the untaught"


def check_learning(program: Path, data: Path) -> list[str]:
    faults = []
    print("\nlevel  teacher     bots  taught untaught")
    for name, match, teacher, judged in LESSONS:
        level = data / "meshes" / f"{name}.obj"
        with tempfile.TemporaryDirectory() as folder:
            halves = write_halves(data / "traces" / f"{match}.csv", Path(folder))
            for bots in BOT_COUNTS:
                taught = divergence(program, level, bots, halves[1 - teacher], "--learn", halves[teacher])
                untaught = divergence(program, level, bots, halves[1 - teacher])
                print(f"{name:<7}{halves[teacher].stem + ' half':<12}{bots:4} {taught:7.3f} {untaught:8.3f}",
                      flush=True)
                faults += [f"{bots} taught bots on {name}: {fault}"
                           for fault in missed_learning_targets(taught, untaught) if judged]
    return faults
