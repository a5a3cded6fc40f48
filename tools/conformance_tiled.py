"""Holds the reader of Tiled maps to other people's maps."""

import json
import re
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from refereeing import answer

# For each refusal that a map may get: a pattern in the message, and one that the map's own text must then have.
REFUSALS = {"orientation": (r'the orientation "(\w+)"', r'orientation"?[=:]\s*"{}"'),
            "unknown type of layer": (r'has the type "(\w+)"', r'"type":\s*"{}"'),
            "missing tileset": (r'the tileset "([^"]+)" cannot be read', r'source"?[=:]\s*"{}"')}
USUAL_WALLS = re.compile(r'(name|type|class)"?[=:]\s*"(collisions?|walls|collides|solid)"', re.IGNORECASE)
ROUNDING = 1e-4  # Metres. Tiled writes six digits in TMX, and fifteen in JSON.


def is_map(path: Path) -> bool:
    return path.suffix in [".tmx", ".tmj"] or (path.suffix == ".json" and '"layers"' in path.read_text("utf-8"))


def converted(program: Path, path: Path, *flags: str) -> tuple[Any, str]:
    """The level in Skulk's format, or else the refusal."""
    with tempfile.TemporaryDirectory() as folder:
        output = Path(folder) / "level.json"
        result = subprocess.run([program, "convert", path, "-o", output, *flags], capture_output=True, text=True)
        return (json.loads(output.read_text("utf-8")), "") if result.returncode == 0 else (None, result.stderr)


def outcome(program: Path, path: Path) -> tuple[str, Any]:
    """What became of a map, and its level. One that has no walls is read as an open field."""
    text = path.read_text("utf-8")
    level, message = converted(program, path)
    if level:
        return "read", level
    if "no walls were found" in message and not USUAL_WALLS.search(text):
        level, message = converted(program, path, "--walls", "none")
        if level:
            return "refused for having no walls", level
    for reason, (said, proof) in REFUSALS.items():
        found = re.search(said, message)
        if found and re.search(proof.format(re.escape(found[1])), text) and not (path.parent / found[1]).exists():
            return f"refused for its {reason}", None
    return f"fault: {message.strip()}", None


def layer_names(path: Path) -> list[str]:
    return sorted(set(re.findall(r'<(?:layer|objectgroup) [^>]*name="([^"&]+)"', path.read_text("utf-8"))))


def alike(first: Any, second: Any) -> bool:
    if isinstance(first, dict) and isinstance(second, dict):
        return first.keys() == second.keys() and all(alike(first[key], second[key]) for key in first)
    if isinstance(first, (list, tuple)) and isinstance(second, (list, tuple)):
        return len(first) == len(second) and all(map(alike, first, second))
    if isinstance(first, (int, float)) and isinstance(second, (int, float)):
        return abs(first - second) <= ROUNDING
    return bool(first == second)


def check_twins(program: Path, outcomes: dict[Path, tuple[str, Any]]) -> list[str]:
    """The two forms of a map are compared as they are read, and then with each layer in turn as the walls."""
    faults = []
    twins = [(path.with_suffix(".tmx"), path) for path in outcomes
             if path.suffix != ".tmx" and path.with_suffix(".tmx") in outcomes and "type" not in outcomes[path][0]]
    for first, second in twins:
        if not alike(outcomes[first], outcomes[second]):
            faults.append(f"{second} differs from its TMX")
        for name in layer_names(first) if outcomes[first][1] else []:
            if not alike(*(converted(program, path, "--walls", name)[0] for path in (first, second))):
                faults.append(f"{second} differs from its TMX when the walls are {name}")
    print(f"{len(twins)} maps in both forms, with {len(faults)} differences")
    return faults


def check_tiled(program: Path, folder: Path) -> list[str]:
    outcomes = {path: outcome(program, path) for path in sorted(folder.rglob("*")) if is_map(path)}
    counts = Counter(said for said, _ in outcomes.values())
    print(f"\n{len(outcomes)} Tiled maps:", "; ".join(f"{count} {said}" for said, count in counts.most_common()))
    faults = [f"{path}: {said}" for path, (said, _) in outcomes.items() if said.startswith("fault")]
    faults += check_twins(program, outcomes)
    for path in sorted((folder / "games").rglob("*.tmx")):
        ours = answer(program, "patrol", path, "--json")
        print(f"{path.name}: guards see {ours['seen_share']:.3f} of the floor, whose largest part is "
              f"{ours['floor_share']:.3f} of it")
        if ours["seen_share"] < 0.9 * ours["floor_share"]:
            faults.append(f"{path.name}: guards see too little")
    return faults
