"""Runs clang-tidy on every source of a build, skipping those that have passed with exactly the same inputs.

Usage: tidy.py BUILD_FOLDER [--alone]
"""

import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PASSED = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "skulk" / "tidy"
# The checks that say nothing of an included file, and so miss the sources of a folder that is built as one.
MAIN_FILE_CHECKS = ["clang-diagnostic-*", "bugprone-suspicious-include", "misc-unused-alias-decls",
                    "misc-unused-using-decls", "modernize-concat-nested-namespaces", "modernize-deprecated-headers",
                    "readability-duplicate-include", "readability-redundant-preprocessor"]
# As in tests/.clang-tidy, which a unity source does not lie under.
NOT_FOR_TESTS = "-bugprone-throwing-static-initialization,-bugprone-command-processor"
# Version 22 skips system headers, which takes 60% off the time. The static analyser gains nothing by that.
PROGRAM = "clang-tidy" if "--alone" in sys.argv else shutil.which("clang-tidy-22") or "clang-tidy"
OTHER_GROUPS = ["bugprone", "misc", "modernize", "performance", "portability", "readability"]


def fingerprint(entry: dict[str, str], tool: bytes) -> str:
    """Of the tool, its settings, the command, and every file that the source includes."""
    words = shlex.split(entry["command"])
    del words[words.index("-o"):words.index("-o") + 2]
    listed = subprocess.run([*words, "-M"], cwd=entry["directory"], capture_output=True, text=True, check=True).stdout
    command = " ".join(words).replace(str(ROOT), "")
    settings = b"".join(path.read_bytes() for up in Path(entry["file"]).parents for path in up.glob(".clang-tidy"))
    digest = hashlib.sha256(tool + settings + command.encode())
    for name in shlex.split(listed.replace("\\\n", " "))[1:]:
        digest.update((Path(entry["directory"]) / name).read_bytes())
    return digest.hexdigest()


def check(entry: dict[str, str], build: str, tool: bytes) -> bool:
    mark = PASSED / fingerprint(entry, tool)
    if mark.exists():
        return True
    # A unity source includes the files of a folder, and lies in the build, which may be anywhere.
    unity = ["--checks=-bugprone-suspicious-include,-clang-analyzer-*", f"--config-file={ROOT / '.clang-tidy'}"]
    if "/unity_tests" in entry["file"]:
        unity[0] += "," + NOT_FOR_TESTS
    # By itself, a source gets only what its folder's run could not give it: those checks, and the static analyser.
    alone = ["--checks=" + ",".join([*(f"-{group}-*" for group in OTHER_GROUPS), *MAIN_FILE_CHECKS])]
    options = unity if "/Unity/" in entry["file"] else alone if "--alone" in sys.argv else []
    command = [PROGRAM, "--quiet", *options, "-p", build, entry["file"]]
    result = subprocess.run(command, capture_output=True, text=True)
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return False
    mark.touch()
    return True


def main() -> int:
    build = sys.argv[1]
    entries = json.loads((Path(build) / "compile_commands.json").read_text(encoding="utf-8"))
    tool = subprocess.run([PROGRAM, "--version"], capture_output=True, check=True).stdout
    tool += " ".join(sys.argv[2:]).encode()
    PASSED.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(lambda entry: check(entry, build, tool), entries))
    print(f"clang-tidy is content with {sum(results)} of {len(results)} sources.")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
