"""Text output: drawings, colour, locales, and users' own words."""

import re

from support import KNIGHT7_CLOSED, KNIGHT8, NO, TROMINO16, Case, environment

ESCAPE = "\x1b"
BOX_DRAWING = "[\u2500-\u257f]"


class Drawings(Case):
    def test_the_drawn_tour_is_the_tour_in_aligned_columns(self) -> None:
        path = self.json("solve", KNIGHT8)["path"]
        out = self.puzzlekit("solve", KNIGHT8).out
        layouts = set()
        for row in range(8):
            steps = [path.index([row, column]) + 1 for column in range(8)]
            drawn = re.search(r"(?m)^.*?" + r"\W+".join(rf"\b({n})\b" for n in steps), out)
            if drawn is None:
                self.fail(f"no line has the steps {steps}:\n{out}")
            layouts.add(tuple(drawn.end(column + 1) - drawn.start() for column in range(8)))
        self.assertEqual(len(layouts), 1)
        self.assertRegex(out, r"a +b +c +d +e +f +g +h")

    def test_it_says_what_each_engine_found(self) -> None:
        out = self.puzzlekit("solve", KNIGHT8).out
        self.assertRegex(out, r"(?i)\b(pico)?sat\b")
        self.assertIn(self.json("solve", KNIGHT8)["cross_check"]["engine"], out)

    def test_a_no_comes_with_its_reason(self) -> None:
        reason = self.json("solve", KNIGHT7_CLOSED, code=NO)["reason"]["text"]
        out = self.puzzlekit("solve", KNIGHT7_CLOSED, code=NO).out
        self.assertIn(reason.lower().rstrip("."), " ".join(out.lower().split()))

    def test_a_picture_that_looks_inverted_gets_a_hint(self) -> None:
        puzzle = self.write("kind: tour\nboard: |\n  .####.\n  ######\n  ######\n  .####.\n")
        self.assertIn("legend", self.puzzlekit("solve", puzzle, code=NO).out)


class Terminals(Case):
    def test_a_terminal_gets_colour_and_a_pipe_does_not(self) -> None:
        self.assertIn(ESCAPE + "[", self.on_terminal("solve", TROMINO16))
        self.assertNotIn(ESCAPE, self.puzzlekit("solve", TROMINO16).out)

    def test_colour_can_be_declined(self) -> None:
        for env in (environment(NO_COLOR="1"), environment(TERM="dumb")):
            screen = self.on_terminal("solve", TROMINO16, env=env)
            self.assertNotIn(ESCAPE, screen)
            self.assertRegex(screen, BOX_DRAWING)

    def test_json_and_files_are_never_coloured(self) -> None:
        self.assertNotIn(ESCAPE, self.on_terminal("solve", TROMINO16, "--format", "json"))
        self.on_terminal("solve", TROMINO16, "-o", "out.txt")
        self.assertNotIn(ESCAPE, (self.directory / "out.txt").read_text(encoding="utf-8"))

    def test_other_locales_get_plain_ascii(self) -> None:
        for question in ("solve", "show", "compare"):
            for env in (environment(LANG="C"), environment(LC_ALL="POSIX")):
                with self.subTest(question):
                    out = self.puzzlekit(question, TROMINO16, env=env).out
                    self.assertTrue(out.isascii(), out)


class UsersText(Case):
    def test_control_characters_never_reach_the_screen(self) -> None:
        puzzle = self.write('{kind: tour, board: 5, name: "red \\e[31m %s%n"}')
        out = self.puzzlekit("solve", puzzle).out
        self.assertNotIn(ESCAPE, out)
        self.assertIn("%s%n", out)
        self.assertNotIn(ESCAPE, self.refusal("solve", self.write('kind: "\\e[2J"\nboard: 5\n')))
        self.assertNotIn(ESCAPE, self.refusal("solve", f"absent{ESCAPE}[2J.yaml"))

    def test_json_stays_json(self) -> None:
        puzzle = self.write('{kind: tour, board: 5, name: "a \\"b\\" \\\\ \\n ♞"}')
        self.assertEqual(self.json("solve", puzzle)["status"], "solved")
