"""Plays rounds with the program, and has an independent referee score their trace."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

LEVELS = ["docks", "warehouse", "skeld", "alien", "arkham", "dungeon", "ascent"]
MEASURES = ["coverage", "mean_idleness", "worst_idleness", "seen_share", "crowding", "mean_turn_rate"]
# The share of the referee's figure by which ours may differ.
TOLERANCES = {**{name: 0.01 for name in [*MEASURES, "alert_share"]}, "success": 0.0}


def answer(*words: object) -> Any:
    result = subprocess.run([str(word) for word in words], capture_output=True, text=True)
    if not result.stdout:
        sys.exit(f"{words[0]} failed: {result.stderr}")
    return json.loads(result.stdout)


def score(program: Path, referee: Path, level: Path, words: list[str], rounds: int) -> tuple[dict[str, Any], list[str]]:
    """Plays the command in `words`. Gives the referee's measures, with any others of ours, and its faults and
    disagreements."""
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder) / "trace.csv"
        ours = answer(program, *words, level, "--rounds", rounds, "--trace", trace, "--json")
        theirs = answer(referee, level, trace, "--standard")
    faults = [f"{fault}, {count} times" for fault, count in theirs["faults"].items()]
    faults += [f"our {name} is {ours[name]}, the referee's {theirs[name]}" for name, share in TOLERANCES.items()
               if name in theirs and abs(ours[name] - theirs[name]) > share * theirs[name] + 1e-5]
    return ours | theirs, [f"{' '.join(words)} on {level.stem}: {fault}" for fault in faults]
