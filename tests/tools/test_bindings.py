"""The generator of bindings refuses what it does not understand, and lays structs out as C does."""

import json
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "tools" / "bindings"))

from api import Api  # noqa: E402
from header import HeaderError, read_header  # noqa: E402
from layout import layout_of  # noqa: E402

START = "typedef int32_t skulk_status;\nenum {\n  SKULK_OK = 0,\n};\ntypedef int32_t skulk_bool;\n"


def generate(*arguments):
    return subprocess.run([sys.executable, "-B", ROOT / "tools/bindings/generate.py", *arguments],
                          capture_output=True, text=True)


class BindingsTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def read(self, text):
        (self.folder / "c.h").write_text(START + text)
        return Api(read_header(self.folder / "c.h"))

    def test_refuses_by_line_what_it_does_not_understand(self):
        for text, words in [
                ("typedef union skulk_u { int32_t a; } skulk_u;", "cannot read"),
                ("typedef struct skulk_s {\n  long a;\n} skulk_s;", '"long" is not known'),
                ("typedef struct skulk_s {\n  double a[3];\n} skulk_s;", "cannot read"),
                ("typedef struct skulk_s {\n  uint32_t a : 3;\n} skulk_s;", "cannot read"),
                ("typedef struct skulk_s {\n  void* a;\n} skulk_s;", "no known rule"),
                ("typedef struct skulk_s {\n  double a;", "does not end"),
                ("#define SKULK_TWO (1 + 1)", "not a plain number"),
                ("#if 1\ntypedef int32_t skulk_s;\n#endif", "conditional"),
                ("\nenum {\n  SKULK_A = 0,\n};", "straight after"),
                ("SKULK_API skulk_status skulk_f(const char* format, ...);", "cannot read"),
                ("SKULK_API skulk_status skulk_f(const double* numbers);", "no known rule"),
                ("SKULK_API skulk_status skulk_f(double* each, uint32_t each_capacity);", "no known rule"),
                ("SKULK_API double skulk_f(void);", "no known rule")]:
            with self.subTest(text), self.assertRaisesRegex(HeaderError, rf"c\.h:[67]: .*{re.escape(words)}"):
                self.read(text)

    def test_joins_a_fields_members_and_comments(self):
        api = self.read("typedef struct skulk_s {\n  skulk_bool has_b;\n  /// Two\n  /// lines.\n"
                        "  const char* const* a;\n  uint32_t a_count;\n  double b;  ///< After.\n} skulk_s;")
        slots = api.structs["skulk_s"].slots
        self.assertEqual([(slot.kind, slot.shape, slot.optional, slot.comment) for slot in slots],
                         [("text", "list", False, "Two lines."), ("number", "plain", True, "After.")])
        self.assertEqual(layout_of(api.header, "skulk_s", 4).offsets, {"has_b": 0, "a": 4, "a_count": 8, "b": 16})

    def test_the_compiler_confirms_the_layouts_and_refutes_those_of_other_pointers(self):
        for pointer, confirmed in (("8", True), ("4", False)):
            self.assertEqual(generate("layouts", self.folder / "check.c", pointer).returncode, 0)
            compiler = subprocess.run(["cc", "-std=c11", "-fsyntax-only", f"-I{ROOT}/include", self.folder / "check.c"],
                                      capture_output=True)
            self.assertEqual(compiler.returncode == 0, confirmed)

    def test_all_that_unity_sees_has_a_meta_file_with_its_own_lasting_guid(self):
        libraries = [self.folder / "libskulk.so.0.1.0", self.folder / "skulk.dll"]
        for library in libraries:
            library.write_bytes(b"")
        package = self.folder / "unity"
        self.assertEqual(generate("unity", package, *libraries).stderr, "")
        assets = [path for path in package.rglob("*") if path.suffix != ".meta" and path.name != "Samples~"]
        metas = {path.relative_to(package).as_posix(): Path(f"{path}.meta").read_text() for path in assets}
        self.assertEqual(len({text.splitlines()[1] for text in metas.values()}), len(list(package.rglob("*.meta"))))
        self.assertIn("Standalone: Win64", metas["Plugins/Windows/x86_64/skulk.dll"])
        self.assertIn("OS: Linux", metas["Plugins/Linux/x86_64/libskulk.so"])
        for component, guid in (("Level", "6b0f98db"), ("Guard", "fb1b3c02"), ("Target", "19b447bc")):
            self.assertIn(f"guid: {guid}", metas[f"Runtime/Unity/Skulk{component}.cs"])
        manifest = json.loads((package / "package.json").read_text())
        self.assertIn(f"VERSION {manifest['version']} ", (ROOT / "CMakeLists.txt").read_text())
        self.assertIn(manifest["samples"][0]["path"], metas)

    def test_replaces_only_an_earlier_package(self):
        module = self.folder / "module.wasm"
        module.write_bytes(b"")
        self.assertIn("something other", generate("npm", self.folder, module).stderr)
        for _ in range(2):
            self.assertEqual(generate("npm", self.folder / "npm", module).returncode, 0)
        self.assertEqual(generate("npm", self.folder / "npm", self.folder / "missing.wasm").returncode, 2)
        self.assertTrue((self.folder / "npm" / "index.d.ts").exists())
