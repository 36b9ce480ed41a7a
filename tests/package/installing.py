"""Runs other programs for the tests of the package."""

import os
import subprocess
from pathlib import Path

from support import Argument, Case

KNIGHT8 = "share/puzzlekit/puzzles/knight8.yaml"


class Installing(Case):
    def run_program(self, *words: Argument, **settings: str) -> str:
        """In the test's own directory, and free of the make that runs the tests."""
        inherited = {name: value for name, value in os.environ.items()
                     if not name.startswith(("MAKE", "MFLAGS", "GIT_"))}
        done = subprocess.run(words, cwd=self.directory, env={**inherited, **settings}, text=True,
                              stdin=subprocess.DEVNULL, capture_output=True, check=False)
        self.assertEqual(done.returncode, 0, f"{words}\n{done.stdout[-2000:]}{done.stderr[-2000:]}")
        return done.stdout

    def assert_solves(self, prefix: Path) -> None:
        self.assertIn("Solved. The tour passed the verifier.",
                      self.run_program(prefix / "bin/puzzlekit", "solve", prefix / KNIGHT8))
