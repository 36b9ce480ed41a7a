"""What users would see if an engine were wrong: the program built with tests/broken/table.c."""

import os
from unittest import mock

from support import KNIGHT5, Case, environment

BUG = 4


class BrokenEngine(Case):
    def broken(self, fault, *arguments):
        with mock.patch.dict(os.environ, PUZZLEKIT=os.environ["PUZZLEKIT"] + "-broken"):
            return self.puzzlekit(*arguments, code=BUG, env=environment(BROKEN_ENGINE=fault))

    def test_compare_sees_a_false_impossible(self):
        self.assertIn("The engines disagree", self.broken("denies", "compare", KNIGHT5).out)

    def test_compare_sees_a_wrong_count(self):
        output = self.broken("miscounts", "compare", KNIGHT5, "--count", "--format", "json")
        self.assertIn('"agree":false', output.out)

    def test_compare_sees_a_wrong_tour(self):
        self.assertRegex(self.broken("lies", "compare", KNIGHT5).out, r"backtrack +wrong")

    def test_a_wrong_tour_is_never_shown(self):
        output = self.broken("lies", "solve", KNIGHT5, "--engine", "backtrack")
        self.assertEqual(output.out, "")
        self.assertIn("gave a wrong answer", output.err)

    def test_the_cross_check_can_fail(self):
        output = self.broken("denies", "solve", KNIGHT5)
        self.assertEqual(output.out, "")
        self.assertIn("the engines disagree", output.err)
