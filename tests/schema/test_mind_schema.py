"""Checks that the published schema and the reader agree. Usage: test_mind_schema.py PROGRAM"""
import json
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import jsonschema

ROOT = Path(__file__).parents[2]
SCHEMA = json.loads((ROOT / "data/schemas/mind.schema.json").read_text())
PROGRAM = sys.argv.pop(1)


def lint(path):
    result = subprocess.run([PROGRAM, "lint", path, "--json"], capture_output=True, text=True)
    return json.loads(result.stdout)["faults"] if result.stdout else [{"severity": "error", "message": result.stderr}]


def packet(root=None, axis=None, action=None):
    return {"skulk_mind": 1, "axes": [{"name": "near", **(axis or {})}],
            "actions": [{"name": "go", "axes": ["near"], **(action or {})}], **(root or {})}


class MindSchema(unittest.TestCase):
    def agree(self, value, valid):
        with self.subTest(value), tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "mind.json"
            path.write_text(json.dumps(value))
            refusals = [fault for fault in lint(path)
                        if fault["severity"] == "error" or "unknown key" in fault["message"]]
            self.assertEqual(not refusals, valid, refusals)
            self.assertEqual(jsonschema.Draft7Validator(SCHEMA).is_valid(value), valid)

    def test_the_packets_that_ship_pass_both(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)
        built_in = sorted(ROOT.glob("data/minds/*.json"))
        self.assertTrue(built_in)
        for path in built_in + [ROOT / "examples/cat.json", ROOT / "tests/fixtures/mind-1.json"]:
            with self.subTest(path.name):
                jsonschema.validate(json.loads(path.read_text()), SCHEMA)
                self.assertEqual(lint(path), [])

    def test_each_key_has_the_same_kind_and_limits(self):
        for part, rules in [("root", SCHEMA), *((name, SCHEMA["definitions"][name]) for name in ("axis", "action"))]:
            self.agree(packet(**{part: {"flavour": 1}}), False)
            for key, rule in rules["properties"].items():
                if key not in ("about", "$schema"):
                    self.agree(packet(**{part: {key: [[]]}}), False)
                if "default" in rule:
                    self.agree(packet(**{part: {key: rule["default"]}}), True)
                for limit, step in [("minimum", -0.5), ("maximum", 0.5)]:
                    if limit in rule:
                        self.agree(packet(**{part: {key: rule[limit]}}), True)
                        self.agree(packet(**{part: {key: rule[limit] + step}}), False)

    def test_other_good_and_bad_packets(self):
        for curve in SCHEMA["definitions"]["axis"]["properties"]["curve"]["enum"]:
            self.agree(packet(axis={"curve": curve, "shape": 2}), True)
        for value in [{"skulk_mind": 1}, packet(action={"axes": "near", "about": "Go."}),
                      packet(action={"axes": ["near"] * 64}), packet(axis={"curve": "logit", "shape": 0.5}),
                      packet({"ranks": {"go": 0}, "without": "go", "traits": {"nerve": 1, "weapon": "bow"}})]:
            self.agree(value, True)
        for value in [[], {}, {"skulk_mind": 2}, packet({"axes": [{}]}), packet({"actions": [{"rank": 1}]}),
                      packet(action={"name": " "}), packet(action={"name": "a" * 101}), packet(axis={"concern": ""}),
                      packet(action={"axes": ["near"] * 65}), packet(axis={"curve": "cubic"}),
                      packet(axis={"curve": "logit"}), packet(axis={"curve": "logit", "shape": -2}),
                      packet({"ranks": {"go": -1}}), packet({"ranks": {"go": "2"}}), packet({"packets": [""]}),
                      packet({"traits": {"nerve": True}}), packet({"traits": {"nerve": 1e13}})]:
            self.agree(value, False)


if __name__ == "__main__":
    unittest.main()
