import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "tools" / "fuzz.py"
# Speaks as libFuzzer does, and finds a fault in one of its two targets.
FUZZER = """#!/bin/sh
[ "$1" = --list ] && { echo table; echo obj; exit; }
echo '#7 NEW cov: 12'; echo '#90 DONE cov: 34'; echo 'stat::number_of_executed_units: 90'
[ "$1" = --target=table ] || { echo 'Test unit written to /somewhere/crash-1'; exit 1; }
"""


def run(*arguments):
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder) / "fuzzer"
        program.write_text(FUZZER)
        program.chmod(0o755)
        result = subprocess.run([sys.executable, SCRIPT, program, *arguments], capture_output=True, text=True)
    return result.returncode, result.stdout + result.stderr


class Fuzz(unittest.TestCase):
    def test_a_clean_run_gives_its_figures(self):
        status, output = run("--seconds", "1", "table")
        self.assertEqual(status, 0)
        self.assertRegex(output, r"^table +90 runs +34 edges covered +0 CPU s\n$")

    def test_a_finding_fails_and_names_its_input(self):
        status, output = run()
        self.assertEqual(status, 1)
        self.assertIn("--target=obj /somewhere/crash-1", output)

    def test_bad_arguments_are_named(self):
        for arguments, message in [(["ob"], "there are table, obj"), (["--seconds", "0"], "1 or more")]:
            status, output = run(*arguments)
            self.assertEqual(status, 2)
            self.assertIn(message, output)
