import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).parents[2] / "tools" / "include_order.py"


def check(name, text, other=None):
    with tempfile.TemporaryDirectory() as root:
        path = Path(root) / name
        path.parent.mkdir(parents=True)
        path.write_text(text)
        if other:
            path.with_name("other.h").write_text(other)
        result = subprocess.run([sys.executable, CHECK, root], capture_output=True, text=True)
    return result.returncode, result.stdout


class IncludeOrder(unittest.TestCase):
    def test_earlier_folders_and_public_headers_pass(self):
        self.assertEqual(check("src/world/a.h", '#include "core/b.h"\n#include "skulk/c.h"\n')[0], 0)

    def test_each_fault_is_named(self):
        for name, text, message in [
                ("src/world/a.h", '#include "director/b.h"', "a.h:1: world may not include from director"),
                ("include/skulk/a.h", '#include "core/b.h"', "may not include from core"),
                ("src/attic/a.h", "", "no place in the order"),
                ("src/formats/a.cpp", "std::ranges::sort(a);", "std::ranges is not allowed"),
                ("src/director/a.cpp", "b = std::sin(a);", "std::sin( is not allowed")]:
            status, output = check(name, text)
            self.assertEqual(status, 1)
            self.assertIn(message, output)

    def test_two_types_may_share_a_name_only_across_namespaces(self):
        own = "namespace skulk {\nclass Nest {\n"
        self.assertEqual(check("src/world/a.h", own, "namespace skulk::tiled {\nstruct Nest {\n")[0], 0)
        status, output = check("src/world/a.h", own, "namespace skulk {\nstruct Nest : Home {\n")
        self.assertEqual(status, 1)
        self.assertIn("skulk::Nest is also defined in", output)
