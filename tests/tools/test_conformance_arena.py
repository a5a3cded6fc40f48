import sys
import tempfile
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[2] / "tools"))
from conformance_arena import ROOFTOPS, missed_arena_targets, solid_faults  # noqa: E402
from trace_faults import Solid  # noqa: E402


def missed(ours=1.5, stuck=0.0009, switches=2, forced=4, pursued=8, flights=10, widest=0.4, few=False):
    return list(missed_arena_targets({
        "duel": {"kinds": [{"kills_per_death": ours, "stuck_share": 0}, {"kills_per_death": 1, "stuck_share": 0.5}]},
        "ladder": {"stuck_share": stuck,
                   "kinds": [{"kills_per_death_interval": [level - 0.4, level + (widest if level == 2 else 0.4)]}
                             for level in range(1, 6)]},
        "standard": {"stuck_share": 0, "switches_per_minute": switches + forced,
                     "free_switches_per_minute": switches,
                     "pursuit": {"answered": pursued, "occasions": flights},
                     "response": {"answered": 4, "occasions": 5}},
        "fickle": {"switches_per_minute": 10.5, "free_switches_per_minute": 6}}, few))


class ArenaTargets(unittest.TestCase):
    def test_figures_on_the_limits_pass(self):
        self.assertEqual(missed(), [])

    def test_each_target_is_missed_by_itself(self):
        for change, words in [({"ours": 1.49}, "1.49 times"), ({"stuck": 0.001}, "stuck"), ({"switches": 2.1}, "0.35"),
                              ({"forced": 5}, "0.67"),
                              ({"pursued": 7}, "pursuit is 70.0%"), ({"widest": 0.7}, "3 is not clear of 2")]:
            self.assertEqual([words in fault for fault in missed(**change)], [True], change)

    def test_what_never_happened_is_not_met(self):
        self.assertEqual(len(missed(ours=None, pursued=0, flights=0)), 2)

    def test_few_matches_judge_only_sticking(self):
        self.assertEqual(len(missed(ours=1, stuck=0.01, few=True)), 1)

    def test_walking_into_the_tower_is_a_fault_and_coming_back_to_life_beyond_it_is_not(self):
        with tempfile.TemporaryDirectory() as folder:
            trace = Path(folder) / "trace.csv"
            trace.write_text("time,agent,x,y,z,airborne\n0.00,p0,-1.55,0,0.1,0\n0.00,p1,-3,0,0.1,0\n"
                             "0.02,p0,-1.45,0,0.1,0\n0.02,p1,3,0,0.1,0\n", encoding="utf-8")
            trace.with_suffix(".events.csv").write_text("time,event,agent\n0.02,spawn,p1\n", encoding="utf-8")
            solid = Solid(ROOFTOPS.with_suffix(".obj"), "y", 1)
            self.assertEqual(solid_faults(solid, "y", trace), {"through a triangle": 1})
