"""`unique`, `generate` and `sweep`."""

import re

from support import KNIGHT5, KNIGHT7_CLOSED, KNIGHT8, NO, ROOT, UNKNOWN, Case

QUEENS = ROOT / "puzzles/queens.yaml"
BLANKS = {
    "tour": "{kind: tour, board: 5x6, start: a1}",
    "tiling": "{kind: tiling, board: 4x6, tiles: L-tromino}",
    "model": "{kind: model, let: {N: 1..4}, vars: {'x[N, N]': N}, rules: "
             "[{for i in N: ['distinct(x[i, N])', 'distinct(x[N, i])']}]}",
}
ADDED_CLUE = r"^  (\d+: \[|- \{piece|\"?x\[\d)"


class Unique(Case):
    def test_none_one_and_several(self):
        self.assertEqual(self.json("unique", KNIGHT7_CLOSED, code=NO)["result"], "none")
        self.assertEqual(self.json("unique", ROOT / "puzzles/sudoku.yaml")["result"], "unique")
        several = self.json("unique", KNIGHT5, code=NO)
        self.assertEqual(several["result"], "several")
        self.assertNotEqual(several["path"], several["other"]["path"])

    def test_a_tour_and_its_reverse_are_one(self):
        ring = self.write("{kind: tour, board: 3x3, holes: b2, closed: true}")
        self.assertEqual(self.json("unique", ring)["result"], "unique")

    def test_differences_are_marked(self):
        puzzle = self.write("{kind: tiling, board: 2x3, tiles: L-tromino}")
        self.assertEqual(self.puzzlekit("unique", puzzle, code=NO).out.count("*"), 6 + 6 + 1)

    def test_a_limit_is_unknown(self):
        result = self.json("unique", KNIGHT8, "--set", "board=21", "--engine", "sat",
                           "--no-presolve", "--timeout", "0.05", code=UNKNOWN)
        self.assertEqual(result["result"], "unknown")


class Generate(Case):
    def count(self, text):
        return self.json("count", self.write(text, "made.yaml"), "--engine", "sat")["count"]

    def test_one_solution_is_left_and_no_clue_can_be_spared(self):
        for kind in ("tour", "tiling"):
            with self.subTest(kind):
                made = self.puzzlekit("generate", self.write(BLANKS[kind]), "--seed", "3").out
                self.assertEqual(self.count(made), "1")
                clues = [line for line in made.splitlines(True) if re.match(ADDED_CLUE, line)]
                self.assertGreater(len(clues), 1)
                for clue in clues:
                    self.assertNotEqual(self.count(made.replace(clue, "")), "1")

    def test_the_seed_alone_decides(self):
        for kind, blank in BLANKS.items():
            with self.subTest(kind):
                made = [self.json("generate", self.write(blank), "--seed", seed, "--threads",
                                  threads)["puzzle"] for seed, threads in ("11", "12", "21")]
                self.assertEqual(made[0], made[1])
                self.assertNotEqual(made[0], made[2])
                self.assertEqual(self.count(made[2]), "1")

    def test_clues_follow_the_pattern(self):
        puzzle = self.write("{kind: tour, board: 6, moves: king}")
        for name, image in [("half-turn", lambda r, c: (5 - r, 5 - c)),
                            ("quarter-turn", lambda r, c: (c, 5 - r)),
                            ("left-right", lambda r, c: (r, 5 - c)),
                            ("top-bottom", lambda r, c: (5 - r, c)),
                            ("diagonal", lambda r, c: (c, r))]:
            made = self.puzzlekit("generate", puzzle, "--symmetry", name).out
            squares = {(int(r), int(c)) for r, c in re.findall(r"\[(\d), (\d)\]", made)}
            self.assertTrue(squares)
            self.assertEqual({image(*square) for square in squares}, squares, name)

    def test_several_go_to_numbered_files(self):
        self.puzzlekit("generate", KNIGHT5, "--puzzles", "2", "--seed", "5", "-o", "p.yaml")
        self.assertEqual((self.directory / "p-2.yaml").read_text(),
                         self.puzzlekit("generate", KNIGHT5, "--seed", "6").out)

    def test_an_impossible_puzzle_gives_its_reason(self):
        self.assertEqual(self.json("generate", KNIGHT7_CLOSED, code=NO)["status"], "impossible")


class Sweep(Case):
    def test_a_b_file(self):  # OEIS A000170
        out = self.puzzlekit("sweep", QUEENS, "--vary", "n=4..8", "--count", "--format", "bfile")
        self.assertEqual(out.out, "4 2\n5 10\n6 4\n7 40\n8 92\n")

    def test_a_map_and_a_summary(self):
        out = self.puzzlekit("sweep", KNIGHT5, "--vary", "start=all", "--count").out
        self.assertRegex(out, r"56 +0 +64 +0 +56")
        self.assertRegex(out, r"13 of 25 cases\nFewest: +56.*\nMost: +304")

    def test_the_order_is_fixed(self):
        cases = self.json_lines("sweep", KNIGHT8, "--set", "start=[0, 0]", "--vary", "rows=5,6",
                                "--vary", "columns=5..6")
        self.assertEqual([(*case["vary"].values(), case["status"]) for case in cases],
                         [(5, 5, "impossible"), (5, 6, "solved"), (6, 5, "solved"),
                          (6, 6, "solved")])

    def test_a_case_at_its_limit_does_not_stop_the_rest(self):
        cases = self.json_lines("sweep", KNIGHT8, "--vary", "size=8,6", "--count", "--memory",
                                "20M", "--threads", "1", code=UNKNOWN)
        self.assertEqual([case.get("count") for case in cases], [None, "9862"])

    def test_a_case_that_is_no_puzzle_is_skipped(self):
        cases = self.json_lines("sweep", KNIGHT5, "--vary", "hole=[4,4]", "--vary", "size=4..5")
        self.assertEqual([case["status"] for case in cases], ["skipped", "solved"])

    def test_bad_variations_are_refused(self):
        for vary in ("colour=1..2", "size=9..3", "size=a1", "start=z99", "size="):
            with self.subTest(vary):
                self.refusal("sweep", KNIGHT5, "--vary", vary)
