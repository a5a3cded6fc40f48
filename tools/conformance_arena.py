"""Matches in the arena, against the bots' targets. One match on each level is also checked from its trace alone."""

import csv
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Optional

from refereeing import answer
from trace_faults import TICK, WAIST, Solid, lifted, upright

ARENA_ROUNDS = 100
ROOFTOPS = Path(__file__).parents[1] / "levels" / "rooftops.json"
DEFAULT = "skulk:arena"
CONTESTS = {"duel": f"--mind {DEFAULT} --mind baseline", "ladder": f"--mind {DEFAULT} --bots 5 --difficulty 1,2,3,4,5",
            "standard": "", "fickle": "--no-commitment"}
LEAST_ADVANTAGE = 1.5  # Times the baseline's kills per death.
MOST_STUCK = 0.001
# Of the switches with no commitment. The rules force some on any bot, which keeps the count of all from a third.
MOST_SWITCHING = {"free_switches_per_minute": 1 / 3, "switches_per_minute": 0.6}
LEAST_ANSWERED = 0.8
QUAKE_SCALE = 0.03125

Played = dict[str, dict[str, Any]]  # Answers, by contest.
Row = dict[str, str]


def quotient(above: Optional[float], below: Optional[float]) -> float:
    """What is missing gives no number, which meets no target."""
    return float("nan") if above is None or not below else above / below


def advantage(played: Played) -> float:
    ours, theirs = (kind["kills_per_death"] for kind in played["duel"]["kinds"])
    return float("inf") if ours and theirs == 0 else quotient(ours, theirs)


def switching(played: Played, measure: str = "switches_per_minute") -> float:
    return quotient(played["standard"][measure], played["fickle"][measure])


def answered(played: Played, measure: str) -> float:
    return quotient(played["standard"][measure]["answered"], played["standard"][measure]["occasions"])


def unkilled(played: Played) -> float:
    """Pursuit among the flights that did not end in a kill."""
    pursuit = played["standard"]["pursuit"]
    return quotient(pursuit["answered"] - pursuit["killed"], pursuit["occasions"] - pursuit["killed"])


def stuck(played: Played) -> float:
    """In the worst of the contests that have commitment, and leaving out the baseline."""
    shares = [played["duel"]["kinds"][0], played["ladder"], played["standard"]]
    return max(float(share["stuck_share"]) for share in shares)


def missed_arena_targets(played: Played, few: bool = False) -> Iterator[str]:
    """With `few` matches, only sticking is judged."""
    if not stuck(played) < MOST_STUCK:
        yield f"bots are stuck for {stuck(played):.3%} of the time, and should be for under {MOST_STUCK:.1%}"
    if few:
        return
    if not advantage(played) >= LEAST_ADVANTAGE:
        yield f"the default bot has {advantage(played):.2f} times the baseline's kills per death, not {LEAST_ADVANTAGE}"
    intervals = [kind["kills_per_death_interval"] for kind in played["ladder"]["kinds"]]
    for level, (easier, harder) in enumerate(zip(intervals, intervals[1:]), 1):
        if None in (easier[1], harder[0]) or easier[1] >= harder[0]:
            yield f"difficulty {level + 1} is not clear of {level}: kills per death {harder} against {easier}"
    for measure, most in MOST_SWITCHING.items():
        if not switching(played, measure) <= most:
            yield f"{measure} is {switching(played, measure):.2f} of that with no commitment, above {most:.2f}"
    for measure in ["pursuit", "response"]:
        if not answered(played, measure) >= LEAST_ANSWERED:
            yield f"{measure} is {answered(played, measure):.1%}, and should be at least {LEAST_ANSWERED:.0%}"


def walks(trace: Path) -> Iterator[list[Row]]:
    """Each stretch that one bot spends alive and on the ground."""
    with trace.with_suffix(".events.csv").open(encoding="utf-8", newline="") as rows:
        leaps = {(row["time"], row["agent"]) for row in csv.DictReader(rows) if row["event"] in ("spawn", "jump")}
    under_way: dict[str, list[Row]] = {}
    with trace.open(encoding="utf-8", newline="") as rows:
        for row in csv.DictReader(rows):
            if row["airborne"] == "1":
                continue
            walk = under_way.setdefault(row["agent"], [])
            if walk and (float(row["time"]) - float(walk[-1]["time"]) > 1.5 * TICK
                         or (row["time"], row["agent"]) in leaps):
                yield walk
                walk = under_way[row["agent"]] = []
            walk.append(row)
    yield from under_way.values()


def wall_faults(referee: Path, level: Path, trace: Path) -> Counter[str]:
    """The referee knows only stealth rounds, so each walk is given to it as an intruder's round, at any speed."""
    rounds = trace.with_name("walks.csv")
    rounds.write_text("round,time,agent,role,x,y,heading\n" + "".join(
        f"{number},{tick * TICK:.2f},i0,intruder,{row['x']},{row['y']},0\n"
        for number, walk in enumerate(walks(trace)) for tick, row in enumerate(walk)), encoding="utf-8")
    faults = answer(referee, level, rounds)["faults"]
    return Counter({fault.removeprefix("intruder "): count for fault, count in faults.items() if "wall" in fault})


def solid_faults(solid: Solid, up: str, trace: Path) -> Counter[str]:
    faults: Counter[str] = Counter()
    for walk in walks(trace):
        waists = [lifted(upright(float(row["x"]), float(row["y"]), float(row["z"]), up), WAIST) for row in walk]
        faults["through a triangle"] += sum(solid.blocks(start, end) for start, end in zip(waists, waists[1:]))
    return +faults


def traced_faults(program: Path, referee: Path, level: Path, flags: list[str]) -> Counter[str]:
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder) / "trace.csv"
        answer(program, "arena", level, *flags, "--trace", trace, "--json")
        if not level.with_suffix(".obj").is_file():
            return wall_faults(referee, level, trace)
        up, scale = ("z", QUAKE_SCALE) if flags else ("y", 1)
        return solid_faults(Solid(level.with_suffix(".obj"), up, scale), up, trace)


def check_arena(program: Path, referee: Path, data: Path, rounds: int) -> list[str]:
    faults = []
    print(f"\n{'level':<10}matches advantage   stuck switching  free pursuit unkilled response ",
          "kills per death by difficulty")
    for level in [ROOFTOPS, data / "thesis" / "warehouse.json", data / "thesis" / "skeld.json",
                  data / "meshes" / "dm4.obj"]:
        quake = level.suffix == ".obj"
        flags = ["--up", "z", "--scale", str(QUAKE_SCALE)] if quake else []
        matches = max(rounds // 5, 1) if quake else rounds
        played = {name: answer(program, "arena", level, *flags, *words.split(), "--rounds", matches, "--json")
                  for name, words in CONTESTS.items()}
        print(f"{level.stem:<10}{matches:7} {advantage(played):9.2f} {stuck(played):7.3%} {switching(played):9.2f}",
              f"{switching(played, 'free_switches_per_minute'):5.2f} {answered(played, 'pursuit'):7.1%}",
              f"{unkilled(played):8.1%} {answered(played, 'response'):8.1%} ",
              *(f"{quotient(kind['kills'], kind['deaths']):.2f}" for kind in played["ladder"]["kinds"]), flush=True)
        found = [f"{fault}, {count} times" for fault, count in traced_faults(program, referee, level, flags).items()]
        if rounds >= ARENA_ROUNDS:
            found += missed_arena_targets(played, quake)
        faults += [f"arena on {level.stem}: {fault}" for fault in found]
    if rounds < ARENA_ROUNDS:
        print(f"No target is judged on fewer than {ARENA_ROUNDS} matches.")
    return faults
