import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tools"))
from conformance_sneaks import PATROLS, missed_targets  # noqa: E402
from refereeing import LEVELS  # noqa: E402


def results(**changes):
    rates = {"shortest": 0.28, "roadmap": 0.35, "lookahead": 0.7} | changes
    return {(name, patrol, level): {"success": success}
            for name, success in rates.items() for patrol in PATROLS for level in LEVELS}


class SneakTargets(unittest.TestCase):
    def test_figures_on_the_limits_pass(self):
        self.assertEqual(missed_targets(results(shortest=0.21, roadmap=0.36)), [])

    def test_a_baseline_may_be_neither_too_weak_nor_too_strong(self):
        self.assertIn("shortest against all patrols", missed_targets(results(shortest=0.2))[0])
        missed = missed_targets(results(roadmap=0.4))
        self.assertEqual(len(missed), 1)
        self.assertIn("roadmap against vismesh patrols on all levels wins 0.400", missed[0])

    def test_skeld_counts_by_itself(self):
        played = results(lookahead=0.9)
        played["lookahead", "roadmap", "skeld"] = {"success": 0.68}
        self.assertEqual(missed_targets(played),
                         ["lookahead against roadmap patrols on skeld wins 0.680, and should win at least 0.70"])
