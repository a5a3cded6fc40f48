"""Holds the program to other people's data: true shortest lengths, an independent referee's scores of patrols,
searches and sneaks on flat levels, patrols on 3D levels, matches in the arena, traces, and Tiled maps.
"""

import argparse
import csv
import os
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean
from typing import Callable

from conformance_arena import ARENA_ROUNDS, check_arena
from conformance_detect import check_detect
from conformance_learning import check_learning
from conformance_sneaks import SNEAK_ROUNDS, check_sneaks
from conformance_tiled import check_tiled
from conformance_traces import check_traces
from refereeing import LEVELS, MEASURES, answer, score
from trace_faults import Solid, trace_faults

METHODS = ["random", "grid", "roadmap", "vismesh", "hybrid", "lookahead"]
ROUNDS = 20
# Al Enezi's coverage on the first three levels, which ours may fall short of by SHORTFALL.
PUBLISHED = {"grid": [0.40, 0.34, 0.37], "roadmap": [0.40, 0.29, 0.31], "vismesh": [0.41, 0.32, 0.37]}
SHORTFALL = 0.05
# The least and the most for lookahead's mean over the levels.
LOOKAHEAD = {"mean_idleness": (0, 9.0), "worst_idleness": (0, 60), "coverage": (0.42, 1), "crowding": (0, 0.03),
             "mean_turn_rate": (0, 75)}
# Searches, by evader and name. The referee scores every round of the first lot. Of the second it checks a few, and the
# program's own measures, which it thereby confirms, serve for all.
REFEREED_SEARCHES = [("hide", "random"), ("hide", "cheating")] + [
    (evader, name) for evader in ["hide", "roam", "random"] for name in ["grid", "lookahead"]]
SEARCH_VARIANTS = {"grid, diffuse": "grid --spread diffuse", "route": "roadmap",
                   "route, diffuse": "roadmap --spread diffuse", "route, branches": "roadmap --roadmap-branches",
                   "segment": "roadmap --roadmap-choice best_segment",
                   "segment, branches": "roadmap --roadmap-choice best_segment --roadmap-branches",
                   "the same, diffuse": "roadmap --roadmap-choice best_segment --roadmap-branches --spread diffuse"}
FEW_ROUNDS = 1
# Each says that a measure's mean over the levels is, for one search, at least so many times what it is for another.
SEARCH_TARGETS = [
    ("alert_share", "hide", "grid", 0.75, "cheating"), ("alert_share", "hide", "grid", 2, "random"),
    ("alert_share", "hide", "lookahead", 1, "cheating"), ("alert_share", "hide", "lookahead", 1.1, "grid"),
    ("alert_share", "roam", "lookahead", 1, "grid"), ("alert_share", "random", "lookahead", 1, "grid"),
    ("alert_share", "hide", "grid", 1, "grid, diffuse"), ("alert_share", "hide", "route", 1, "segment"),
    ("alert_share", "hide", "segment, branches", 1, "segment"), ("crowding", "hide", "segment", 1, "route"),
    ("alert_share", "hide", "segment, branches", 1, "the same, diffuse")]
METHODS_3D = ["random", "grid", "roadmap", "lookahead"]
AGILE = "walk,crouch,jump"
# In ten minutes, each method sees SEEN_SHARE of the largest connected floor of these, for these abilities.
WATCHED = [("dungeon.obj", "walk"), ("dive.glb", "walk"), ("dm4.obj", "walk"), ("dm4.obj", AGILE)]
SEEN_SHARE = 0.95
# These have only to be patrolled without fault, for two minutes.
OTHER_MESHES = ["collision-world.glb", "dive.navmesh.glb", "dm2.obj", "dungeon.gltf", "nav_test.obj", "undulating.obj"]


def check_lengths(program: Path, grids: Path) -> list[str]:
    tables = sorted(grids.glob("*.shortest.csv"))
    faults = [] if tables else [f"{grids} has no tables of shortest lengths"]
    for table in tables:
        level = table.with_name(table.name.replace(".shortest.csv", ".map"))
        paths = answer(program, "path", level, "--queries", table, "--json")["paths"]
        with table.open(encoding="utf-8", newline="") as rows:
            errors = [abs(path["length"] - float(row["length"]))
                      for path, row in zip(paths, csv.DictReader(rows), strict=True)]
        print(f"{level.name}: {len(errors)} lengths, at most {max(errors):.6f} m out")
        if max(errors) > 0.001:
            faults.append(f"{level.name}: a length is {max(errors)} m out")
    return faults


def check_patrols(program: Path, referee: Path, thesis: Path) -> list[str]:
    faults = []
    print(f"\nmethod     {' '.join(MEASURES)}; then coverage on {', '.join(LEVELS[:3])}")
    for method in METHODS:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            words = ["patrol", "--method", method]
            results = list(pool.map(
                lambda name: score(program, referee, thesis / f"{name}.json", words, ROUNDS), LEVELS))
        faults += [fault for _, found in results for fault in found]
        means = {name: mean(scores[name] for scores, _ in results) for name in MEASURES}
        coverages = [scores["coverage"] for scores, _ in results[:3]]
        print(f"{method:<10}", *(f"{means[name]:{len(name)}.3f}" for name in MEASURES), " ",
              *(f"{coverage:.3f}" for coverage in coverages), flush=True)
        faults += [f"{method} on {level}: coverage {coverage:.3f} against the published {published}"
                   for level, coverage, published in zip(LEVELS, coverages, PUBLISHED.get(method, []))
                   if coverage < published - SHORTFALL]
        faults += [f"lookahead's {name} is {means[name]:.3f}, outside {least} to {most}"
                   for name, (least, most) in LOOKAHEAD.items()
                   if method == "lookahead" and not least <= means[name] <= most]
    return faults


def score_search(program: Path, referee: Path, level: Path, evader: str,
                 name: str) -> tuple[dict[str, float], list[str]]:
    words = ["search", "--evader", evader, "--method", *SEARCH_VARIANTS.get(name, name).split()]
    if name not in SEARCH_VARIANTS:
        return score(program, referee, level, words, ROUNDS)
    _, faults = score(program, referee, level, words, FEW_ROUNDS)
    return answer(program, *words, level, "--rounds", ROUNDS, "--json"), faults


def check_searches(program: Path, referee: Path, thesis: Path) -> list[str]:
    faults = []
    means = {}
    levels = [thesis / f"{level}.json" for level in LEVELS]
    print(f"\n{'evader':<7}{'search':<18}crowding alert_share", *LEVELS)
    for evader, name in REFEREED_SEARCHES + [("hide", name) for name in SEARCH_VARIANTS]:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            results = list(pool.map(lambda level: score_search(program, referee, level, evader, name), levels))
        faults += [fault for _, found in results for fault in found]
        own = {measure: mean(scores[measure] for scores, _ in results) for measure in ["crowding", "alert_share"]}
        means[evader, name] = own
        print(f"{evader:<7}{name:<18}{own['crowding']:8.3f} {own['alert_share']:11.3f}",
              *(f"{scores['alert_share']:{len(level)}.3f}" for level, (scores, _) in zip(LEVELS, results)), flush=True)
    for measure, evader, name, times, other in SEARCH_TARGETS:
        ratio = means[evader, name][measure] / means[evader, other][measure]
        if ratio < times:
            faults.append(f"against {evader}, the {measure} of {name} is {ratio:.2f} times that of {other}, "
                          f"and should be at least {times}")
    return faults


def check_mesh(program: Path, mesh: Path, abilities: str, watched: bool) -> list[str]:
    up, scale = ("z", 0.03125) if mesh.with_suffix(".entities.json").is_file() else ("y", 1)
    solid = Solid(mesh, up, scale) if mesh.suffix == ".obj" else None
    faults = []
    shares = []
    for method in METHODS_3D:
        with tempfile.TemporaryDirectory() as folder:
            trace = Path(folder) / "trace.csv"
            ours = answer(program, "patrol", mesh, "--up", up, "--scale", scale, "--can", abilities, "--method", method,
                          "--seconds", 600 if watched else 120, "--trace", trace, "--json")
            found = [f"{fault}, {count} times" for fault, count in trace_faults(trace, up, solid).items()]
        shares.append(f"{ours['seen_share']:{len(method)}.3f}")
        if watched and ours["seen_share"] < SEEN_SHARE:
            found.append(f"it sees {ours['seen_share']:.3f} of the floor")
        faults += [f"{method} on {mesh.name} ({abilities}): {fault}" for fault in found]
    print(f"{mesh.name:<20}{abilities:<17}{ours['seconds']:7.0f} {ours['floor_share']:11.3f}", *shares, flush=True)
    return faults


def check_meshes(program: Path, meshes: Path) -> list[str]:
    print(f"\n{'mesh':<20}{'abilities':<17}seconds floor_share", *METHODS_3D, "(seen_share)")
    plays = [(*play, True) for play in WATCHED] + [(name, AGILE, False) for name in OTHER_MESHES]
    return [fault for name, abilities, watched in plays
            for fault in check_mesh(program, meshes / name, abilities, watched)]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ["program", "data", "referee"]:
        parser.add_argument(name, type=Path)
    parser.add_argument("parts", nargs="*",
                        help="lengths, patrols, searches, sneaks, arena, learning, traces, detect, meshes or tiled; "
                             "by default all")
    parser.add_argument("--sneak-rounds", type=int, default=SNEAK_ROUNDS, metavar="N",
                        help=f"for each level and patrol; with fewer than {SNEAK_ROUNDS}, no target is judged")
    parser.add_argument("--arena-rounds", type=int, default=ARENA_ROUNDS, metavar="N",
                        help=f"for each level and contest; with fewer than {ARENA_ROUNDS}, no target is judged")
    options = parser.parse_intermixed_args()
    program, data, referee = options.program, options.data, options.referee
    if not data.is_dir():
        print(f"Skipping conformance: there is no data folder at {data}.")
        return 0
    # Each part, with what it needs besides.
    parts: dict[str, tuple[Path, Callable[[], list[str]]]] = {
        "lengths": (data, lambda: check_lengths(program, data / "grids")),
        "patrols": (referee, lambda: check_patrols(program, referee, data / "thesis")),
        "searches": (referee, lambda: check_searches(program, referee, data / "thesis")),
        "sneaks": (referee, lambda: check_sneaks(program, referee, data / "thesis", options.sneak_rounds)),
        "arena": (referee, lambda: check_arena(program, referee, data, options.arena_rounds)),
        "traces": (data / "traces", lambda: check_traces(program, data / "traces")),
        "detect": (data / "traces", lambda: check_detect(program, data)),
        "learning": (data / "traces", lambda: check_learning(program, data)),
        "meshes": (data / "meshes", lambda: check_meshes(program, data / "meshes")),
        "tiled": (data / "tiled", lambda: check_tiled(program, data / "tiled"))}
    faults = []
    for name in options.parts or parts:
        if name not in parts:
            sys.exit(f"There is no part named {name}; there are {', '.join(parts)}.")
        needed, check = parts[name]
        if needed.exists():
            faults += check()
        else:
            print(f"Skipping the {name}: there is nothing at {needed}.")
    print("\n".join(faults) if faults else "No faults.")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
