"""`count`: published numbers, each with its convention."""

from support import KNIGHT5, KNIGHT7_CLOSED, Case


class Count(Case):
    def test_each_engine_gives_the_published_count_as_a_string(self) -> None:
        for engine in ("sat", "backtrack"):
            with self.subTest(engine):
                result = self.json("count", KNIGHT5, "--engine", engine)
                self.assertEqual((result["count"], result["engine"]), ("304", engine))
                self.assertTrue(result["convention"])

    def test_text_gives_the_convention_and_the_directed_figure(self) -> None:
        puzzle = self.write("{kind: tour, board: 3x10, closed: true}")  # OEIS A070030
        out = self.puzzlekit("count", puzzle).out
        self.assertRegex(out, r"\b16\b")
        self.assertRegex(out, r"\b32\b")
        self.assertIn("direct", out)

    def test_quiet_prints_plain_digits(self) -> None:
        puzzle = self.write("{kind: tiling, board: 6x9, tiles: L-tromino}")  # OEIS A351323
        self.assertEqual(self.puzzlekit("count", puzzle, "--quiet").out, "4312\n")

    def test_zero_is_a_count_like_any_other(self) -> None:
        self.assertEqual(self.json("count", KNIGHT7_CLOSED)["count"], "0")

    def test_a_board_without_cells_has_one_tiling(self) -> None:
        puzzle = self.write("{kind: tiling, board: 1x1, holes: a1, tiles: L-tromino}")
        self.assertEqual(self.json("count", puzzle)["count"], "1")
