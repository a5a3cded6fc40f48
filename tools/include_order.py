"""Checks that each folder of src includes only from the folders before it, and keeps the runtime's rules."""

import re
import sys
from pathlib import Path

ORDER = ["core", "geometry", "world", "navigation", "knowledge", "behaviour", "director", "bake", "formats",
         "games", "analysis"]
RUNTIME = ORDER[:ORDER.index("director") + 1]
# The WebAssembly toolchain lacks these.
UNPORTABLE = re.compile(r"std::ranges|std::views|std::bit_cast|<ranges>|<format>")
# Files, threads, printing, clocks, hash order, and maths whose last bits differ between platforms.
NOT_AT_RUN_TIME = re.compile(
    r"<(iostream|fstream|filesystem|thread|chrono|random|unordered_\w+)>|\bf?printf\b"
    r"|std::(a?sin|a?cos|a?tan|atan2|exp|log|pow|hypot)\(")
DEFINED_TYPE = re.compile(r"(?:class|struct|enum class) (?:alignas\(\w+\) )?(\w+)(?: final)?(?: : [^{;]*)? \{")


def faults_in(path: Path, root: Path) -> list[str]:
    parts = path.relative_to(root).parts
    public = parts[0] == "include"
    folder = parts[1]
    if not public and folder not in ORDER:
        return [f"{path}: src/{folder} has no place in the order of folders"]
    faults = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        place = f"{path}:{number}"
        included = re.match(r'\s*#\s*include\s+["<]([\w.]+)/', line)
        if included and (included[1] in ORDER or included[1] == ".."):
            if public or included[1] == ".." or ORDER.index(included[1]) > ORDER.index(folder):
                faults.append(f"{place}: {folder} may not include from {included[1]}")
        code = line.split("//")[0]
        found = UNPORTABLE.search(code) or (NOT_AT_RUN_TIME.search(code) if folder in RUNTIME + ["bake"] else None)
        if found:
            faults.append(f"{place}: {found[0]} is not allowed here")
    return faults


def types_defined_twice(headers: list[Path]) -> list[str]:
    """No compiler reports two types of one name, and the linker then gives one of them the other's destructor."""
    first: dict[str, Path] = {}
    faults = []
    for path in headers:
        space = ""
        for line in path.read_text(encoding="utf-8").splitlines():
            if line.startswith("namespace "):
                space = line.split()[1]
            defined = DEFINED_TYPE.match(line)
            if defined and first.setdefault(name := f"{space}::{defined[1]}", path) != path:
                faults.append(f"{path}: {name} is also defined in {first[name]}")
    return faults


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).parent.parent
    files = [path for top in ("src", "include") for path in sorted((root / top).rglob("*"))
             if path.suffix in (".h", ".cpp")]
    faults = [fault for path in files for fault in faults_in(path, root)]
    faults += types_defined_twice([path for path in files if path.suffix == ".h"])
    print("\n".join(faults) if faults else f"The includes of {len(files)} files are in order.")
    return 1 if faults or not files else 0


if __name__ == "__main__":
    sys.exit(main())
