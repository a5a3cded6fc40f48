"""Standard sneak rounds on the thesis's levels, against its published figures and lookahead's targets."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import mean
from typing import Any, Optional

from refereeing import LEVELS, answer, score

PATROLS = ["random", "grid", "roadmap", "vismesh"]
SNEAK_ROUNDS = 50
# The referee scores every round of the first lot. Of the second it checks one round a level, and the program's own
# measure, which it thereby confirms, serves for all.
REFEREED = {"shortest": "shortest", "roadmap": "roadmap", "lookahead": "lookahead --foresight"}
VARIANTS = {"timid": "timid", "roadmap, threshold 0": "roadmap --threshold 0",
            "roadmap, by distance": "roadmap --cancel distance"}
# By intruder, patrol and level, where None is the mean over all: Al Enezi's rate of success, which ours must be NEAR,
# and the least for lookahead. People won 70% on skeld.
Selection = tuple[str, Optional[str], Optional[str]]
PUBLISHED: dict[Selection, float] = {("shortest", None, None): 0.28, ("roadmap", "random", None): 0.40,
                                     ("roadmap", "roadmap", None): 0.40, ("roadmap", "vismesh", None): 0.29}
NEAR = 0.07
LEAST: dict[Selection, float] = {("lookahead", None, None): 0.70, ("lookahead", "roadmap", "skeld"): 0.70}
AIM = 0.9  # The share of the rounds that foresight could win. Missing it is no fault.

Results = dict[tuple[str, str, str], dict[str, Any]]  # By intruder, patrol and level.


def rate(results: Results, selection: Selection, measure: str = "success") -> float:
    return mean(float(scores[measure]) for play, scores in results.items()
                if all(wanted in (None, own) for wanted, own in zip(selection, play)))


def missed_targets(results: Results) -> list[str]:
    def subject(selection: Selection) -> str:
        name, patrol, level = selection
        return (f"{name} against {patrol or 'all'} patrols on {level or 'all levels'} "
                f"wins {rate(results, selection):.3f}")

    rounding = 1e-9
    return [f"{subject(selection)}, which is not within {NEAR} of the published {published:.2f}"
            for selection, published in PUBLISHED.items()
            if abs(rate(results, selection) - published) > NEAR + rounding] + [
            f"{subject(selection)}, and should win at least {least:.2f}"
            for selection, least in LEAST.items() if rate(results, selection) < least - rounding]


def print_row(results: Results, title: str, name: str, measure: str = "success") -> None:
    print(f"{title:<22}{rate(results, (name, None, None), measure):5.3f}",
          *(f"{rate(results, (name, patrol, None), measure):{max(len(patrol), 5)}.3f}" for patrol in PATROLS), " ",
          *(f"{rate(results, (name, None, level), measure):{len(level)}.3f}" for level in LEVELS), flush=True)


def score_sneak(program: Path, referee: Path, level: Path, name: str, patrol: str,
                rounds: int) -> tuple[dict[str, Any], list[str]]:
    words = ["sneak", "--method", *(REFEREED | VARIANTS)[name].split(), "--patrol", patrol]
    if name in REFEREED:
        return score(program, referee, level, words, rounds)
    checked = patrol == PATROLS[LEVELS.index(level.stem) % len(PATROLS)]
    faults = score(program, referee, level, words, 1)[1] if checked else []
    return answer(program, *words, level, "--rounds", rounds, "--json"), faults


def check_sneaks(program: Path, referee: Path, thesis: Path, rounds: int) -> list[str]:
    faults = []
    results: Results = {}
    plays = [(patrol, level) for patrol in PATROLS for level in LEVELS]
    print(f"\n{'intruder':<22}{'all':>5}", *(f"{patrol:>5}" for patrol in PATROLS), " ", *LEVELS,
          f"(success, {rounds} rounds each)")
    for name in [*REFEREED, *VARIANTS]:
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            scored = list(pool.map(
                lambda play: score_sneak(program, referee, thesis / f"{play[1]}.json", name, play[0], rounds), plays))
        for (patrol, level), (scores, found) in zip(plays, scored):
            results[name, patrol, level] = scores
            faults += found
        print_row(results, name, name)
    print_row(results, "perfect foresight", "lookahead", "winnable")
    outcomes = [played["outcome"] for play in plays for played in results[("lookahead", *play)]["results"]
                if played["winnable"]]
    print(f"Lookahead wins {outcomes.count('won') / max(len(outcomes), 1):.3f} of the {len(outcomes)} rounds that "
          f"foresight could win (the aim is {AIM}), and {rate(results, ('lookahead', 'roadmap', 'skeld')):.3f} on "
          "skeld against roadmap patrols.")
    if rounds >= SNEAK_ROUNDS:
        return faults + missed_targets(results)
    print(f"No target is judged on fewer than {SNEAK_ROUNDS} rounds.")
    return faults
