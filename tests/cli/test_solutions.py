"""`solve --solutions`: listing more than one."""

import json
import subprocess

from support import (HANG_SECONDS, KNIGHT5, KNIGHT7_CLOSED, KNIGHT8, NO, UNKNOWN, Case, command,
                     environment, rectangle)


class Solutions(Case):
    def test_all_tours_come_once_each_from_every_engine(self) -> None:
        for engine in ("auto", "sat", "backtrack"):
            with self.subTest(engine):
                results = self.json_lines("solve", KNIGHT5, "--solutions", "all",
                                          "--engine", engine)
                self.assertEqual(len(results), 304)  # OEIS A165134
                self.assertEqual(len({str(result["path"]) for result in results}), 304)
                for result in results:
                    self.assertIs(result["verified"], True)
                    self.assert_knights_tour(result["path"], rectangle(5, 5), closed=False)

    def test_all_tilings_come_once_each(self) -> None:
        puzzle = self.write("{kind: tiling, board: 4x6, tiles: L-tromino}")  # OEIS A046984
        tilings = [result["placements"]
                   for result in self.json_lines("solve", puzzle, "--solutions", "all")]
        self.assertEqual(len(tilings), 18)
        self.assertEqual(len({str(sorted(sorted(piece["cells"]) for piece in tiling))
                              for tiling in tilings}), 18)
        for tiling in tilings:
            self.assert_l_trominoes(tiling, rectangle(4, 6))

    def test_a_number_is_an_upper_limit(self) -> None:
        self.assertEqual(len(self.json_lines("solve", KNIGHT8, "--solutions", "3")), 3)
        self.assertEqual(len(self.json_lines("solve", KNIGHT5, "--solutions", "1000")), 304)

    def test_the_order_is_the_same_at_any_thread_count(self) -> None:
        first, second = (
            [result["path"]
             for result in self.json_lines("solve", KNIGHT5, "--solutions", "all", "--threads", n)]
            for n in ("1", "3"))
        self.assertEqual(first, second)

    def test_none_is_impossible(self) -> None:
        result = self.json("solve", KNIGHT7_CLOSED, "--solutions", "all", code=NO)
        self.assertEqual(result["status"], "impossible")

    def test_a_list_cut_short_is_unknown(self) -> None:
        self.puzzlekit("solve", KNIGHT8, "--solutions", "all", "--timeout", "0.05", code=UNKNOWN)

    def test_bad_numbers_are_refused(self) -> None:
        for number in ("0", "-1", "some"):
            self.assertIn("solutions", self.refusal("solve", KNIGHT5, "--solutions", number))

    def test_an_endless_list_streams_and_stops_when_its_reader_does(self) -> None:
        arguments = ["solve", KNIGHT8, "--solutions", "all", "--format", "json"]
        with subprocess.Popen(command(arguments), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
                              env=environment()) as process:
            try:
                assert process.stdout
                path = json.loads(process.stdout.readline())["path"]
                process.stdout.close()
                self.assertNotEqual(process.wait(HANG_SECONDS), 0)
            finally:
                process.kill()
        self.assert_knights_tour(path, rectangle(8, 8), closed=True)
