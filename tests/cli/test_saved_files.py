"""Files as editors, spreadsheets and web pages leave them give the clean file's result."""

import csv
import io

from support import ROOT, Case

# The keypad less its middle: a knight goes round it in one way, from a given start in two.
PUZZLE = 'kind: tour\nname: "Ring"\nboard: |\n  1 . .\n  . # .\n  . . .\nclosed: true\n'
STEPS = [[1, 4, 7], [6, None, 2], [3, 8, 5]]

SAVINGS = {
    "as it is": lambda text: text.encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: b"\xff\xfe" + text.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16, big end first": lambda text: b"\xfe\xff" + text.encode("utf-16-be"),
    "capitals": lambda text: text.upper().encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no final newline": lambda text: text.rstrip("\n").encode(),
    "blank lines at the end": lambda text: f"{text}\n \n".encode(),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0").encode(),
}


def grid(separator, first):
    return "".join(separator.join("#" if step is None else str(step - 1 + first) for step in row)
                   + "\n" for row in STEPS)


def resaved(table, columns=lambda row: row, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(map(columns, csv.reader(io.StringIO(table))))
    return text.getvalue()


class Puzzles(Case):
    def count(self, content):
        return self.puzzlekit("count", self.write(content), "-q").out

    def test_however_it_is_saved(self):
        for name, save in SAVINGS.items():
            with self.subTest(name):
                self.assertEqual(self.count(save(PUZZLE)), "1\n")

    def test_tabs_between_squares(self):
        self.assertEqual(self.count(PUZZLE.replace(". ", ".\t").replace("1 ", "1\t")), "1\n")

    def test_what_cannot_be_read_is_named(self):
        for content, cause in ((PUZZLE.encode("utf-16-le"), "UTF-16"),
                               (PUZZLE.replace("Ring", "Rösselsprung").encode("cp1252"), "1252"),
                               (PUZZLE.replace("tour", "“tour”"), "quot"),
                               ("kind: tour\nboard: [“...”, “.#.”]\n", "quot"),
                               ("kind: model\nvars: {x: 1..3}\nrules: [x – 1 > 0]", "dash|minus"),
                               (PUZZLE.replace("\n  ", "\n\t"), "tab"),
                               (f"```yaml\n{PUZZLE}```\n", "Markdown")):
            with self.subTest(cause):
                self.assertRegex(self.refusal("count", self.write(content)), cause)


class Answers(Case):
    def assert_valid(self, puzzle, content):
        self.assertEqual(self.puzzlekit("verify", puzzle, self.write(content, "answer"), "-q").out,
                         "valid\n")

    def test_grids_with_any_separator_from_0_or_1(self):
        puzzle = self.write(PUZZLE)
        for separator in (" ", ",", ", ", ";", "\t"):
            for first in (0, 1):
                with self.subTest(separator=separator, first=first):
                    self.assert_valid(puzzle, grid(separator, first))

    def test_grids_however_they_are_saved(self):
        puzzle = self.write(PUZZLE)
        for name, save in SAVINGS.items():
            with self.subTest(name):
                self.assert_valid(puzzle, save(grid(" ", 1)))

    def test_tables_after_a_spreadsheet(self):
        for name in ("knight5-corner", "toy-box", "magic-square"):
            puzzle = ROOT / f"puzzles/{name}.yaml"
            table = self.puzzlekit("solve", puzzle, "--format", "csv").out
            for changed in (resaved(table, delimiter=";"), resaved(table, delimiter="\t"),
                            resaved(table, quoting=csv.QUOTE_ALL),
                            resaved(table, lambda row: [*reversed(row), "note", ""]),
                            table + ",,\n"):
                with self.subTest(name, start=changed[:30]):
                    self.assert_valid(puzzle, changed)
