"""A program that was built against a released skulk/c.h must go on working with every later library."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
PARTS = sorted((ROOT / "include" / "skulk" / "c").glob("*.h"))
PROMISED = ROOT / "tests" / "fixtures" / "c-api-1.txt"
STRICT = ["cc", "-std=c99", "-Wall", "-Wextra", "-Wpedantic", "-Wpadded", "-Werror", f"-I{ROOT / 'include'}"]


def types_of(parameters):
    return ", ".join(re.sub(r"\s+\w+$", "", parameter.strip()) for parameter in parameters.split(","))


def described():
    """A line for each struct's fields, each enumeration's numbers, and each function and type."""
    text = "".join(part.read_text(encoding="utf-8") for part in PARTS)
    values = re.findall(r"/// A value.*\n(?:///.*\n)*typedef struct (\w+)", text)
    code = " ".join(re.sub(r"//.*|^#.*", "", text, flags=re.MULTILINE).split())
    lines = [f"{name}: {result}({types_of(parameters)});" for result, name, parameters in
             re.findall(r"SKULK_API ([\w *]+) (\w+)\((.*?)\);", code)
             + re.findall(r"typedef (\w+) \(\*(\w+)\)\((.*?)\);", code)]
    lines += [f"{name}: {kind};" for kind, name in re.findall(r"typedef (\w+) (\w+);(?! enum)", code)]
    lines += [f"{name}: {body.strip()}" for name, body in re.findall(r"typedef int32_t (\w+); enum \{(.*?)\}", code)]
    program = "#include <skulk/c.h>\n#include <stddef.h>\n#include <stdio.h>\nint main(void) {\n"
    for name, body in re.findall(r"typedef struct (\w+) \{(.*?)\}", code):
        program += f'printf("{name}:");\n'
        for kind, field in re.findall(r" ([^;]+) (\w+);", body):
            program += f'printf(" {kind} {field} at %zu,", offsetof({name}, {field}));\n'
        program += f'puts("{" and no more" if name in values else ""}");\n'
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([*STRICT, "-xc", "-", "-o", f"{folder}/layout"], input=program + "}\n", text=True, check=True)
        lines += subprocess.check_output([f"{folder}/layout"], text=True).splitlines()
    return sorted(lines)


class CLayout(unittest.TestCase):
    def test_what_was_promised_only_grows_at_its_end(self):
        lines = described()
        if os.environ.get("SKULK_WRITE_FIXTURES"):
            PROMISED.write_text("\n".join(lines) + "\n", encoding="utf-8")
        by_name = {line.split(":")[0]: line for line in lines}
        promised = PROMISED.read_text(encoding="utf-8").splitlines()
        self.assertGreater(len(promised), 200)
        for line in promised:
            with self.subTest(line.split(":")[0]):
                self.assertEqual(by_name.get(line.split(":")[0], "")[:len(line)], line)

    def test_each_part_is_c99_by_itself_and_is_in_the_whole(self):
        whole = (ROOT / "include" / "skulk" / "c.h").read_text(encoding="utf-8")
        for part in PARTS:
            subprocess.run([*STRICT, "-fsyntax-only", "-xc", "-"], input=f'#include "{part}"', text=True, check=True)
            self.assertIn(f'"skulk/c/{part.name}"', whole)

    def test_the_version_is_the_projects(self):
        base = (ROOT / "include" / "skulk" / "c" / "base.h").read_text(encoding="utf-8")
        version = ".".join(re.findall(r"#define SKULK_VERSION_\w+ (\d+)", base))
        self.assertIn(f"project(skulk VERSION {version} ", (ROOT / "CMakeLists.txt").read_text(encoding="utf-8"))
