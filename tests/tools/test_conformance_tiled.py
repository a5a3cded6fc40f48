import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tools"))
from conformance_tiled import alike  # noqa: E402


class TwinMaps(unittest.TestCase):
    def test_only_rounding_is_forgiven(self):
        level = {"walls": [{"name": "a", "points": [[1.4479167, 2]]}]}
        self.assertTrue(alike(level, {"walls": [{"name": "a", "points": [[1.4479156, 2.0]]}]}))
        for other in [{"walls": [{"name": "a", "points": [[1.4489, 2]]}]}, {"walls": []}, {}, None,
                      {"walls": [{"name": "b", "points": [[1.4479167, 2]]}]}]:
            self.assertFalse(alike(level, other), other)
