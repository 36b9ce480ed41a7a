"""`--shard`, `merge`, and the driver for GNU parallel."""

import os
import subprocess

from support import HANG_SECONDS, KNIGHT5, ROOT, Case, environment

QUEENS = ROOT / "puzzles/queens.yaml"
CLOSED_6X6 = "{kind: tour, board: 6x6, closed: true}"  # OEIS A001230

# Kills shard 2 in the middle of writing, the first time only, and notes each shard that starts.
UNLUCKY = """#!/bin/sh
case "$*" in *--shard*) echo "$*" >>started ;; esac
case "$*" in *"--shard 2/"*) mkdir once 2>/dev/null && printf '{"status":' && kill -KILL $$ ;; esac
exec "$REAL" "$@"
"""


class Shards(Case):
    def parts(self, total, *arguments):
        names = [f"part{k}.json" for k in range(1, total + 1)]
        for k, name in enumerate(names, 1):
            self.puzzlekit(*arguments, "--shard", f"{k}/{total}", "-o", name)
        return names

    def test_shares_add_up_to_the_published_count(self):
        for puzzle, count in [(CLOSED_6X6, "9862"),
                              ("{kind: tiling, board: 6x9, tiles: L-tromino}", "4312"),
                              ("{kind: tiling, board: 1, holes: a1, tiles: domino}", "1"),
                              ("{kind: tiling, board: 1x2, tiles: domino}", "1"),
                              ("{kind: tour, board: 1}", "1"),
                              ("{kind: tour, board: 7, closed: true}", "0")]:
            for engine in ("auto", "backtrack", "frontier"):
                with self.subTest(puzzle=puzzle, engine=engine):
                    parts = self.parts(3, "count", self.write(puzzle), "--engine", engine)
                    self.assertEqual(self.json("merge", *parts)["count"], count)

    def test_shares_are_balanced(self):
        for engine in ("backtrack", "frontier"):
            for k in (1, 2, 3):
                share = self.json("count", self.write(CLOSED_6X6), "--engine", engine,
                                  "--shard", f"{k}/3")
                self.assertAlmostEqual(int(share["count"]), 9862 / 3, delta=800)

    def test_models_and_distinct_counts(self):
        self.assertEqual(self.json("merge", *self.parts(4, "count", QUEENS))["count"], "92")
        parts = self.parts(2, "count", self.write(CLOSED_6X6), "--distinct")
        self.assertEqual(self.json("merge", *parts)["distinct"], "1245")

    def test_a_merged_sweep_is_the_whole_sweep(self):
        sweep = ("sweep", QUEENS, "--vary", "n=4..7", "--count")
        for total in (3, 6):
            self.assertEqual(self.json_lines("merge", *reversed(self.parts(total, *sweep))),
                             self.json_lines(*sweep))

    def test_bad_parts_are_named(self):
        self.puzzlekit("count", QUEENS, "--shard", "2/2", "-o", "queens.json")
        first, second = self.parts(2, "count", KNIGHT5)
        self.assertRegex(self.refusal("merge", first), "missing: 2/2")
        self.assertRegex(self.refusal("merge", first, second, second), "part2.*repeated")
        self.assertRegex(self.refusal("merge", first, "queens.json"), "queens.json.*foreign")
        self.write((self.directory / second).read_text()[:-20], second)
        self.assertRegex(self.refusal("merge", first, second), "part2.json")

    def test_a_sweep_cut_between_lines_is_truncated(self):
        first, second = self.parts(2, "sweep", KNIGHT5, "--vary", "start=all")
        self.write("".join((self.directory / second).read_text().splitlines(True)[:-1]), second)
        self.assertRegex(self.refusal("merge", first, second), "part2.json.*truncated")

    def test_gnu_parallel_resumes_after_a_kill(self):
        unlucky = self.directory / self.write(UNLUCKY, "unlucky")
        unlucky.chmod(0o755)
        settings = environment(PUZZLEKIT=str(unlucky), REAL=os.environ["PUZZLEKIT"],
                               HOME=str(self.directory))

        def drive(puzzle=CLOSED_6X6):
            return subprocess.run([ROOT / "tools/shards", "4", "my parts", "count",
                                   self.write(puzzle, "a $b.yaml")], cwd=self.directory,
                                  env=settings, capture_output=True, text=True,
                                  timeout=HANG_SECONDS, check=False)

        self.assertEqual(drive().returncode, 3)
        self.assertIn("9862 solutions", drive().stdout)
        started = (self.directory / "started").read_text()
        self.assertEqual([started.count(f"--shard {k}/4") for k in range(1, 5)], [1, 2, 1, 1])
        self.assertIn("another puzzle", drive("{kind: tour, board: 5}").stderr)
