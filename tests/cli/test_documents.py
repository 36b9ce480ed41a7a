"""The README and the manual: their commands run, their puzzles read, and their links work.

A command in an `sh` block must exit with 0, or with N if its comment starts "exit N". A comment
that is a bare number is what it must print.
"""

import os
import re
import subprocess
from pathlib import Path

from support import HANG_SECONDS, ROOT, Case, environment

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def blocks(page, language):
    text = page.read_text(encoding="utf-8")
    return [body for name, body in re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", text)
            if name == language]


def anchors(page):
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
            for title in re.findall(r"(?m)^#+ (.*)", page.read_text(encoding="utf-8"))}


def without_times(text):
    return re.sub(r"[\d.]+ m?s", "", text)


class Documents(Case):
    def shell(self, line):
        program = Path(os.environ["PUZZLEKIT"])
        for name, target in ("puzzles", ROOT / "puzzles"), ("tools", ROOT / "tools"), \
                ("build", program.parent):
            if not (self.directory / name).exists():
                (self.directory / name).symlink_to(target)
        return subprocess.run(
            ["sh", "-c", line], cwd=self.directory, capture_output=True, encoding="utf-8",
            env=environment(PATH=f"{program.parent}:{os.environ['PATH']}",
                            HOME=str(self.directory)),
            timeout=HANG_SECONDS, check=False)

    def check_commands(self, page):
        for line in "".join(blocks(page, "sh")).splitlines():
            if line.startswith("make "):  # this very test is run by them
                continue
            with self.subTest(line):
                comment = line.partition("  # ")[2]
                code = re.match(r"exit (\d)", comment)
                done = self.shell(line)
                self.assertEqual(done.returncode, int(code[1]) if code else 0, done.stderr)
                if comment.isdigit():
                    self.assertEqual(done.stdout, f"{comment}\n")

    def test_the_readme_shows_what_is_printed(self):
        line, printed = blocks(PAGES[0], "")[0].split("\n", 1)
        self.assertEqual(without_times(self.shell(line.lstrip("$")).stdout).split(),
                         without_times(printed).split())

    def test_every_whole_puzzle_is_solved(self):
        puzzles = [block for page in PAGES for block in blocks(page, "yaml")
                   if block.startswith("kind:")]
        self.assertGreater(len(puzzles), 3)
        for puzzle in puzzles:
            self.puzzlekit("solve", self.write(puzzle))

    def test_every_link_leads_somewhere(self):
        for page in PAGES:
            links = re.findall(r'(?:\]\(|src=")([^)"#:]*)(?:#([^)]*))?[)"]',
                               page.read_text(encoding="utf-8"))
            for path, anchor in links:
                with self.subTest(page.name, link=path, anchor=anchor):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    self.assertTrue(not anchor or anchor in anchors(target))


for each in PAGES:
    if blocks(each, "sh"):
        setattr(Documents, f"test_commands_of_{each.stem.replace('-', '_')}",
                lambda case, page=each: case.check_commands(page))
