"""Runs each target of the fuzzer for a while, and says what it found. Corpora, logs and findings are kept beside it."""

import argparse
import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

DICTIONARIES = Path(__file__).resolve().parent.parent / "tests" / "fuzz" / "dictionaries"
# Seconds for one input, and megabytes. The sanitizers make the library some thirty times slower, and use memory too.
LIMITS = ["-timeout=25", "-rss_limit_mb=2048", "-malloc_limit_mb=512"]
# Rating inputs by their rare features takes half of the time when each has thousands, as a bake does.
SCHEDULE = "-entropic=0"


def dictionary_flags(target: str, folder: Path) -> list[str]:
    own = DICTIONARIES / f"{target}.dict"
    if not own.exists():
        return []
    joined = folder / "words.dict"
    joined.write_bytes(own.read_bytes() + (DICTIONARIES / "text.dict").read_bytes())
    return [f"-dict={joined}"]


def last_match(pattern: str, text: str) -> str:
    matches: list[str] = re.findall(pattern, text)
    return matches[-1] if matches else ""


def fuzz(program: Path, target: str, seconds: int) -> bool:
    """Whether it ran to the end and found nothing."""
    folder = program.parent / "runs" / target
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    log = folder / "log.txt"
    command = [str(program), f"--target={target}", f"--seeds={corpus}", f"-max_total_time={seconds}", *LIMITS,
               SCHEDULE, *dictionary_flags(target, folder), f"-artifact_prefix={folder}/", "-print_final_stats=1",
               str(corpus)]
    with log.open("wb") as output:
        process = subprocess.Popen(command, stdout=output, stderr=output,
                                   env={"UBSAN_OPTIONS": "print_stacktrace=1", **os.environ})
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    text = log.read_text(encoding="utf-8", errors="replace")
    runs = last_match(r"number_of_executed_units: (\d+)", text) or "?"
    edges = last_match(r"cov: (\d+)", text) or "?"
    line = f"{target:<12}{runs:>10} runs{edges:>7} edges covered{usage.ru_utime + usage.ru_stime:>6.0f} CPU s"
    if process.returncode != 0:
        found = last_match(r"Test unit written to (.+)", text)
        line += f"\n  FAILED: see {log}" + (f"\n  To repeat it: {program} --target={target} {found}" if found else "")
    print(line, flush=True)
    return process.returncode == 0


def positive(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number of 1 or more")
    return int(text)


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev fuzz", description=__doc__)
    parser.add_argument("program", type=Path, help=argparse.SUPPRESS)
    parser.add_argument("--seconds", type=positive, default=600, metavar="N", help="for each target (default 600)")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count(), metavar="N",
                        help="targets at once (default: one for each core)")
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="default: all")
    options = parser.parse_intermixed_args()
    program = options.program.resolve()
    known = subprocess.run([program, "--list"], capture_output=True, text=True, check=True).stdout.split()
    for target in options.targets:
        if target not in known:
            parser.error(f"there is no target {target!r}; there are {', '.join(known)}")
    with ThreadPoolExecutor(options.jobs) as pool:
        results = list(pool.map(lambda target: fuzz(program, target, options.seconds),
                                dict.fromkeys(options.targets or known)))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
